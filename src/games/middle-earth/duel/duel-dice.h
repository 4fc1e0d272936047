/* A duel with real dice. Nothing here draws from a computed chance, so a long trial is a second
 * check on the odds. */
#pragma once

#include "games/middle-earth/duel/duel.h"
#include "games/middle-earth/duel/reroll-game.h"

/* The dice of the largest side in any sheet. */
enum { OD_MAX_ROLLED_DICE = 264 };

typedef struct {
    int model;
    int face;
    int new_face; /* after a re-roll; 0 if there was none */
    int score;
} OdDie;

typedef struct {
    OdDie die[OD_SIDES][OD_MAX_ROLLED_DICE];
    int dice[OD_SIDES];
    int score[OD_SIDES];
    int fight[OD_SIDES]; /* after any Strikes */
    int roll_off;        /* its face; 0 if there was none */
    int winner;
} OdDuelRoll;

/* Knows when each side should re-roll. It is in the arena. */
typedef struct OdDuelRoller OdDuelRoller;
OdDuelRoller *od_duel_roller_new(OdArena *arena, const OdDuel *duel);

/* Rolls one duel into `roll`. A side must have at most OD_MAX_ROLLED_DICE dice in all. */
void od_roll_duel(OdDuelRoller *roller, GRand *dice, OdDuelRoll *roll);

/* Its three steps: the Strikes and the dice, the re-rolls that a solved game chooses, and the
 * winner, by the scores, then by Fight, and then by a roll-off in which V has the high faces. */
void od_roll_duel_dice(const OdDuel *duel, GRand *dice, OdDuelRoll *roll);
void od_roll_rerolls(const OdRerollGame *game, GRand *dice, OdDuelRoll *roll);
void od_roll_for_winner(const OdTies *ties, GRand *dice, OdDuelRoll *roll);
