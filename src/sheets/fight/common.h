/* What the parts of the fight sheet share. */
#pragma once

#include "games/mesbg/solver.h"
#include "sheets/middle-earth/fighter-fields.h"
#include "sheets/middle-earth/sides.h"

/* Its name, or its side's letter. */
const char *od_fighter_name(const OdFight *fight, int side);

/* A chance for a fight that either side can win: rounding never makes it 0 or 1. */
OdCell *od_cell_open_chance(OdArena *arena, double chance);

/* V's chance to survive and nothing else. Meaningless if the job is cancelled. */
OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job);
