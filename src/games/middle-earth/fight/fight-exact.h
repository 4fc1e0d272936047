/* A fight in which no Might is spent, in exact fractions. */
#pragma once

#include "core/job.h"
#include "games/middle-earth/fight/fight.h"

/* Of `won_by`, only the first `rounds` are filled in. The result is in the arena; NULL if
 * cancelled. */
const OdFightOdds *od_fight_solve_exactly(OdArena *arena, const OdFight *fight, int rounds,
                                          OdJob *job);
