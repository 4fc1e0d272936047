/* A melee with real dice, turn by turn. The choices are the solver's. */
#pragma once

#include "games/middle-earth/combat/combat-dice.h"
#include "games/middle-earth/melee/melee.h"

typedef struct {
    /* The living as the turn began, whose records `roll` refers to. A Strike that was paid for is
     * the model's `heroic`, and `might` is what it then had left. */
    OdCombat combat;
    int typed_record[OD_SIDES][OD_MAX_RECORDS]; /* which each of those records comes from */
    OdCombatRoll roll;
    int lost[OD_SIDES]; /* models, in this turn and those before */
} OdMeleeTurnRoll;

typedef struct OdMeleeRoller OdMeleeRoller;

/* Solves the melee. The result is in the arena; NULL if cancelled. */
OdMeleeRoller *od_melee_roller_new(OdArena *arena, const OdCombat *combat, OdJob *job);

/* Starts a new fight. */
void od_melee_roller_begin(OdMeleeRoller *roller);

/* Rolls the next turn. False once the fight is over or has stalled. A roll's steps are good until
 * the next call. */
bool od_roll_melee_turn(OdMeleeRoller *roller, GRand *dice, OdMeleeTurnRoll *roll);

/* Then the last side standing, or OD_NEITHER_SIDE. */
int od_melee_roller_winner(const OdMeleeRoller *roller);
