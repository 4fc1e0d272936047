#include "games/rpg/gear-bound.h"

#include <math.h>

/* The parts into which a range of speeds is divided. */
#define STRETCHES 8
/* Miss and crit may each be split at 0. */
#define MOST_STRETCHES (2 * 2 * STRETCHES)
/* The steps from one slope of the multiplier to the other, at each of which a plane is made. */
#define CRIT_STEPS 4
#define MISS_STEPS 8
/* As a share of the size of a test's terms. */
#define MARGIN 1e-9
/* Fewer sets are tried sooner than the tests are made. */
#define FEW_SETS 64

#define PLANES ((CRIT_STEPS + 1) * (MISS_STEPS + 1))
#define BALANCE_HALVINGS 24
#define MOST_NARROWINGS 4
#define GOLDEN_STEPS 24
#define GOLDEN_SHARE 0.6180339887498949

/* Multiples of the k that is best while every slot is open. */
static const double balances[] = {1,    0.9998, 1.0002, 0.998, 1.002, 0.99, 1.01,
                                  0.97, 1.03,   0.92,   1.08,  0.8,   1.25};
enum { BALANCES = G_N_ELEMENTS(balances) };

/* G: height + by_crit crit + by_miss miss. */
typedef struct {
    double by_crit, by_miss, height;
} Plane;

typedef struct {
    double from, to;
} Stretch;

/* What all tests are made from. */
typedef struct {
    const OdGear *gear;
    OdPoint base;
    OdPoint extent; /* no stat is larger than this, in any set */
    double goal;
    double tight; /* the k that is tight at the known set */
    bool thorough;
    const OdJob *job;
    OdPoint low, high; /* the region at hand */
    Plane plane[PLANES];
} Problem;

/* No set beats the known one if weights . stats + constant is below 0 for all of them. */
typedef struct {
    OdPoint weights;
    double constant;
    double opening;    /* the constant for the known set's DPS, while every slot is open */
    double root_speed; /* the square root of the stretch's lowest speed */
} Test;

struct OdGearBound {
    int stretches, tests; /* tests for each stretch */
    Test *test;
    OdPoint base;
    double goal;
    int last_success[MOST_STRETCHES]; /* the test that pruned last, which is tried first */
};

static double dot(OdPoint a, OdPoint b) {
    double sum = 0;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        sum += a.at[stat] * b.at[stat];
    return sum;
}

static const OdPoint *best_pick(const OdSlot *slot, OdPoint weights) {
    const OdPoint *best = &slot->pick[0].point;
    double most = dot(weights, *best);
    for (int i = 1; i < slot->picks; i++) {
        const double worth = dot(weights, slot->pick[i].point);
        if (worth > most) {
            most = worth;
            best = &slot->pick[i].point;
        }
    }
    return best;
}

/* The sum of each slot's best pick. */
static OdPoint best_picks(const OdGear *gear, OdPoint weights) {
    OdPoint sum = {0};
    for (int i = 0; i < gear->slots; i++)
        sum = od_point_add(sum, *best_pick(&gear->slot[i], weights), 1);
    return sum;
}

/* Lifts a plane with these slopes until it is above the multiplier for every crit and miss in
 * range. The multiplier is flat between its creases, so only their crossings need checking. */
