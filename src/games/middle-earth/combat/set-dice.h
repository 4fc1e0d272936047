/* One set of strikes with real dice. */
#pragma once

#include "games/middle-earth/combat/set-odds.h"

typedef struct {
    int face;
    int new_face; /* after a re-roll; 0 if there was none */
    int paid;     /* the Might that it has had, at this stage and before */
    bool passes;
} OdWoundDie;

typedef struct {
    OdWoundDie die[OD_MAX_WOUND_STAGES][OD_MAX_BLOWS];
    int dice[OD_MAX_WOUND_STAGES];
    OdSetEnd end;
} OdSetRoll;

/* Might is paid as `plan` advises; none if that is NULL. */
void od_roll_set(OdBlows blows, OdWoundPlan *plan, GRand *dice, OdSetRoll *roll);
