/* What no single input of the DPS sheet can judge. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/rpg/dps.h"

/* Refuses a slot with too much worn, and a set that cannot swing. */
bool od_dps_check(const OdSetup *setup, GError **error);

/* Warns of the items that have a weapon's damage but no speed, and so are not weapons. */
void od_dps_warn_of_unused_damage(const OdDps *dps, OdReport *report);