static double lift(const OdGear *gear, OdPoint low, OdPoint high, double by_crit, double by_miss) {
    /* Miss creases the multiplier at its floor, and wherever it starts to squeeze another outcome
     * out of the table. `room` is what the fixed outcomes leave. */
    enum { ENDS = 4, FIXED_OUTCOMES = OD_CRIT - OD_DODGE, CRIT_ENDS = 2 };
    double misses[ENDS + FIXED_OUTCOMES + CRIT_ENDS] = {low.at[OD_STAT_MISS], high.at[OD_STAT_MISS],
                                                        0, 1};
    double room = 1, height = -INFINITY;

    for (int i = 0; i < FIXED_OUTCOMES; i++) {
        room -= gear->chance[OD_DODGE + i];
        misses[ENDS + i] = room;
    }
    misses[ENDS + FIXED_OUTCOMES] = room - low.at[OD_STAT_CRIT];
    misses[ENDS + FIXED_OUTCOMES + 1] = room - high.at[OD_STAT_CRIT];

    for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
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

/* Each share runs from 0, for the slope past that stat's cap, to 1, for the slope below it. */
static Plane make_plane(const Problem *problem, double crit_share, double miss_share) {
    const double *factor = problem->gear->factor;
    const double by_crit = (factor[OD_CRIT] - 1) * crit_share;
    const double by_miss = (factor[OD_MISS] - factor[OD_CRIT] + by_crit) * miss_share;
    const double height = lift(problem->gear, problem->low, problem->high, by_crit, by_miss);
    return (Plane){.by_crit = by_crit, .by_miss = by_miss, .height = height};
}

static void make_planes(Problem *problem) {
    int made = 0;
    for (int c = CRIT_STEPS; c >= 0; c--) {
        for (int m = MISS_STEPS; m >= 0; m--) {
            problem->plane[made] =
                make_plane(problem, (double)c / CRIT_STEPS, (double)m / MISS_STEPS);
            made++;
        }
    }
}

static OdPoint weights_for(double goal, Plane plane, Stretch stretch, double k) {
    const double chord_slope = goal / (sqrt(goal * stretch.from) + sqrt(goal * stretch.to));
    return (OdPoint){{
        [OD_STAT_DAMAGE] = k / 2,
        [OD_STAT_CRIT] = plane.by_crit / k / 2,
        [OD_STAT_MISS] = plane.by_miss / k / 2,
        [OD_STAT_SPEED] = -chord_slope,
    }};
}

/* Any k is sound. Where items differ only by rounding, only one very near the best prunes. */
static double best_balance(const Problem *problem, Plane plane, Stretch stretch) {
    double k = problem->tight, step = 2;
    for (int i = 0; i < BALANCE_HALVINGS; i++) {
        const OdPoint weights = weights_for(problem->goal, plane, stretch, k);
        const OdPoint top = od_point_add(problem->base, best_picks(problem->gear, weights), 1);
        const double multiplier = plane.height + plane.by_crit * top.at[OD_STAT_CRIT] +
                                  plane.by_miss * top.at[OD_STAT_MISS];
        if (k * k * top.at[OD_STAT_DAMAGE] > multiplier)
            k /= step;
        else
            k *= step;
        step = sqrt(step);
    }
    return k;
}

static Test make_test(const Problem *problem, Plane plane, Stretch stretch, double k) {
    const OdPoint weights = weights_for(problem->goal, plane, stretch, k);
    const double height = plane.height / k / 2;
    const double chord_height =
        sqrt(problem->goal * stretch.from) + weights.at[OD_STAT_SPEED] * stretch.from;
    double size = fabs(height) + sqrt(problem->goal * stretch.to);

    for (OdStat stat = 0; stat < OD_STATS; stat++)
        size += fabs(weights.at[stat]) * problem->extent.at[stat];
    const double constant =
        height - chord_height + dot(weights, best_picks(problem->gear, weights)) + MARGIN * size;
    return (Test){.weights = weights,
                  .constant = constant,
                  .opening = constant,
                  .root_speed = sqrt(stretch.from)};
}

/* Below 0 if no way to fill the open slots takes these stats to the goal. */
static inline double slack(const Test *test, OdPoint point) {
    return dot(test->weights, point) + test->constant;
}

enum { CRIT_SHARE, MISS_SHARE, SHARES };

typedef struct {
    Plane plane;
    double slack;
} Trial;

/* A golden-section search for the plane with the least slack. It seeks the first of the two shares
 * that is not `fixed` yet. */
static Trial closest_plane(const Problem *problem, Stretch stretch, double share[SHARES],
                           int fixed) {
    if (fixed == SHARES) {
        const Plane plane = make_plane(problem, share[CRIT_SHARE], share[MISS_SHARE]);
        const Test test = make_test(problem, plane, stretch, best_balance(problem, plane, stretch));
        return (Trial){.plane = plane, .slack = slack(&test, problem->base)};
    }

    /* The search's interval runs from `near` to `far`, in either direction. */
    double near = 1, far = 0, inner = GOLDEN_SHARE;
    share[fixed] = inner;
    Trial best = closest_plane(problem, stretch, share, fixed + 1);
    for (int i = 0; i < GOLDEN_STEPS && best.slack >= 0 && !od_job_cancelled(problem->job); i++) {
        const double probe = far + GOLDEN_SHARE * (inner - far);
        share[fixed] = probe;
        const Trial trial = closest_plane(problem, stretch, share, fixed + 1);
        if (trial.slack < best.slack) {
            best = trial;
            near = inner;
            inner = probe;
        } else {
            far = near;
            near = probe;
        }
    }
    return best;
}

/* Fills in a test for each balance. False if one of them shows that the goal is out of reach. */
static bool make_plane_tests(const Problem *problem, Plane plane, Stretch stretch,
                             Test tests[BALANCES]) {
    const double k = best_balance(problem, plane, stretch);
    for (int i = 0; i < BALANCES; i++) {
        tests[i] = make_test(problem, plane, stretch, k * balances[i]);
        if (slack(&tests[i], problem->base) < 0)
            return false;
    }
    return true;
}

/* A thorough bound has one more plane, which is sought for each stretch. */
static int tests_per_stretch(bool thorough) {
    return (thorough ? PLANES + 1 : PLANES) * BALANCES;
}

/* False if no set with a speed in the stretch can reach the goal, or the job is cancelled. */
static bool make_tests(const Problem *problem, Stretch stretch, Test *tests) {
    for (int p = 0; p < PLANES; p++) {
        if (od_job_cancelled(problem->job))
            return false;
        if (!make_plane_tests(problem, problem->plane[p], stretch, &tests[p * BALANCES]))
            return false;
    }
    if (!problem->thorough)
        return true;

    double share[SHARES] = {0};
    const Plane closest = closest_plane(problem, stretch, share, CRIT_SHARE).plane;
    return make_plane_tests(problem, closest, stretch, &tests[PLANES * BALANCES]);
}

/* Makes the tests of the stretches that may hold a better set, and returns their span. */
static Stretch divide(OdGearBound *bound, const Problem *problem, Stretch whole) {
    const int parts = whole.to > whole.from ? STRETCHES : 1;
    const double ratio = pow(whole.to / whole.from, 1.0 / parts);
    const int first = bound->stretches;
    Stretch span = {0};

    for (int i = 0; i < parts; i++) {
        const Stretch part = {.from = whole.from * pow(ratio, i),
                              .to = whole.from * pow(ratio, i + 1)};
        if (!make_tests(problem, part, &bound->test[bound->stretches * bound->tests]))
            continue;
        if (bound->stretches == first)
            span.from = part.from;
        span.to = part.to;
        bound->stretches++;
    }
    return span;
}

/* The floor under a chance that raises damage is a valley, and no one plane lies close to it. */
static bool has_valley(const OdGear *gear, OdStat stat, OdPoint low, OdPoint high) {
    if (low.at[stat] >= 0 || high.at[stat] <= 0)
        return false;
    if (stat == OD_STAT_CRIT)
        return gear->factor[OD_CRIT] > 1;
    return stat == OD_STAT_MISS && gear->factor[OD_MISS] > 1;
}

/* Adds the tests for the sets whose stats are in a range. */
static void add_region(OdGearBound *bound, Problem *problem, OdPoint low, OdPoint high) {
    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        if (has_valley(problem->gear, stat, low, high)) {
            OdPoint below = high, above = low;
            below.at[stat] = 0;
            above.at[stat] = 0;
            add_region(bound, problem, low, below);
            add_region(bound, problem, above, high);
            return;
        }
    }

    const int first = bound->stretches;
    Stretch speeds = {.from = low.at[OD_STAT_SPEED], .to = high.at[OD_STAT_SPEED]};
    problem->low = low;
    problem->high = high;
    make_planes(problem);
    /* Shorter stretches have closer chords, so divide again while few of them are left. */
    for (int i = 0; i < MOST_NARROWINGS; i++) {
        bound->stretches = first;
        const Stretch span = divide(bound, problem, speeds);
        if (bound->stretches == first || 2 * (span.to - span.from) >= speeds.to - speeds.from)
            break;
        speeds = span;
    }
}

