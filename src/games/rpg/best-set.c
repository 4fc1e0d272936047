#include "games/rpg/best-set.h"

#include "games/rpg/gear-walk.h"

#include <math.h>
#include <stdlib.h>

/* A search that outgrows this starts again with a thorough bound. */
#define QUICK_PARTIAL_SETS 5000
/* How far below the ceiling the first goal is, as a share of the way down to the known set. */
#define FIRST_DROP 0.001
/* The drop grows slowly while each pass takes this many times the work of the last, or more. */
#define STEEP_WORK 1.3
#define SLOW_GROWTH 1.25
#define FAST_GROWTH 3
/* The steps that it takes to make a pick. */
#define PICK_STEPS 500

typedef struct {
    OdArena *arena; /* lasts for one branch */
    const OdWardrobe *wardrobe;
    OdGearWalk walk;
} Search;

static bool search_slots(OdArena *arena, const Search *search, OdItemSet *best) {
    return od_gear_walk(arena, search->wardrobe, &search->walk, best);
}

/* A high goal prunes hard, and a search sees every set that reaches its goal. So the goal falls
 * from the ceiling until some set does reach it; the best of those is the best of all. */
static bool search_from_above(OdArena *arena, Search *search, double reached, OdItemSet *best) {
    const double ceiling = MAX(reached, od_gear_bound_ceiling(search->walk.bound));
    const OdAllowance *allowance = search->walk.gear->allowance;
    double drop = (ceiling - reached) * FIRST_DROP, last_work = INFINITY, goal;
    do {
        const gint64 steps = allowance->steps;
        OdExact before = best->dps;
        goal = MAX(reached, ceiling - drop);
        od_gear_bound_aim(search->walk.bound, goal);
        if (!search_slots(arena, search, best))
            return false;

        const double work = (double)(steps - allowance->steps);
        drop *= work < STEEP_WORK * last_work ? FAST_GROWTH : SLOW_GROWTH;
        last_work = work;
        /* The bound could not tell this set from the goal, so nothing is gained by aiming between
         * the two. */
        if (best->dps != before && mpq_get_d(best->dps) >= reached) {
            reached = mpq_get_d(best->dps);
            drop = INFINITY;
        }
    } while (goal > reached);
    return true;
}

/* The sets whose weapons have one speed. */
typedef struct {
    int group;
    OdGear *gear;
    double promise; /* the DPS of one of them */
} Branch;

static int by_promise(const void *first, const void *second) {
    const Branch *a = first, *b = second;
    if (a->promise > b->promise)
        return -1;
    return a->promise < b->promise ? 1 : a->group - b->group;
}

/* The most promising comes first, since its best set rules out most of the others at a glance.
 * NULL if the job is cancelled. */
static Branch *make_branches(OdArena *arena, const OdShortlist *list, OdAllowance *allowance) {
    const OdJob *job = &allowance->job;
    Branch *branch = od_arena_array(arena, Branch, list->groups + 1);
    for (int i = 0; i < list->groups; i++) {
        if (od_job_cancelled(job))
            return NULL;
        OdGear *gear = od_gear_new(arena, list, i);
        gear->allowance = allowance;
        od_gear_spend(gear, (gint64)od_gear_picks(gear) * PICK_STEPS);
        const OdStats good = od_gear_good_set(arena, gear, false, job);
        branch[i] = (Branch){
            .group = i, .gear = gear, .promise = mpq_get_d(od_dps_value(arena, gear->dps, good))};
    }
    qsort(branch, list->groups, sizeof(Branch), by_promise);
    return branch;
}

/* Sheds the picks that rough bounds rule out, while that leaves the next bound much less to do.
 * NULL if no set reaches the goal. */
static OdGear *narrow(OdArena *arena, OdGear *gear, OdStats known, double goal, const OdJob *job) {
    int before;
    do {
        before = od_gear_picks(gear);
        OdGearBound *bound = od_gear_bound_new(arena, gear, known, goal, OD_BOUND_ROUGH, job);
        gear = od_gear_bound_sift(arena, bound, gear, job);
    } while (gear && 2 * od_gear_picks(gear) < before);
    return gear;
}

static double highest_of(OdArena *arena, const OdGear *gear, OdStats known, double goal) {
    return fmax(goal, mpq_get_d(od_dps_value(arena, gear->dps, known)));
}

/* Puts the gear's best set in `best`, if it beats what is there. On a cancelled job each step
 * hurries to a weak but sound result, and the search then stops. */
