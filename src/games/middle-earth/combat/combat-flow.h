/* Lets the chances of a solved turn flow along the best play, from the duel to the end of the
 * winner's strikes. They are exact if the solver's effort is. */
#pragma once

#include "games/middle-earth/combat/combat-solver.h"

typedef struct {
    int purse;
    double standing[OD_STANDINGS]; /* the chance of each, once the Strike dice are down */
    OdPaying *paying;              /* to be filled in; may be NULL */
    /* Is given each end that is reached. An exact chance lasts only for the call. */
    void (*visit)(void *data, const OdWoundingSolver *strikes, const OdWoundingState *end,
                  OdNumber chance);
    void *data;
} OdCombatFlow;

/* False if cancelled. */
bool od_combat_follow(const OdCombatSolver *solver, const OdCombatFlow *flow);