static double count_sets(const OdGear *gear) {
    double sets = 1;
    for (int i = 0; i < gear->slots; i++)
        sets *= gear->slot[i].picks;
    return sets;
}

OdGearBound *od_gear_bound_new(OdArena *arena, const OdGear *gear, OdStats known, bool thorough,
                               const OdJob *job) {
    OdGearBound *bound = od_arena_array(arena, OdGearBound, 1);
    const OdPoint low = od_point_of(gear->low), high = od_point_of(gear->high),
                  at = od_point_of(known);
    const double goal = mpq_get_d(od_dps_value(arena, gear->dps, known));

    if (goal <= 0 || count_sets(gear) < FEW_SETS)
        return bound;
    Problem problem = {.gear = gear,
                       .base = od_point_of(gear->base),
                       .goal = goal,
                       .thorough = thorough,
                       .job = job,
                       .tight = sqrt(goal * at.at[OD_STAT_SPEED]) / at.at[OD_STAT_DAMAGE]};
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        problem.extent.at[stat] = fabs(low.at[stat]) + fabs(high.at[stat]);
    /* The multiplier also has terms for chances of up to 1, however small these two are. */
    problem.extent.at[OD_STAT_CRIT] += 1;
    problem.extent.at[OD_STAT_MISS] += 1;

    bound->base = problem.base;
    bound->goal = goal;
    bound->tests = tests_per_stretch(thorough);
    bound->test = od_arena_array(arena, Test, MOST_STRETCHES * bound->tests);
    add_region(bound, &problem, low, high);
    /* With stretches missing, it would prune sets that it has not ruled out. */
    if (od_job_cancelled(job))
        *bound = (OdGearBound){0};
    return bound;
}

