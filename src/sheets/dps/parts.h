/* The parts of the DPS sheet, each in a file of its own. Later ones need the results of earlier
 * ones. */
#pragma once

#include "sheets/dps/common.h"

/* Adds mean damage and DPS with the table of outcomes, then the slopes as stat weights. */
void od_dps_add_character(const OdDps *dps, OdReport *report);

/* Adds each item's estimate and gain, their ranking and the break-even point. */
void od_dps_add_items(const OdDps *dps, OdReport *report);

void od_dps_add_best_set(const OdDps *dps, OdReport *report, OdJob *job);

/* Adds the contours of DPS over damage and crit, with the gradient and the items as arrows. */
void od_dps_add_map(const OdDps *dps, OdReport *report);

/* See OdSheet. */
const char *od_dps_name(OdArena *arena, const OdSetup *setup);
const char *od_dps_describe(OdArena *arena, const OdSetup *setup);
void od_dps_roll(const OdSetup *setup, OdRolls rolls, OdReport *report, OdJob *job);

/* Adds the worksheets of formulas. */
void od_dps_add_formulas(OdBook *book);
