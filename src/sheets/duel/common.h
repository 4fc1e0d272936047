/* What the parts of the duel sheet share. */
#pragma once

#include "games/mesbg/duel.h"
#include "sheets/middle-earth/sides.h"

/* The side's first model's name, and how many more there are. The result is in the arena. */
const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side);
