/* What the tables of the Middle-earth sheets show alike. Results are in the arena. */
#pragma once

#include "games/middle-earth/wounds/wounding.h"
#include "report/cell.h"

/* An approximate chance that is known to be neither 0 nor 1: rounding never makes it so. */
OdCell *od_cell_open_chance(OdArena *arena, double chance);

/* "5+", "6+/4+", or a dash where it cannot wound. */
const char *od_to_wound_text(OdArena *arena, OdToWound roll);
