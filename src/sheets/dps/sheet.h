/* The DPS sheet. Its inputs are an OdDps. */
#pragma once

#include "games/rpg/dps.h"
#include "model/sheet.h"

extern const OdSheet od_dps_sheet;

/* The item's name, or "Item 3". The result is in the arena. */
const char *od_item_name(OdArena *arena, const OdDps *dps, int index);

/* Untranslated. */
const char *od_swing_label(OdSwing swing);
OdRole od_swing_role(OdSwing swing);

/* The parts of the sheet, each in a file of its own. Later ones need the results of earlier ones.
 */

/* Adds mean damage and DPS with the table of outcomes, then the slopes as stat weights. */
void od_dps_add_character(const OdDps *dps, OdReport *report);

/* Adds each item's estimate and gain, their ranking and the break-even point. */
void od_dps_add_items(const OdDps *dps, OdReport *report);

void od_dps_add_best_set(const OdDps *dps, OdReport *report, OdJob *job);

/* Adds the contours of DPS over damage and crit, with the gradient and the items as arrows. */
void od_dps_add_map(const OdDps *dps, OdReport *report);