static bool search_gear(OdArena *arena, Search *search, OdGear *gear, OdItemSet *best) {
    OdArena *scratch = search->arena;
    const OdJob *job = search->walk.job;
    OdStats known = od_gear_good_set(scratch, gear, false, job);
    double goal = highest_of(scratch, gear, known, best->dps ? mpq_get_d(best->dps) : -INFINITY);

    gear = narrow(scratch, gear, known, goal, job);
    if (!gear)
        return true;
    od_gear_drop_dominated(gear, job);
    known = od_gear_good_set(scratch, gear, true, job);
    goal = highest_of(scratch, gear, known, goal);
    search->walk.gear = narrow(scratch, gear, known, goal, job);
    if (!search->walk.gear)
        return true;

    search->walk.bound =
        od_gear_bound_new(scratch, search->walk.gear, known, goal, OD_BOUND_QUICK, job);
    search->walk.most_sets = QUICK_PARTIAL_SETS;
    if (search_slots(arena, search, best))
        return true;
    if (od_job_cancelled(job))
        return false;

    od_gear_bound_aim(search->walk.bound, goal);
    search->walk.gear = od_gear_bound_sift(scratch, search->walk.bound, search->walk.gear, job);
    if (!search->walk.gear)
        return true;
    search->walk.bound =
        od_gear_bound_new(scratch, search->walk.gear, known, goal, OD_BOUND_THOROUGH, job);
    search->walk.most_sets = OD_MAX_PARTIAL_SETS;
    return search_from_above(arena, search, goal, best);
}

/* Puts a worn item back in a free place, or in that of a new item, if the DPS stays the same. */
static void put_back(OdArena *arena, const OdWardrobe *wardrobe, int worn, OdItemSet *set) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int slot = wardrobe->slot_of[worn];
    if (od_hand_rival(wardrobe, worn, set->item, set->items) != OD_NO_ITEM)
        return;
    int first = 0;
    while (first < set->items && wardrobe->slot_of[set->item[first]] < slot)
        first++;
    int end = first;
    for (; end < set->items && wardrobe->slot_of[set->item[end]] == slot; end++)
        if (set->item[end] == worn)
            return;

    const bool has_room = end - first < wardrobe->slot[slot].holds;
    for (int place = first; place < (has_room ? end + 1 : end); place++) {
        const bool is_free = place == end;
        if (!is_free && wardrobe->dps->item[set->item[place]].worn)
            continue;
        g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_vals(items, set->item, set->items);
        if (!is_free)
            g_array_remove_index(items, place);
        g_array_insert_val(items, place, worn);

        const int *item = &g_array_index(items, int, 0);
        if (mpq_equal(od_item_set(scratch, wardrobe, item, (int)items->len).dps, set->dps)) {
            *set = od_item_set(arena, wardrobe, item, (int)items->len);
            return;
        }
    }
}

/* Of sets with the same DPS, a player wants one that keeps what is worn. False if cancelled. */
static bool prefer_worn(OdArena *arena, const OdWardrobe *wardrobe, OdItemSet *best,
                        const OdJob *job) {
    const OdItemSet worn = od_worn_set(arena, wardrobe);
    const int order = mpq_cmp(worn.dps, best->dps);
    /* The worn set is never the better one, unless it does no damage and the others less. */
    if (order > 0 || (order == 0 && worn.items > 0)) {
        *best = worn;
        return true;
    }
    for (int i = 0; i < worn.items; i++) {
        if (od_job_cancelled(job))
            return false;
        put_back(arena, wardrobe, worn.item[i], best);
    }
    return true;
}

/* Puts the wardrobe's best set in `best`, if it beats what is there. */
static bool search_wardrobe(OdArena *arena, const OdWardrobe *wardrobe, OdAllowance *allowance,
                            OdItemSet *best, OdJob *job) {
    const OdShortlist *list = od_shortlist_new(arena, wardrobe, job);
    if (od_gear_picks_needed(list) > OD_MAX_PICKS)
        return false;
    const Branch *branch = make_branches(arena, list, allowance);
    if (!branch)
        return false;
    for (int i = 0; i < list->groups; i++) {
        g_autoptr(OdArena) own = od_arena_new();
        Search search = {.arena = own, .wardrobe = wardrobe, .walk = {.job = &allowance->job}};
        if (!od_job_advance(job, i, list->groups) ||
            !search_gear(arena, &search, branch[i].gear, best))
            return false;
    }
    return true;
}

/* Every legal set lacks either the two-handers or the off hand. */
static bool search_grips(OdArena *arena, const OdWardrobe *wardrobe, OdAllowance *allowance,
                         OdItemSet *best, OdJob *job) {
    if (wardrobe->main_slot == OD_NO_SLOT)
        return search_wardrobe(arena, wardrobe, allowance, best, job);
    return search_wardrobe(arena, od_wardrobe_without(arena, wardrobe, OD_OFF_HAND), allowance,
                           best, job) &&
           search_wardrobe(arena, od_wardrobe_without(arena, wardrobe, OD_TWO_HANDS), allowance,
                           best, job);
}

bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job) {
    return od_best_set_within(arena, dps, (gint64)OD_MAX_MILLION_STEPS * 1000 * 1000, best, job);
}

bool od_best_set_within(OdArena *arena, const OdDps *dps, gint64 steps, OdItemSet *best,
                        OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdWardrobe *wardrobe = od_wardrobe_new(scratch, dps);
    OdItemSet found = {0};
    OdAllowance allowance = {.steps = steps, .job = {.whole = job}};

    *best = found;
    if (!search_grips(scratch, wardrobe, &allowance, &found, job) ||
        !prefer_worn(scratch, wardrobe, &found, job))
        return false;
    *best = od_item_set(arena, wardrobe, found.item, found.items);
    /* A stat that no item changes is still the wardrobe's. */
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        best->stats.at[stat] = od_copy(arena, best->stats.at[stat]);
    return true;
}
