#include "engine/gear-bound.h"

#include <math.h>

#define MOST_STRETCHES 8
#define CRIT_STEPS 4
#define MISS_STEPS 8
#define MARGIN 1e-9
/* Fewer sets are tried sooner than the tests are made. */
#define FEW_SETS 64

/* Multiples of the k that is tight at the known set. */
static const double balances[] = {1, 0.99, 1.01, 0.97, 1.03, 0.92, 1.08, 0.8, 1.25};

/* No set beats the known one if weights . stats + constant is below 0 for all of them. */
typedef struct {
    OdPoint weights;
    double constant;
} Test;

struct OdGearBound {
    int stretches, tests; /* tests for each stretch */
    Test *test;
    int last_success[MOST_STRETCHES];
};

static double dot(OdPoint a, OdPoint b) {
    double sum = 0;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        sum += a.at[stat] * b.at[stat];
    return sum;
}

static double most_from(const OdSlot *slot, OdPoint weights) {
    double most = -INFINITY;
    for (int i = 0; i < slot->picks; i++)
        most = fmax(most, dot(weights, slot->pick[i].point));
    return most;
}

/* Lifts a plane with these slopes until it is above the multiplier for every reachable crit and
 * miss. The multiplier is flat between its creases, so only their crossings need checking. */
static double lift(const OdGear *gear, double by_crit, double by_miss) {
    const OdPoint low = od_point_of(gear->low), high = od_point_of(gear->high);
    double misses[OD_HIT + 6] = {low.at[OD_STAT_MISS], high.at[OD_STAT_MISS], 0, 1};
    double room = 1, height = -INFINITY;
    int count = 4;

    for (OdSwing swing = OD_DODGE; swing < OD_CRIT; swing++)
        misses[count++] = room -= gear->chance[swing];
    misses[count++] = room - low.at[OD_STAT_CRIT];
    misses[count++] = room - high.at[OD_STAT_CRIT];

    for (int i = 0; i < count; i++) {
        const double miss = CLAMP(misses[i], low.at[OD_STAT_MISS], high.at[OD_STAT_MISS]);
        const double crits[] = {low.at[OD_STAT_CRIT], high.at[OD_STAT_CRIT], 0,
                                room - fmax(miss, 0)};
        for (size_t j = 0; j < G_N_ELEMENTS(crits); j++) {
            const double crit = CLAMP(crits[j], low.at[OD_STAT_CRIT], high.at[OD_STAT_CRIT]);
            height = fmax(height,
                          od_gear_multiplier(gear, crit, miss) - by_crit * crit - by_miss * miss);
        }
    }
    return height;
}

/* The left side of the inequality, for planes from the slopes below both caps to those past them.
 */
static void make_left_sides(const OdGear *gear, double tight, Test *test) {
    const double crit = gear->factor[OD_CRIT], miss = gear->factor[OD_MISS];
    for (int c = CRIT_STEPS; c >= 0; c--) {
        for (int m = MISS_STEPS; m >= 0; m--) {
            const double by_crit = (crit - 1) * c / CRIT_STEPS,
                         by_miss = (miss - crit + by_crit) * m / MISS_STEPS;
            const double height = lift(gear, by_crit, by_miss);
            for (size_t i = 0; i < G_N_ELEMENTS(balances); i++) {
                const double k = tight * balances[i];
                *test++ = (Test){{{k / 2, by_crit / k / 2, by_miss / k / 2, 0}}, height / k / 2};
            }
        }
    }
}

static Test finish_test(const OdGear *gear, Test test, OdPoint extent, double goal, double from,
                        double to) {
    const double slope = goal / (sqrt(goal * from) + sqrt(goal * to));
    double size = fabs(test.constant) + sqrt(goal * to);

    test.weights.at[OD_STAT_SPEED] = -slope;
    test.constant -= sqrt(goal * from) - slope * from;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        size += fabs(test.weights.at[stat]) * extent.at[stat];
    for (int i = 0; i < gear->slots; i++)
        test.constant += most_from(&gear->slot[i], test.weights);
    test.constant += MARGIN * size;
    return test;
}

static double count_sets(const OdGear *gear) {
    double sets = 1;
    for (int i = 0; i < gear->slots; i++)
        sets *= gear->slot[i].picks;
    return sets;
}

OdGearBound *od_gear_bound_new(OdPool *pool, const OdGear *gear, OdStats known) {
    OdGearBound *bound = od_pool_array(pool, OdGearBound, 1);
    const OdPoint low = od_point_of(gear->low), high = od_point_of(gear->high),
                  at = od_point_of(known);
    const double goal = mpq_get_d(od_dps_value(pool, gear->dps, known));
    const double fastest = low.at[OD_STAT_SPEED], slowest = high.at[OD_STAT_SPEED];
    OdPoint extent;

    if (goal <= 0 || count_sets(gear) < FEW_SETS)
        return bound;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        extent.at[stat] = fabs(low.at[stat]) + fabs(high.at[stat]) +
                          (stat == OD_STAT_CRIT || stat == OD_STAT_MISS);

    bound->stretches = slowest > fastest ? MOST_STRETCHES : 1;
    bound->tests = (CRIT_STEPS + 1) * (MISS_STEPS + 1) * (int)G_N_ELEMENTS(balances);
    bound->test = od_pool_array(pool, Test, bound->stretches * bound->tests);
    Test *left = od_pool_array(pool, Test, bound->tests);
    make_left_sides(gear, sqrt(goal * at.at[OD_STAT_SPEED]) / at.at[OD_STAT_DAMAGE], left);

    for (int stretch = 0; stretch < bound->stretches; stretch++) {
        const double ratio = pow(slowest / fastest, 1.0 / bound->stretches),
                     from = fastest * pow(ratio, stretch);
        for (int i = 0; i < bound->tests; i++)
            bound->test[stretch * bound->tests + i] =
                finish_test(gear, left[i], extent, goal, from, from * ratio);
    }
    return bound;
}

void od_gear_bound_close_slot(OdGearBound *bound, const OdSlot *slot) {
    for (int i = 0; i < bound->stretches * bound->tests; i++)
        bound->test[i].constant -= most_from(slot, bound->test[i].weights);
}

static bool fails_in_stretch(OdGearBound *bound, int stretch, OdPoint point) {
    const Test *tests = &bound->test[stretch * bound->tests];
    int *last = &bound->last_success[stretch];

    if (dot(tests[*last].weights, point) + tests[*last].constant < 0)
        return true;
    for (int i = 0; i < bound->tests; i++) {
        if (dot(tests[i].weights, point) + tests[i].constant < 0) {
            *last = i;
            return true;
        }
    }
    return false;
}

bool od_gear_bound_is_hopeless(OdGearBound *bound, OdPoint point) {
    for (int stretch = 0; stretch < bound->stretches; stretch++)
        if (!fails_in_stretch(bound, stretch, point))
            return false;
    return bound->stretches > 0;
}
