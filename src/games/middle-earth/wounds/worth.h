/* What a position in a combat is worth to a player: first its goal, then the points. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double goal, swing;
} OdWorth;

/* Numbers that differ by less than this share of their size may differ by rounding alone. */
#define OD_ROUNDING 1e-12

static inline bool od_differ(double a, double b) {
    return fabs(a - b) > OD_ROUNDING * (fabs(a) + fabs(b));
}

/* Whether `a` is worth more, by more than rounding. Swings can cancel out, so they have a floor. */
static inline bool od_worth_exceeds(OdWorth a, OdWorth b) {
    if (od_differ(a.goal, b.goal))
        return a.goal > b.goal;
    return od_differ(a.swing, b.swing) && a.swing > b.swing + OD_ROUNDING;
}

/* sum + chance x part. */
static inline OdWorth od_worth_plus(OdWorth sum, double chance, OdWorth part) {
    return (OdWorth){.goal = sum.goal + chance * part.goal,
                     .swing = sum.swing + chance * part.swing};
}
