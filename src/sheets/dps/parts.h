/* The parts of the DPS sheet, each in a file of its own. Later ones need the results of earlier
 * ones. */
#pragma once

#include "sheets/dps/common.h"

/* Adds a sentence on the best single swap, if there is an item that is not worn. */
void od_dps_add_advice(const OdRankedSwaps *swaps, OdReport *report);

/* Adds mean damage and DPS. Returns the table `outcomes`, which it does not add. */
const OdTable *od_dps_add_outcomes(const OdDps *dps, OdReport *report);

/* Adds the slopes and the distances to the caps. */
void od_dps_add_slopes(const OdDps *dps, OdReport *report);

/* Adds the stat weights, and a sentence on the caps. */
void od_dps_add_weights(const OdDps *dps, OdReport *report);

/* Adds one item's estimate and gain. */
void od_dps_add_item(const OdWardrobe *wardrobe, int item, OdReport *report);

/* Adds every item's, and their ranking. */
void od_dps_add_items(const OdRankedSwaps *swaps, OdReport *report);

/* Adds the base damage at which the two compared items gain the same. */
void od_dps_add_break_even(const OdDps *dps, OdReport *report);

/* Adds the best set's DPS and margin alone. */
void od_dps_add_best_dps(const OdDps *dps, OdReport *report, OdJob *job);

/* The same with its items, and the changes from what is worn. */
void od_dps_add_best_set(const OdWardrobe *wardrobe, OdReport *report, OdJob *job);

/* Adds the contours of DPS over damage and crit, with the best swaps as arrows, for those who ask
 * for them by id. */
void od_dps_add_map(const OdRankedSwaps *swaps, OdReport *report);

/* See OdSheet. */
const char *od_dps_name(OdArena *arena, const OdSetup *setup);
const char *od_dps_describe(OdArena *arena, const OdSetup *setup);
void od_dps_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report, OdJob *job);

/* Adds the worksheets of formulas. */
void od_dps_add_formulas(OdBook *book);
