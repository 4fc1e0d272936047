/* Adds up what one side's strikes come to, over all the ways that it can win the duel. */
#pragma once

#include "games/middle-earth/combat/combat-odds.h"
#include "games/middle-earth/combat/wounding-solver.h"

typedef struct OdWoundingTally OdWoundingTally;

/* The tally, and the odds that it gives, are in the arena. */
OdWoundingTally *od_wounding_tally_new(OdArena *arena, bool exact);

/* Counts one end of the strikes. */
void od_wounding_tally_add(OdWoundingTally *tally, const OdWoundingSolver *solver,
                           const OdWoundingState *state, OdNumber chance);

/* `foes` is the number of engaged foes. */
OdCombatSideOdds od_wounding_tally_odds(const OdWoundingTally *tally, int foes);
