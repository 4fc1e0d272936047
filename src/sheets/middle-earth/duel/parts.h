/* The parts of the duel sheet, each in a file of its own. */
#pragma once

#include "sheets/middle-earth/duel/common.h"

/* Adds the results, the headline, the grid with its sums, the ties and the lookup table. */
void od_duel_add_grid(const OdDuel *duel, OdReport *report);

typedef struct {
    OdTable *split;
    OdTable *strikes; /* NULL if nobody Strikes */
    OdCell *v_share;
    const char *why;
} OdDuelTies;

/* How ties are split, in tables and in words. All of it is in the arena. */
OdDuelTies od_duel_ties(OdArena *arena, const OdDuel *duel, const OdDuelOdds *odds);

/* The table `two_dice`: the better die of each of the 36 rolls. */
OdTable *od_duel_two_dice(OdArena *arena);

/* The table `lookup`: rows are best dice from 1, then the sum; a column's id is its dice. */
OdTable *od_duel_lookup(OdArena *arena, const OdDuel *duel, const OdTable *two_dice);

/* Adds "what helps most" for both sides. */
void od_duel_add_helps(const OdSetup *setup, OdReport *report, OdJob *job);

/* See OdSheet. */
const char *od_duel_describe(OdArena *arena, const OdSetup *setup);
const char *od_duel_describe_record(OdArena *arena, const OdSetup *setup, const OdGroup *group,
                                    int record);
void *od_duel_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job);
void od_duel_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                  OdJob *job);

/* Adds the worksheets of formulas. */
void od_duel_add_formulas(OdBook *book);

/* Formulas express a duel of one model a side, without re-rolls, a charge or a weapon. */
bool od_duel_has_formulas(const OdSetup *setup);

/* See OdMatchupRule. */
void od_duel_matchup_take(OdSetup *setup, const OdProfile *profile, int side);
void od_duel_matchup_strip(OdSetup *setup, int side);
