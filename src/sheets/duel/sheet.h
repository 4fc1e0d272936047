/* The duel sheet. Its inputs are an OdDuel. */
#pragma once

#include "games/mesbg/duel.h"
#include "sheets/middle-earth/sides.h"

extern const OdSheet od_duel_sheet;

/* The side's first model's name, and how many more there are. The result is in the arena. */
const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side);

/* The parts of the sheet, each in a file of its own. */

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
