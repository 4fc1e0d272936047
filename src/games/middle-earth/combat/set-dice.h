/* One set of strikes with real dice. */
#pragma once

#include "games/middle-earth/combat/set-odds.h"

typedef struct {
    guint8 face;
    guint8 new_face; /* after a re-roll; 0 if there was none */
    guint8 paid;     /* the Might that it has had, at this stage and before */
    bool passes;
} OdWoundDie;

typedef struct {
    OdWoundDie die[OD_MAX_WOUND_STAGES][OD_MAX_BLOWS];
    int dice[OD_MAX_WOUND_STAGES];
    OdSetEnd end;
} OdSetRoll;

/* Says which failed dice to lift, as od_wound_plan_advise() does. */
typedef struct {
    OdDiceByPips (*advise)(void *data, OdWoundStage stage, OdWoundFall fall);
    void *data;
} OdLiftAdviser;

/* Might is paid as `adviser` says; none if that is NULL. */
void od_roll_set(OdBlows blows, const OdLiftAdviser *adviser, GRand *dice, OdSetRoll *roll);
