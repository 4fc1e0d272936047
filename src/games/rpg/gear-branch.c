#include "games/rpg/gear-branch.h"

#include <math.h>

void od_keep_better_set(OdItemSet *best, OdItemSet set) {
    if (set.dps && (!best->dps || mpq_cmp(set.dps, best->dps) > 0))
        *best = set;
}

typedef struct {
    OdStats known; /* a good set of the branch */
    double dps;    /* of that set, or of a better one elsewhere */
} Goal;

static void raise_goal(OdArena *scratch, OdGearSearch *search, const OdBranch *branch,
                       OdGearSet good, Goal *goal) {
    OdExact dps = od_dps_value(scratch, branch->gear->dps, good.stats);
    if (!search->guess.dps || mpq_cmp(dps, search->guess.dps) > 0)
        search->guess = od_set_of_picks(search->arena, branch->wardrobe, good.pick);
    *goal = (Goal){.known = good.stats, .dps = fmax(goal->dps, mpq_get_d(dps))};
}

static Goal first_goal(OdArena *scratch, OdGearSearch *search, const OdBranch *branch,
                       const OdGear *gear, const OdJob *job) {
    Goal goal = {.dps = search->best.dps ? mpq_get_d(search->best.dps) : -INFINITY};
    raise_goal(scratch, search, branch, od_gear_good_set(scratch, gear, false, job), &goal);
    return goal;
}

static OdGearBound *lower_ceiling(OdArena *arena, OdBranch *branch, const OdGear *gear, Goal goal,
                                  OdBoundEffort effort, const OdJob *job) {
    OdGearBound *bound = od_gear_bound_new(arena, gear, goal.known, goal.dps, effort, job);
    branch->ceiling = fmin(branch->ceiling, od_gear_bound_ceiling(bound));
    return bound;
}

/* Sheds the picks that rough bounds rule out, while that leaves the next bound much less to do.
 * NULL if no set reaches the goal. */
static OdGear *narrow(OdArena *arena, OdBranch *branch, OdGear *gear, Goal goal, const OdJob *job) {
    int before;
    do {
        before = od_gear_picks(gear);
        OdGearBound *bound = lower_ceiling(arena, branch, gear, goal, OD_BOUND_ROUGH, job);
        gear = od_gear_bound_sift(arena, bound, gear, job);
    } while (gear && 2 * od_gear_picks(gear) < before);
    return gear;
}

/* False if the branch is settled. On a cancelled job each step hurries to a weak but sound result.
 */
static bool is_left_open(OdArena *scratch, OdGearSearch *search, OdBranch *branch,
                         OdOpenBranch *open) {
    const OdJob *job = &search->allowance.job;
    OdGear whole = *branch->gear;
    whole.allowance = &search->allowance;
    Goal goal = first_goal(scratch, search, branch, &whole, job);

    OdGear *gear = narrow(scratch, branch, &whole, goal, job);
    if (!gear)
        return false;
    od_gear_drop_dominated(gear, job);
    raise_goal(scratch, search, branch, od_gear_good_set(scratch, gear, true, job), &goal);
    gear = narrow(scratch, branch, gear, goal, job);
    if (!gear)
        return false;

    OdGearWalk walk = {.gear = gear,
                       .bound = lower_ceiling(scratch, branch, gear, goal, OD_BOUND_QUICK, job),
                       .most_sets = search->most_quick_sets,
                       .job = job};
    if (od_gear_walk(search->arena, branch->wardrobe, &walk, &search->best))
        return false;

    od_gear_bound_aim(walk.bound, goal.dps);
    walk.gear = od_gear_bound_sift(scratch, walk.bound, gear, job);
    if (!walk.gear)
        return false;
    walk.bound = lower_ceiling(scratch, branch, walk.gear, goal, search->last_effort, job);
    *open = (OdOpenBranch){.walk = walk, .reached = goal.dps};
    return true;
}

bool od_branch_open(OdArena *scratch, OdGearSearch *search, OdBranch *branch, OdOpenBranch *open) {
    if (od_job_cancelled(&search->allowance.job))
        return false;
    if (is_left_open(scratch, search, branch, open))
        return !od_job_cancelled(&search->allowance.job);
    branch->ceiling = -INFINITY;
    return false;
}

/* Each factor at its own highest. It is for where the bound has no tests. */
static double crude_ceiling(OdArena *arena, const OdGear *gear) {
    OdExact one = od_whole(arena, 1), factor = one;
    for (OdSwing swing = 0; swing < OD_HIT; swing++)
        factor = od_max(factor, gear->dps->factor[swing]);
    OdExact damage = od_max(gear->high.at[OD_STAT_DAMAGE], od_whole(arena, 0));
    OdExact swings = od_div(arena, od_add(arena, one, gear->high.at[OD_STAT_HASTE]),
                            gear->low.at[OD_STAT_SPEED]);
    return nextafter(mpq_get_d(od_mul(arena, od_mul(arena, damage, factor), swings)), INFINITY);
}

void od_branch_glance(OdGearSearch *search, OdBranch *branch, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const Goal goal = first_goal(scratch, search, branch, branch->gear, job);
    branch->ceiling = fmin(branch->ceiling, crude_ceiling(scratch, branch->gear));
    lower_ceiling(scratch, branch, branch->gear, goal, OD_BOUND_ROUGH, job);
}
