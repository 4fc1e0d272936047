#include "games/rpg/gear-inequalities.h"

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
/* With haste there are two numbers to find, by steps downhill that shrink. */
#define BALANCE_STEPS 40
#define FIRST_STEP 0.2
#define STEP_SHRINKAGE 0.8
#define MOST_NARROWINGS 4
#define GOLDEN_STEPS 24
#define GOLDEN_SHARE 0.6180339887498949

/* Multiples of the k that is best while every slot is open. */
static const double balances[] = {1,    0.9998, 1.0002, 0.998, 1.002, 0.99, 1.01,
                                  0.97, 1.03,   0.92,   1.08,  0.8,   1.25};
enum { BALANCES = G_N_ELEMENTS(balances) };

/* The weights of damage and of haste in the mean. Without haste, j is 1. */
typedef struct {
    double k, j;
} Balance;

/* With haste, the multiples shift weight between each two of the three terms. */
enum { DAMAGE_FOR_MULTIPLIER, HASTE_FOR_MULTIPLIER, DAMAGE_FOR_HASTE, SHIFTS };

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
    bool hasted;    /* whether sets differ in haste */
    double goal;    /* L; unless `hasted`, over u */
    Balance tight;  /* at the known set */
    OdBoundEffort effort;
    const OdJob *job;
    OdPoint low, high; /* the region at hand */
    Plane plane[PLANES];
} Problem;

