/* What no single input of the DPS sheet can judge. */
#pragma once

#include "model/sheet.h"

/* Refuses a slot with too much worn, and a set that cannot swing. */
bool od_dps_check(const OdSetup *setup, GError **error);
