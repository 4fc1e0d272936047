/* One turn of one Middle-earth combat, with every model, and who dies. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_combat_sheet;
