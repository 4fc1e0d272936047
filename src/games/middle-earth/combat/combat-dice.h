/* A combat with real dice. The choices are the solver's, but nothing here draws from a computed
 * chance, so a long trial is a second check on the odds. */
#pragma once

#include "games/middle-earth/combat/combat-roll.h"
#include "games/middle-earth/combat/combat-solver.h"

typedef struct OdCombatRoller OdCombatRoller;

/* Solves the combat. The result is in the arena; NULL if cancelled. */
OdCombatRoller *od_combat_roller_new(OdArena *arena, const OdCombat *combat, OdJob *job);

void od_roll_combat(OdCombatRoller *roller, GRand *dice, OdCombatRoll *roll);

/* One for a turn of a longer fight, in the arena of its solver. */
OdCombatRoller *od_turn_roller_new(OdCombatSolver *solver);

/* Rolls the turn from this purse. `duel` is the solver's, with any Strikes that have been paid for.
 * Returns the rules of the strikes that were made. */
const OdWoundingRules *od_roll_turn(OdCombatRoller *roller, const OdDuel *duel, int purse,
                                    GRand *dice, OdCombatRoll *roll);
