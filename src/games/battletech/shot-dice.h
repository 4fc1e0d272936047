/* A shot with real dice, as a second check on the odds. */
#pragma once

#include "games/battletech/cover.h"

typedef struct {
    int to_hit[2];
    int to_locate[2]; /* 0 for a die that is not rolled */
    bool hit, damage;
    OdLocation location;
} OdShotRoll;

/* Rolls to hit and, after a hit, for its location. */
OdShotRoll od_roll_shot(const OdCover *cover, OdRule rule, GRand *dice);
