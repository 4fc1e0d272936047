/* Shooting with real dice. It states the rules again, as a second opinion on the exact odds. */
#pragma once

#include "games/middle-earth/shoot/shooting.h"

typedef enum {
    OD_SHOT_TO_HIT,
    OD_SHOT_IN_THE_WAY,
    OD_SHOT_TO_WOUND,
    OD_SHOT_FATE,
    OD_SHOT_STEPS
} OdShotStep;

enum { OD_KEPT_SHOT_DICE = 24 };

typedef struct {
    int face;
    int new_face; /* 0 unless it was rolled again */
    int score;
    bool passed;
} OdShotDie;

typedef struct {
    int hits, wounds, slain;
    int rolled[OD_SHOT_STEPS];                       /* how many dice each step took */
    OdShotDie die[OD_SHOT_STEPS][OD_KEPT_SHOT_DICE]; /* the first of them */
} OdShootingRoll;

/* Rolls every shot of every turn, and fills in `roll`. */
void od_roll_shooting(const OdShooting *shooting, GRand *dice, OdShootingRoll *roll);
