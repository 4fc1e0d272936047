/* The parts of the Dice sheet. */
#pragma once

#include "sheets/dice/words.h"

/* The columns of a distribution's table. */
enum { OD_DICE_VALUE, OD_DICE_EXACTLY, OD_DICE_AT_LEAST, OD_DICE_AT_MOST, OD_DICE_COLUMNS };

/* results.c: every result, the headline, and the note on how it comes about. */
void od_dice_add_results(const OdDiceSolved *solved, OdReport *report);

/* distribution.c: a quantity's table, in the arena; and its cards. */
const OdTable *od_dice_distribution(OdArena *arena, const OdDiceAsked *asked,
                                    const OdDiceQuantity *quantity);
void od_dice_add_distribution(const OdDiceAsked *asked, const OdDiceQuantity *quantity,
                              const OdTable *table, OdReport *report);

/* grid.c: every pair of values, as a table and as area. `edges` are the tables of a and b. */
void od_dice_add_grid(const OdDiceSolved *solved, const OdTable *const edges[OD_BOTH_ROLLS],
                      OdReport *report);

/* roll.c: Roll It. */
void *od_dice_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job);
void od_dice_roll_it(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                     OdJob *job);