/* The sum of each slot's best pick. */
static OdPoint best_picks(const OdGear *gear, OdPoint weights) {
    OdPoint sum = {0};
    od_gear_spend(gear, od_gear_picks(gear) + (gint64)gear->slots * OD_SLOT_STEPS);
    for (int i = 0; i < gear->slots; i++)
        sum = od_point_add(sum, *od_slot_best_pick(&gear->slot[i], weights), 1);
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

/* Written without a difference, which a short stretch would lose to rounding. */
static double chord_slope(const Problem *problem, Stretch stretch) {
    const double from = od_bound_root(problem->hasted, problem->goal * stretch.from);
    const double to = od_bound_root(problem->hasted, problem->goal * stretch.to);
    return problem->goal / (problem->hasted ? from * from + from * to + to * to : from + to);
}

static OdPoint weights_for(const Problem *problem, Plane plane, double slope, Balance balance) {
    const int count = od_bound_terms(problem->hasted);
    const double of_plane = 1 / (balance.k * balance.j * count);
    return (OdPoint){{
        [OD_STAT_DAMAGE] = balance.k / count,
        [OD_STAT_CRIT] = plane.by_crit * of_plane,
        [OD_STAT_MISS] = plane.by_miss * of_plane,
        [OD_STAT_SPEED] = -slope,
        [OD_STAT_HASTE] = problem->hasted ? balance.j / count : 0,
    }};
}

/* The mean's terms, and what the chord takes off it, at the set for which that leaves the most. */
typedef struct {
    double damage, haste, multiplier, chord;
} Terms;

static Terms highest_terms(const Problem *problem, Plane plane, double slope, Balance balance) {
    const OdPoint weights = weights_for(problem, plane, slope, balance);
    const OdPoint top = od_point_add(problem->base, best_picks(problem->gear, weights), 1);
    const double multiplier =
        plane.height + plane.by_crit * top.at[OD_STAT_CRIT] + plane.by_miss * top.at[OD_STAT_MISS];
    return (Terms){.damage = balance.k * top.at[OD_STAT_DAMAGE],
                   .haste = balance.j * (1 + top.at[OD_STAT_HASTE]),
                   .multiplier = multiplier / (balance.k * balance.j),
                   .chord = slope * top.at[OD_STAT_SPEED]};
}

static Balance balance_two(const Problem *problem, Plane plane, double slope) {
    Balance balance = problem->tight;
    double step = 2;
    for (int i = 0; i < BALANCE_HALVINGS; i++) {
        const Terms top = highest_terms(problem, plane, slope, balance);
        if (top.damage > top.multiplier)
            balance.k /= step;
        else
            balance.k *= step;
        step = sqrt(step);
    }
    return balance;
}

/* Each step takes weight from the terms that are above their mean, and gives it to the others. */
static Balance balance_three(const Problem *problem, Plane plane, double slope) {
    Balance balance = problem->tight, best = balance;
    double step = FIRST_STEP, least = INFINITY;

    for (int i = 0; i < BALANCE_STEPS && !od_job_cancelled(problem->job); i++) {
        const Terms top = highest_terms(problem, plane, slope, balance);
        const double mean = (top.damage + top.haste + top.multiplier) / 3;
        const double spread =
            hypot(hypot(top.damage - mean, top.haste - mean), top.multiplier - mean);
        if (mean - top.chord < least) {
            least = mean - top.chord;
            best = balance;
        }
        if (spread == 0)
            break;
        balance.k *= exp(step * (mean - top.damage) / spread);
        balance.j *= exp(step * (mean - top.haste) / spread);
        step *= STEP_SHRINKAGE;
    }
    return best;
}

/* Any balance is sound. Where items differ only by rounding, only one very near the best prunes. */
static Balance best_balance(const Problem *problem, Plane plane, Stretch stretch) {
    if (problem->effort == OD_BOUND_ROUGH)
        return problem->tight;
    const double slope = chord_slope(problem, stretch);
    return problem->hasted ? balance_three(problem, plane, slope)
                           : balance_two(problem, plane, slope);
}

static OdBoundTest make_test(const Problem *problem, Plane plane, Stretch stretch,
                             Balance balance) {
    const bool hasted = problem->hasted;
    const OdPoint weights = weights_for(problem, plane, chord_slope(problem, stretch), balance);
    const double height = plane.height / (balance.k * balance.j * od_bound_terms(hasted));
    const double chord_height = od_bound_root(hasted, problem->goal * stretch.from) +
                                weights.at[OD_STAT_SPEED] * stretch.from;
    double size = fabs(height) + od_bound_root(hasted, problem->goal * stretch.to);

    for (OdStat stat = 0; stat < OD_STATS; stat++)
        size += fabs(weights.at[stat]) * problem->extent.at[stat];
    /* The weight of haste also falls on the 1 of u. */
    const double constant = height + weights.at[OD_STAT_HASTE] - chord_height +
                            od_point_dot(weights, best_picks(problem->gear, weights)) +
                            MARGIN * size;
    return (OdBoundTest){.weights = weights,
                         .constant = constant,
                         .opening = constant,
                         .root_speed = od_bound_root(hasted, stretch.from)};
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
        const OdBoundTest test =
            make_test(problem, plane, stretch, best_balance(problem, plane, stretch));
        return (Trial){.plane = plane, .slack = od_bound_slack(&test, problem->base)};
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

static Plane seek_plane(const Problem *problem, Stretch stretch) {
    double share[SHARES] = {0};
    if (problem->effort == OD_BOUND_THOROUGH)
        return closest_plane(problem, stretch, share, CRIT_SHARE).plane;

    Trial best = closest_plane(problem, stretch, share, MISS_SHARE);
    for (int c = 1; c <= CRIT_STEPS; c++) {
        share[CRIT_SHARE] = (double)c / CRIT_STEPS;
        const Trial trial = closest_plane(problem, stretch, share, MISS_SHARE);
        if (trial.slack < best.slack)
            best = trial;
    }
    return best.plane;
}

static int tests_per_plane(const Problem *problem) {
    if (problem->effort == OD_BOUND_ROUGH)
        return 1;
    return problem->hasted ? SHIFTS * BALANCES : BALANCES;
}

static Balance shifted(Balance balance, int shift, double multiple) {
    if (shift == HASTE_FOR_MULTIPLIER)
        balance.j *= multiple;
    else
        balance.k *= multiple;
    if (shift == DAMAGE_FOR_HASTE)
        balance.j /= multiple;
    return balance;
}

/* Fills in a test for each balance. False if one of them shows that the goal is out of reach. */
static bool make_plane_tests(const Problem *problem, Plane plane, Stretch stretch,
                             OdBoundTest *tests) {
    const Balance best = best_balance(problem, plane, stretch);
    for (int i = 0; i < tests_per_plane(problem); i++) {
        tests[i] =
            make_test(problem, plane, stretch, shifted(best, i / BALANCES, balances[i % BALANCES]));
        if (od_bound_slack(&tests[i], problem->base) < 0)
            return false;
    }
    return true;
}

/* A close or thorough bound has one more plane, which is sought for each stretch. */
static int tests_per_stretch(const Problem *problem) {
    return (problem->effort >= OD_BOUND_CLOSE ? PLANES + 1 : PLANES) * tests_per_plane(problem);
}

/* Most stretches fail with some plane at the known set's balance, which takes no search to find. */
static bool is_far_out_of_reach(const Problem *problem, Stretch stretch) {
    for (int p = 0; p < PLANES; p++) {
        const OdBoundTest test = make_test(problem, problem->plane[p], stretch, problem->tight);
        if (od_bound_slack(&test, problem->base) < 0)
            return true;
    }
    return false;
}

/* False if no set with a speed in the stretch can reach the goal, or the job is cancelled. */
static bool make_tests(const Problem *problem, Stretch stretch, OdBoundTest *tests) {
    const int each = tests_per_plane(problem);
    if (od_job_cancelled(problem->job) || is_far_out_of_reach(problem, stretch))
        return false;
    for (int p = 0; p < PLANES; p++) {
        if (od_job_cancelled(problem->job))
            return false;
        if (!make_plane_tests(problem, problem->plane[p], stretch, &tests[p * each]))
            return false;
    }
    return problem->effort < OD_BOUND_CLOSE ||
           make_plane_tests(problem, seek_plane(problem, stretch), stretch, &tests[PLANES * each]);
}

/* Makes the tests of the stretches that may hold a better set, and returns their span. */
static Stretch divide(OdInequalities *made, const Problem *problem, Stretch whole) {
    const int parts = whole.to > whole.from ? STRETCHES : 1;
    const double ratio = pow(whole.to / whole.from, 1.0 / parts);
    const int first = made->stretches;
    Stretch span = {0};

    for (int i = 0; i < parts; i++) {
        const Stretch part = {.from = whole.from * pow(ratio, i),
                              .to = whole.from * pow(ratio, i + 1)};
        if (!make_tests(problem, part, &made->test[made->stretches * made->tests]))
            continue;
        if (made->stretches == first)
            span.from = part.from;
        span.to = part.to;
        made->stretches++;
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
static void add_region(OdInequalities *made, Problem *problem, OdPoint low, OdPoint high) {
    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        if (has_valley(problem->gear, stat, low, high)) {
            OdPoint below = high, above = low;
            below.at[stat] = 0;
            above.at[stat] = 0;
            add_region(made, problem, low, below);
            add_region(made, problem, above, high);
            return;
        }
    }

    const int first = made->stretches;
    Stretch speeds = {.from = low.at[OD_STAT_SPEED], .to = high.at[OD_STAT_SPEED]};
    problem->low = low;
    problem->high = high;
    make_planes(problem);
    /* Shorter stretches have closer chords, so divide again while few of them are left. */
    for (int i = 0; i < MOST_NARROWINGS; i++) {
        made->stretches = first;
        const Stretch span = divide(made, problem, speeds);
        if (made->stretches == first || 2 * (span.to - span.from) >= speeds.to - speeds.from)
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

/* The balance that makes the terms equal at a set that does damage. Any will do for one that does
 * not. */
static Balance tight_balance(const OdGear *gear, OdPoint at, bool hasted) {
    const double damage = at.at[OD_STAT_DAMAGE], swings = hasted ? 1 + at.at[OD_STAT_HASTE] : 1;
    const double multiplier = od_gear_multiplier(gear, at.at[OD_STAT_CRIT], at.at[OD_STAT_MISS]);
    if (damage <= 0 || multiplier <= 0 || swings <= 0)
        return (Balance){.k = 1, .j = 1};
    const double mean = od_bound_root(hasted, damage * multiplier * swings);
    return (Balance){.k = mean / damage, .j = hasted ? mean / swings : 1};
}

OdInequalities od_gear_inequalities(OdArena *arena, const OdGear *gear, OdStats known, double goal,
                                    OdBoundEffort effort, const OdJob *job) {
    const OdPoint low = od_point_of(gear->low), high = od_point_of(gear->high);
    const bool hasted = !mpq_equal(gear->low.at[OD_STAT_HASTE], gear->high.at[OD_STAT_HASTE]);
    const double taken_out =
        hasted ? 1 : mpq_get_d(od_add(arena, od_whole(arena, 1), gear->low.at[OD_STAT_HASTE]));

    goal = fmax(goal, mpq_get_d(od_dps_value(arena, gear->dps, known)));
    if (goal <= 0 || count_sets(gear) < FEW_SETS)
        return (OdInequalities){0};
    Problem problem = {.gear = gear,
                       .base = od_point_of(gear->base),
                       .hasted = hasted,
                       .goal = goal / taken_out,
                       .effort = effort,
                       .job = job,
                       .tight = tight_balance(gear, od_point_of(known), hasted)};
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        problem.extent.at[stat] = fabs(low.at[stat]) + fabs(high.at[stat]);
    /* The multiplier also has terms for chances of up to 1, however small these two are. */
    problem.extent.at[OD_STAT_CRIT] += 1;
    problem.extent.at[OD_STAT_MISS] += 1;
    problem.extent.at[OD_STAT_HASTE] += 1;

    OdInequalities made = {.tests = tests_per_stretch(&problem),
                           .prunes = true,
                           .hasted = hasted,
                           .base = problem.base,
                           .goal = problem.goal,
                           .taken_out = taken_out};
    made.test = od_arena_keep(arena, g_new(OdBoundTest, MOST_STRETCHES * made.tests), g_free);
    add_region(&made, &problem, low, high);
    /* With stretches missing, it would prune sets that it has not ruled out. */
    return od_job_cancelled(job) ? (OdInequalities){0} : made;
}
