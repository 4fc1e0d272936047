#include "games/middle-earth/fight/fixed-point.h"

#include "games/middle-earth/duel/reroll-game.h"

#include <math.h>

#define MOST_STEPS 100
#define STEPS_PER_HALVING 8

/* Over this distance a slope is measured: far above rounding, and within one straight piece. */
#define SLOPE_RUN 1e-6

/* The secant method lands on the root once two guesses share its piece; halving guards the way. */
void od_find_fixed_point(OdFixedPoint point, double guess) {
    double low = 0, high = 1, last = 0, last_excess = 0;

    for (int step = 1; step <= MOST_STEPS; step++) {
        const double now = point.excess(point.data, guess);
        if (now > 0)
            low = guess;
        else
            high = guess;
        if (fabs(now) <= point.tolerance || high - low <= point.tolerance)
            return;
        const double next =
            step == 1 ? guess + now : guess - now * (guess - last) / (now - last_excess);
        last = guess;
        last_excess = now;
        if (next > low && next < high && step % STEPS_PER_HALVING != 0)
            guess = next;
        else
            guess = (low + high) / 2;
    }
}

void od_find_nearest_fixed_point(OdFixedPoint point) {
    const double at_stalled = point.excess(point.data, OD_STALLED);
    if (fabs(at_stalled) <= point.tolerance)
        return;

    const double sign = at_stalled > 0 ? 1 : -1;
    double near = OD_STALLED, far = at_stalled > 0 ? 1 : 0;
    while (fabs(far - near) > OD_NO_GAIN) {
        const double middle = (near + far) / 2;
        if (sign * point.excess(point.data, middle) > point.tolerance)
            near = middle;
        else
            far = middle;
    }

    /* Follows the last straight piece down to 0. */
    const double at_near = point.excess(point.data, near);
    const double drop = point.excess(point.data, near - sign * SLOPE_RUN) - at_near;
    const double root = sign * drop > 0 ? near + sign * SLOPE_RUN * at_near / drop : near;
    point.excess(point.data, CLAMP(root, 0, 1));
}
