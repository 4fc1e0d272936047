/* A combat with real dice. The choices are the solver's, but nothing here draws from a computed
 * chance, so a long trial is a second check on the odds. */
#pragma once

#include "games/middle-earth/combat/combat-solver.h"
#include "games/middle-earth/combat/set-dice.h"
#include "games/middle-earth/duel/duel-dice.h"

/* Something that was rolled after the duel. */
typedef struct {
    OdWoundingNext kind;
    OdTarget target;
    int striker;   /* of a set, */
    OdSetRoll set; /* and its dice; also the hit of a fall or a throw */
    int face;      /* of Fate, the D3, the shrug or the fall */
    int paid;      /* on Fate */
    bool harmless; /* the wound is saved or shrugged off, or the hit does not wound */
    bool slays;    /* the target dies of it */
} OdCombatStep;

typedef struct {
    OdDuelRoll duel; /* its `score` is with the Might that was paid */
    int paid[OD_SIDES];
    int paid_by[OD_SIDES][OD_MAX_RECORDS]; /* the same, by the combat's records */
    const OdCombatStep *step;              /* good until the next roll */
    int steps;
    int slain;
    OdWoundingState end; /* of the winner's strikes */
} OdCombatRoll;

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
