/* What the parts of the Dice sheet share: the question, and the quantities that it speaks of. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/dice/event-odds.h"
#include "report/text.h"

#define OD_ROLE_EVENT OD_ROLE_FIRST
#define OD_ROLE_NOT_EVENT OD_ROLE_SECOND

enum { OD_ROLL_A, OD_ROLL_B, OD_BOTH_ROLLS };

/* A setup's texts, read. */
typedef struct {
    OdDiceRoll roll[OD_BOTH_ROLLS];
    OdCondition event, given;
} OdDiceAsked;

/* Something with a distribution: a, b, a+b or a-b. */
typedef struct {
    OdOperandKind kind;
    const char *id; /* of its table */
    OdRole role;
    const OdRollOdds *odds;
    OdCell *mean, *variance, *deviation;
} OdDiceQuantity;

/* A question with its odds worked out. */
typedef struct {
    OdDiceAsked asked;
    OdDiceQuestion question;
    OdDiceQuantity roll[OD_BOTH_ROLLS];
} OdDiceSolved;

/* Runs of values of one width. The first and the last also take in all that lies beyond them. */
typedef struct {
    OdDiceRange range;
    int start, width, count;
} OdDiceBins;

/* What its four texts say. */
OdDiceAsked od_dice_asked(const OdSetup *setup);

/* Whether the roll gets cards: a condition mentions it, or it is a and neither is mentioned. */
bool od_dice_shows(const OdDiceAsked *asked, int roll);

/* The first of a+b and a-b that the conditions speak of. False if there is none. */
bool od_dice_total_kind(const OdDiceAsked *asked, OdOperandKind *kind);

/* In the arena; NULL if the job was cancelled. */
const OdDiceSolved *od_dice_solve(OdArena *arena, const OdSetup *setup, OdJob *job);

/* a+b or a-b. */
OdDiceQuantity od_dice_total(OdArena *arena, const OdDiceSolved *solved, OdOperandKind kind);

/* The values that are left when up to 1 in 10,000 throws are taken off either end. */
OdDiceRange od_dice_likely_range(const OdRollOdds *odds);

/* A bin for each value if there are at most `most_values`; else about `wanted` wider ones. */
OdDiceBins od_dice_bins(const OdRollOdds *odds, int most_values, int wanted);

/* The bins along an edge of the grid. */
OdDiceBins od_dice_grid_bins(const OdRollOdds *odds);

/* The values in a bin, and the bin of a value. */
OdDiceRange od_dice_bin(const OdDiceBins *bins, int bin);
int od_dice_bin_of(const OdDiceBins *bins, int value);

/* A row's heading for a bin: a number, or "10 to 14" if the bins are not all single values. */
OdCell *od_dice_bin_heading(OdArena *arena, const OdDiceBins *bins, int bin);
