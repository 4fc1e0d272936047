/* Adds up what one side's strikes come to, over all the ways that it can win the duel. */
#pragma once

#include "games/middle-earth/combat/combat-odds.h"
#include "games/middle-earth/combat/wounding-solver.h"

typedef struct OdStrikeTally OdStrikeTally;

/* The tally, and the odds that it gives, are in the arena. */
OdStrikeTally *od_strike_tally_new(OdArena *arena, bool exact);

/* Follows the best play from these solved nodes, each entered with its chance. */
void od_strike_tally_add(OdStrikeTally *tally, const OdStrikeSolver *solver,
                         const OdStrikeEdge *entries, int count);

/* `foes` is the number of engaged foes. */
OdCombatSideOdds od_strike_tally_odds(const OdStrikeTally *tally, int foes);
