/* What the parts of the fight sheet share. */
#pragma once

#include "games/middle-earth/fight/fight-solver.h"
#include "sheets/middle-earth/cells.h"
#include "sheets/middle-earth/setup.h"

/* The fight of a setup that is one against one, in the arena. It borrows the names. */
const OdFight *od_setup_fight(OdArena *arena, const OdSetup *setup);

/* Its name, or its side's letter. */
const char *od_fighter_name(const OdFight *fight, int side);

/* The same for a sentence or a label: see od_isolated(). */
const char *od_fighter_words(OdArena *arena, const OdFight *fight, int side);

/* Whether the side can wound, but only by paying Might. */
bool od_fight_wounds_cost_might(const OdFight *fight, int side);

/* Whether the fight might never end, although Might would let one of them wound. */
bool od_fight_stalls_for_might(const OdFight *fight);

/* V's chance to survive and nothing else. Meaningless if the job is cancelled. */
OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job);
