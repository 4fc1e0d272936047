/* Real dice, rolled by the rules. Nothing here draws from a computed chance, so a long run is a
 * second check on the engine. */
#pragma once

#include "games/battletech/cover.h"
#include "games/mesbg/duel.h"
#include "games/rpg/dps.h"

typedef struct {
    int model;
    int face;
    int new_face; /* after a re-roll; 0 if there was none */
    int score;
} OdDie;

typedef struct {
    OdDie die[OD_SIDES][OD_MAX_DICE];
    int dice[OD_SIDES];
    int score[OD_SIDES];
    int fight[OD_SIDES]; /* after any Strikes */
    int roll_off;        /* its face; 0 if there was none */
    int winner;
} OdDuelRoll;

/* Knows when each side should re-roll. It is in the arena. */
typedef struct OdDuelRoller OdDuelRoller;
OdDuelRoller *od_duel_roller_new(OdArena *arena, const OdDuel *duel);
void od_roll_duel(OdDuelRoller *roller, GRand *dice, OdDuelRoll *roll);

typedef struct {
    int to_hit[2];
    int to_locate[2]; /* 0 for a die that is not rolled */
    bool hit, damage;
    OdLocation location;
} OdShotRoll;

OdShotRoll od_roll_shot(const OdCover *cover, OdRule rule, GRand *dice);

/* One roll from 0 up to 100, which is left in `percentile`, against the typed chances in turn. */
OdSwing od_roll_swing(const OdDps *dps, GRand *dice, double *percentile);
