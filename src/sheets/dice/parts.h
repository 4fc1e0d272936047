/* The parts of the Dice sheet. */
#pragma once

#include "sheets/dice/common.h"

/* results.c: every result, the headline, and the note on how it comes about. */
void od_dice_add_results(const OdDiceSolved *solved, OdReport *report);

/* Only those of the event and of what is given, if there is an event. */
void od_dice_add_chances(const OdDiceSolved *solved, OdReport *report);

/* distribution.c: colours the tables of the total and the cells by the event and what is given,
 * and adds the cards of the total and of a and b. */
void od_dice_add_distributions(const OdDiceSolved *solved, OdDiceTotal total, OdReport *report);

/* grid.c: every pair of two independent values, as a table and as area. */
void od_dice_add_grid(const OdDiceSolved *solved, OdDiceTotal total, OdReport *report);

/* roll.c: Roll It. */
void *od_dice_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job);
void od_dice_roll_it(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                     OdJob *job);

/* pictures.c: adds each diagram that fits, and the switch. Only one picture is on the sheet, of
 * these and of the grid, which the report has already if it fits: the one that the inputs ask for,
 * if it can be. */
void od_dice_add_pictures(const OdDiceSolved *solved, OdReport *report);
