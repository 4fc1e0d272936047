#include "games/rpg/best-set.h"

#include "games/rpg/gear-branch.h"

#include <math.h>
#include <stdlib.h>

/* The steps that the proof may take. A longer list needs more even where its budgets vary. */
#define STEPS_PER_ITEM 500000
#define FEWEST_STEPS 80000000
#define MOST_STEPS 1000000000
/* Those that the survey of the later branches may. */
#define SURVEY_STEPS 100000000
/* The partial sets that a first walk of a branch may keep, in the proof and in the survey. */
#define QUICK_PARTIAL_SETS 5000
#define SURVEY_PARTIAL_SETS 200
/* Those that any walk may keep, which bounds its memory. */
#define MOST_PARTIAL_SETS 4000000
/* How far below the ceiling the first goal is, as a share of the way down to the known set. */
#define FIRST_DROP 0.001
/* The drop grows slowly while each pass takes this many times the work of the last, or more. */
#define STEEP_WORK 1.3
#define SLOW_GROWTH 1.25
#define FAST_GROWTH 3
/* The next pass's work is expected to grow as the last one's did, but by no more than this. */
#define MOST_WORK_GROWTH 2
/* The steps that it takes to make a pick. */
#define PICK_STEPS 500
/* The margin is rounded up to one part in this many. */
#define MARGIN_PARTS 1000

/* The proof takes the branches in turn. If it stalls, the survey finds a good set and a close
 * ceiling in each of the later ones. */
typedef struct {
    OdGearSearch proof, survey;
    OdBranch *branch;
    int branches;
    int current; /* those before it are settled */
    bool surveyed;
} Search;

static OdItemSet best_met(const Search *search) {
    OdItemSet best = search->proof.best;
    od_keep_better_set(&best, search->proof.guess);
    od_keep_better_set(&best, search->survey.best);
    od_keep_better_set(&best, search->survey.guess);
    return best;
}

static void survey(Search *search) {
    /* The proof's steps may have run out before the current branch had a close ceiling. */
    const bool cut_short = od_job_cancelled(&search->proof.allowance.job);
    for (int i = search->current + !cut_short; i < search->branches && !search->surveyed; i++) {
        g_autoptr(OdArena) scratch = od_arena_new();
        OdOpenBranch unused;
        search->survey.best = best_met(search);
        od_branch_open(scratch, &search->survey, &search->branch[i], &unused);
    }
    search->surveyed = true;
}

/* The fewest passes that take the goal from `drop` below the ceiling down to the best set met. */
static double passes_left(const Search *search, double ceiling, double drop) {
    const double gap = ceiling - mpq_get_d(best_met(search).dps);
    return gap > drop ? 1 + log(gap / drop) / log(FAST_GROWTH) : 1;
}

/* A pass takes more work as its goal falls, and a later branch whose ceiling is about as high takes
 * about as many passes. If even at the next pass's `work` they would outrun the allowance, there is
 * no use in spending it. */
static bool is_hopeless(Search *search, double ceiling, double drop, double work) {
    const double steps = (double)search->proof.allowance.steps;
    if (work * passes_left(search, ceiling, drop) * (search->branches - search->current) <= steps)
        return false;

    survey(search);
    const double halfway = (ceiling + mpq_get_d(best_met(search).dps)) / 2;
    int alike = 1;
    for (int i = search->current + 1; i < search->branches; i++)
        if (search->branch[i].ceiling > halfway)
            alike++;
    return work * passes_left(search, ceiling, drop) * alike > steps;
}

/* A high goal prunes hard, and a walk sees every set that reaches its goal. So the goal falls from
 * the ceiling until some set does reach it; the best of those is the best of the branch. */
static bool search_from_above(Search *search, OdOpenBranch open) {
    OdGearSearch *proof = &search->proof;
    OdBranch *branch = &search->branch[search->current];
    const double top = od_gear_bound_ceiling(open.walk.bound);
    const double ceiling = isinf(top) ? open.reached : fmax(open.reached, top);
    double drop = (ceiling - open.reached) * FIRST_DROP, last_work = INFINITY;

    open.walk.most_sets = MOST_PARTIAL_SETS;
    while (true) {
        const gint64 steps = proof->allowance.steps;
        const double goal = fmax(open.reached, ceiling - drop);
        OdExact before = proof->best.dps;
        od_gear_bound_aim(open.walk.bound, goal);
        if (!od_gear_walk(proof->arena, branch->wardrobe, &open.walk, &proof->best))
            return false;
        branch->ceiling = fmin(branch->ceiling, goal);

        const double work = (double)(steps - proof->allowance.steps);
        drop *= work < STEEP_WORK * last_work ? FAST_GROWTH : SLOW_GROWTH;
        const double next_work = work * CLAMP(work / last_work, 1, MOST_WORK_GROWTH);
        last_work = work;
        /* The bound could not tell this set from the goal, so nothing is gained by aiming between
         * the two. */
        if (proof->best.dps != before && mpq_get_d(proof->best.dps) >= open.reached) {
            open.reached = mpq_get_d(proof->best.dps);
            drop = INFINITY;
        }
        if (goal <= open.reached)
            return true;
        if (is_hopeless(search, ceiling, drop, next_work))
            return false;
    }
}

