/* Makes the linear tests by which gear-bound.h rules out sets. That file has the proof, and says
 * what the letters stand for. */
#pragma once

#include "games/rpg/gear.h"

#include <math.h>

/* The steps that it takes to find a slot's best pick, beyond one for each pick. */
#define OD_SLOT_STEPS 4

/* Each is slower to make than the one before, and closer. */
typedef enum {
    OD_BOUND_ROUGH, /* k and j are those of the known set */
    OD_BOUND_QUICK, /* they are sought for each plane, and varied */
    OD_BOUND_CLOSE, /* a plane is sought too, which helps where the best sets lie on the hit cap */
    OD_BOUND_THOROUGH, /* it is sought for the crit cap as well */
} OdBoundEffort;

/* No set beats the known one if weights . stats + constant is below 0 for all of them. */
typedef struct {
    OdPoint weights;
    double constant;
    double opening;    /* the constant for the first goal, while every slot is open */
    double root_speed; /* the root of the stretch's lowest speed */
} OdBoundTest;

typedef struct {
    int stretches, tests; /* tests for each stretch */
    OdBoundTest *test;
    bool prunes; /* if not, there are no tests, and any set may reach the goal */
    bool hasted; /* whether sets differ in haste */
    OdPoint base;
    double goal;
    double taken_out; /* of every goal: u, unless `hasted` */
} OdInequalities;

/* The tests are in the arena. The arguments are those of od_gear_bound_new(). */
OdInequalities od_gear_inequalities(OdArena *arena, const OdGear *gear, OdStats known, double goal,
                                    OdBoundEffort effort, const OdJob *job);

/* How many terms the mean has. */
static inline int od_bound_terms(bool hasted) {
    return hasted ? 3 : 2;
}

/* The root that goes with that many terms. */
static inline double od_bound_root(bool hasted, double value) {
    return hasted ? cbrt(value) : sqrt(value);
}

/* The sum of the products of their stats. The search spends most of its time here, and -O2 leaves
 * the loop rolled. */
static inline double od_point_dot(OdPoint a, OdPoint b) {
    double sum = 0;
#pragma GCC unroll OD_STATS
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        sum += a.at[stat] * b.at[stat];
    return sum;
}

/* The stats of the slot's pick that is worth most by these weights. */
static inline const OdPoint *od_slot_best_pick(const OdSlot *slot, OdPoint weights) {
    const OdPoint *best = &slot->pick[0].point;
    double most = od_point_dot(weights, *best);
    for (int i = 1; i < slot->picks; i++) {
        const double worth = od_point_dot(weights, slot->pick[i].point);
        if (worth > most) {
            most = worth;
            best = &slot->pick[i].point;
        }
    }
    return best;
}

/* Below 0 if no way to fill the open slots takes these stats to the goal. */
static inline double od_bound_slack(const OdBoundTest *test, OdPoint point) {
    return od_point_dot(test->weights, point) + test->constant;
}