double od_gear_bound_ceiling(const OdGearBound *bound) {
    double rise = 0;
    for (int stretch = 0; stretch < bound->stretches; stretch++) {
        const Test *tests = &bound->test[stretch * bound->tests];
        double least = INFINITY;
        for (int i = 0; i < bound->tests; i++)
            least = fmin(least, dot(tests[i].weights, bound->base) + tests[i].opening);
        rise = fmax(rise, least / tests[0].root_speed);
    }
    return pow(sqrt(bound->goal) + rise, 2);
}

void od_gear_bound_aim(OdGearBound *bound, double goal) {
    /* Over a stretch, a higher goal lifts sqrt(L T) by at least as much as at the lowest speed. */
    const double rise = sqrt(goal) - sqrt(bound->goal);
    for (int i = 0; i < bound->stretches * bound->tests; i++)
        bound->test[i].constant = bound->test[i].opening - rise * bound->test[i].root_speed;
}

void od_gear_bound_close_slot(OdGearBound *bound, const OdSlot *slot) {
    for (int i = 0; i < bound->stretches * bound->tests; i++) {
        Test *test = &bound->test[i];
        test->constant -= dot(test->weights, *best_pick(slot, test->weights));
    }
}

static bool fails_in_stretch(OdGearBound *bound, int stretch, OdPoint point) {
    const Test *tests = &bound->test[stretch * bound->tests];

    if (slack(&tests[bound->last_success[stretch]], point) < 0)
        return true;
    for (int i = 0; i < bound->tests; i++) {
        if (slack(&tests[i], point) < 0) {
            bound->last_success[stretch] = i;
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
