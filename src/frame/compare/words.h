/* How one setup differs from another, as a player would say it. */
#pragma once

#include "frame/sheet/setup.h"

/* "Iron Guard: Dice 2, Banner; Orcs: Might 1", in the arena; "" if they are alike. Names count only
 * where nothing else differs. A very long text trails off. */
const char *od_setup_differences(OdArena *arena, const OdSetup *setup, const OdSetup *baseline);