/* False if the proof stalls in the current branch, or the job is cancelled. */
static bool prove(Search *search, OdJob *job) {
    for (; search->current < search->branches; search->current++) {
        g_autoptr(OdArena) scratch = od_arena_new();
        OdBranch *branch = &search->branch[search->current];
        OdOpenBranch open;
        if (!od_job_advance(job, search->current, search->branches))
            return false;
        if (od_branch_open(scratch, &search->proof, branch, &open)
                ? !search_from_above(search, open)
                : od_job_cancelled(&search->proof.allowance.job))
            return false;
    }
    return true;
}

/* No set beats both this and the best one met. */
static double ceiling_of_the_rest(Search *search, const OdJob *job) {
    double ceiling = 0;
    survey(search);
    for (int i = search->current; i < search->branches && !od_job_cancelled(job); i++) {
        OdBranch *branch = &search->branch[i];
        if (branch->ceiling == INFINITY)
            od_branch_glance(&search->survey, branch, job);
        ceiling = fmax(ceiling, branch->ceiling);
    }
    return ceiling;
}

static int by_promise(const void *first, const void *second) {
    const OdBranch *a = first, *b = second;
    if (a->promise > b->promise)
        return -1;
    return a->promise < b->promise ? 1 : a->group - b->group;
}

/* The most promising comes first, since its best set rules out most of the others at a glance.
 * False past OD_MAX_PICKS, or if the job is cancelled. */
static bool add_branches(Search *search, const OdWardrobe *wardrobe, const OdJob *job) {
    OdArena *arena = search->proof.arena;
    const OdShortlist *list = od_shortlist_new(arena, wardrobe, job);
    OdBranch *added = &search->branch[search->branches];
    if (od_gear_picks_needed(list) > OD_MAX_PICKS)
        return false;

    for (int i = 0; i < list->groups; i++) {
        if (od_job_cancelled(job))
            return false;
        OdGear *gear = od_gear_new(arena, list, i);
        gear->allowance = &search->proof.allowance;
        od_gear_spend(gear, (gint64)od_gear_picks(gear) * PICK_STEPS);
        const OdStats good = od_gear_good_set(arena, gear, false, job).stats;
        added[i] = (OdBranch){.wardrobe = wardrobe,
                              .group = i,
                              .gear = gear,
                              .promise = mpq_get_d(od_dps_value(arena, gear->dps, good)),
                              .ceiling = INFINITY};
        gear->allowance = NULL;
    }
    qsort(added, list->groups, sizeof(OdBranch), by_promise);
    search->branches += list->groups;
    return true;
}

/* Every legal set lacks either the two-handers or the off hand. */
static bool make_branches(Search *search, const OdWardrobe *wardrobe, const OdJob *job) {
    OdArena *arena = search->proof.arena;
    const int weapons =
        wardrobe->weapon_slot == OD_NO_SLOT ? 0 : wardrobe->slot[wardrobe->weapon_slot].items;

    search->branch = od_arena_array(arena, OdBranch, 2 * (weapons + 1));
    if (wardrobe->main_slot == OD_NO_SLOT)
        return add_branches(search, wardrobe, job);
    return add_branches(search, od_wardrobe_without(arena, wardrobe, OD_OFF_HAND), job) &&
           add_branches(search, od_wardrobe_without(arena, wardrobe, OD_TWO_HANDS), job);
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

/* Rounded up, so that the figure that is shown is a bound too. */
static OdExact margin_up_to(OdArena *arena, OdExact dps, double ceiling) {
    mpq_ptr top = od_arena_rational(arena), parts = od_arena_rational(arena);
    mpq_set_d(top, ceiling);
    OdExact each = od_ratio(arena, 1, MARGIN_PARTS);
    OdExact gap = od_div(arena, od_sub(arena, od_max(top, dps), dps), each);
    mpz_cdiv_q(mpq_numref(parts), mpq_numref(gap), mpq_denref(gap));
    return od_mul(arena, parts, each);
}

bool od_best_set(OdArena *arena, const OdDps *dps, OdBestSet *best, OdJob *job) {
    const gint64 steps = (gint64)dps->items * STEPS_PER_ITEM;
    return od_best_set_within(arena, dps, CLAMP(steps, FEWEST_STEPS, MOST_STEPS), best, job);
}

bool od_best_set_within(OdArena *arena, const OdDps *dps, gint64 steps, OdBestSet *best,
                        OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdWardrobe *wardrobe = od_wardrobe_new(scratch, dps);
    Search search = {
        .proof = {.arena = scratch,
                  .allowance = {.steps = steps, .job = {.whole = job}},
                  .most_quick_sets = QUICK_PARTIAL_SETS,
                  .last_effort = OD_BOUND_THOROUGH},
        .survey = {.arena = scratch,
                   .allowance = {.steps = MIN(steps, SURVEY_STEPS), .job = {.whole = job}},
                   .most_quick_sets = SURVEY_PARTIAL_SETS,
                   .last_effort = OD_BOUND_CLOSE}};

    *best = (OdBestSet){0};
    if (!make_branches(&search, wardrobe, job))
        return false;
    const bool proven = prove(&search, job);
    const double ceiling = proven ? 0 : ceiling_of_the_rest(&search, job);
    OdItemSet found = best_met(&search);
    if (od_job_cancelled(job) || !prefer_worn(scratch, wardrobe, &found, job))
        return false;

    best->set = od_item_set(arena, wardrobe, found.item, found.items);
    /* A stat that no item changes is still the wardrobe's. */
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        best->set.stats.at[stat] = od_copy(arena, best->set.stats.at[stat]);
    best->margin = proven ? od_whole(arena, 0) : margin_up_to(arena, best->set.dps, ceiling);
    return true;
}
