/* The duel sheet. Its inputs are an OdDuel. */
#pragma once

#include "games/mesbg/duel.h"
#include "sheets/middle-earth/sides.h"

extern const OdSheet od_duel_sheet;

/* The side's first model's name, and how many more there are. The result is in the pool. */
const char *od_duel_side_name(OdPool *pool, const OdDuel *duel, int side);

/* The parts of the sheet, each in a file of its own. */

/* Adds the results, the headline, the grid with its sums, the ties and the lookup table. */
void od_duel_add_grid(const OdDuel *duel, OdReport *report);

typedef struct {
    OdTable *split;
    OdTable *strikes; /* NULL if nobody Strikes */
    OdCell *v_share;
    const char *why;
} OdDuelTies;

/* How ties are split, in tables and in words. All of it is in the pool. */
OdDuelTies od_duel_ties(OdPool *pool, const OdDuel *duel, const OdDuelOdds *odds);

/* The table `two_dice`: the better die of each of the 36 rolls. */
OdTable *od_duel_two_dice(OdPool *pool);

/* The table `lookup`: rows are best dice from 1, then the sum; a column's id is its dice. */
OdTable *od_duel_lookup(OdPool *pool, const OdDuel *duel, const OdTable *two_dice);

/* Adds "what helps most" for both sides. */
void od_duel_add_helps(const OdSetup *setup, OdReport *report, OdJob *job);
