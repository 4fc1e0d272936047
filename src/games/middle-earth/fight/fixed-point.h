/* The value of a state that a round can lead back to. docs/dev/solvers.md has a worked example. */
#pragma once

/* The value of a fight that never ends. */
#define OD_STALLED 0.5

typedef struct {
    /* By how much a round from the state is worth more than `guess`, if nothing happening is worth
     * `guess`. It falls as the guess rises, in straight pieces, and is 0 at the state's value. */
    double (*excess)(void *data, double guess);
    void *data;
    double tolerance; /* an excess of this size is rounding */
} OdFixedPoint;

/* The last guess that either makes is the value. */
void od_find_fixed_point(OdFixedPoint point, double guess);

/* Where both could wait for ever, a whole range of guesses has no excess. The value is the one
 * nearest to OD_STALLED: to get more than that, a side must act. */
void od_find_nearest_fixed_point(OdFixedPoint point);
