/* The strikes of a duel's winner, with real dice. */
#pragma once

#include "games/middle-earth/combat/combat-roll.h"
#include "games/middle-earth/combat/wounding-solver.h"

/* Remembers the solver's choices and where each roll has led. It is in the arena. */
typedef struct OdStrikeRoller OdStrikeRoller;
OdStrikeRoller *od_strike_roller_new(OdArena *arena);

/* Fills in the roll's steps, its slain and its end. The solver's values must no longer change. */
void od_roll_strikes(OdStrikeRoller *roller, OdWoundingSolver *solver, const OdWoundingNode *entry,
                     GRand *dice, OdCombatRoll *roll);
