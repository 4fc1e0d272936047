#include "games/rpg/best-set.h"

#include "games/rpg/gear-bound.h"

#include <math.h>
#include <stdlib.h>

/* A search that outgrows this starts again with a thorough bound. */
#define QUICK_PARTIAL_SETS 5000
/* How far below the ceiling the first goal is, as a share of the way down to the known set. */
#define FIRST_DROP 0.001
#define DROP_GROWTH 1.25

/* How a partial set came about: its pick in one slot, and the set before that slot. */
typedef struct Trail {
    const struct Trail *before;
    int item, second;
} Trail;

typedef struct {
    OdStats stats;
    OdPoint point;
    const Trail *trail;
} Partial;

/* The different partial sets after some slots. They are in the layer's own arena. */
typedef struct {
    OdArena *arena;
    GPtrArray *sets;
} Layer;

static Layer layer_new(void) {
    OdArena *arena = od_arena_new();
    GPtrArray *sets = od_arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    return (Layer){.arena = arena, .sets = sets};
}

static guint hash_partial(gconstpointer data) {
    enum { LARGE_PRIME = 1000003, SMALL_PRIME = 8191 };
    const Partial *partial = data;
    gulong hash = 0;
    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        hash = hash * LARGE_PRIME + mpz_get_ui(mpq_numref(partial->stats.at[stat]));
        hash = hash * SMALL_PRIME + mpz_get_ui(mpq_denref(partial->stats.at[stat]));
    }
    return (guint)(hash % G_MAXINT);
}

static gboolean same_stats(gconstpointer first, gconstpointer second) {
    const Partial *a = first, *b = second;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        if (!mpq_equal(a->stats.at[stat], b->stats.at[stat]))
            return FALSE;
    return TRUE;
}

typedef struct {
    OdArena *arena; /* outlives the layers */
    const OdWardrobe *wardrobe;
    const OdGear *gear;
    OdGearBound *bound;
    OdJob *job;
    int survivors, limit;
} Search;

/* Sets with equal stats have equal futures, so only the first of them goes on. */
static bool extend(Search *search, const Layer *from, const OdSlot *slot, const Layer *to) {
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_partial, same_stats);
    mpq_ptr sum[OD_STATS];
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        sum[stat] = od_arena_rational(to->arena);

    for (guint i = 0; i < from->sets->len; i++) {
        const Partial *partial = from->sets->pdata[i];
        for (int p = 0; p < slot->picks; p++) {
            if (search->survivors > search->limit || od_job_cancelled(search->job))
                return false;
            const OdPick *pick = &slot->pick[p];
            Partial next = {.point = od_point_add(partial->point, pick->point, 1)};
            if (od_gear_bound_is_hopeless(search->bound, next.point))
                continue;
            for (OdStat stat = 0; stat < OD_STATS; stat++) {
                mpq_add(sum[stat], partial->stats.at[stat], pick->vector.at[stat]);
                next.stats.at[stat] = sum[stat];
            }
            if (g_hash_table_contains(seen, &next))
                continue;

            Trail *trail = od_arena_array(search->arena, Trail, 1);
            Partial *kept = od_arena_array(to->arena, Partial, 1);
            *trail = (Trail){.before = partial->trail, .item = pick->item, .second = pick->second};
            *kept = (Partial){.point = next.point, .trail = trail};
            for (OdStat stat = 0; stat < OD_STATS; stat++)
                kept->stats.at[stat] = od_copy(to->arena, sum[stat]);
            g_hash_table_add(seen, kept);
            g_ptr_array_add(to->sets, kept);
            search->survivors++;
        }
    }
    return true;
}

/* Leaves its DPS in `highest`. NULL if the job is cancelled. */
static const Partial *best_of(const OdDps *dps, const Layer *layer, mpq_ptr highest,
                              const OdJob *job) {
    const Partial *best = layer->sets->pdata[0];
    for (guint i = 0; i < layer->sets->len; i++) {
        if (od_job_cancelled(job))
            return NULL;
        g_autoptr(OdArena) scratch = od_arena_new();
        const Partial *set = layer->sets->pdata[i];
        OdExact value = od_dps_value(scratch, dps, set->stats);
        if (i == 0 || mpq_cmp(value, highest) > 0) {
            mpq_set(highest, value);
            best = set;
        }
    }
    return best;
}

static OdItemSet set_along(OdArena *arena, const OdWardrobe *wardrobe, const Trail *trail) {
    const int room = OD_MOST_HELD * wardrobe->slots;
    int *item = od_arena_array(arena, int, room);
    int first = room;

    for (; trail; trail = trail->before) {
        const int picked[OD_MOST_HELD] = {trail->second, trail->item};
        for (int i = 0; i < OD_MOST_HELD; i++) {
            if (picked[i] != OD_NO_ITEM) {
                first--;
                item[first] = picked[i];
            }
        }
    }
    return od_item_set(arena, wardrobe, &item[first], room - first);
}

/* Puts the best set that the bound lets through in `best`, if it beats what is there. False past
 * the limit or if cancelled. */
static bool search_slots(OdArena *arena, Search *search, OdItemSet *best) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdGear *gear = od_gear_bound_sift(scratch, search->bound, search->gear, search->job);
    if (!gear)
        return true;

    Partial bare = {.stats = gear->base, .point = od_point_of(gear->base)};
    Layer layer = layer_new();
    bool finished = true;

    g_ptr_array_add(layer.sets, &bare);
    for (int i = 0; finished && layer.sets->len > 0 && i < gear->slots; i++) {
        const Layer next = layer_new();
        od_gear_bound_close_slot(search->bound, &search->gear->slot[i]);
        finished = od_job_advance(search->job, i, gear->slots) &&
                   extend(search, &layer, &gear->slot[i], &next);
        od_arena_free(layer.arena);
        layer = next;
    }
    if (finished && layer.sets->len > 0) {
        mpq_ptr highest = od_arena_rational(arena);
        const Partial *winner = best_of(gear->dps, &layer, highest, search->job);
        finished = winner != NULL;
        if (finished && (!best->dps || mpq_cmp(highest, best->dps) > 0))
            *best = set_along(arena, search->wardrobe, winner->trail);
    }
    od_arena_free(layer.arena);
    return finished;
}

/* A high goal prunes hard, and a search sees every set that reaches its goal. So the goal falls
 * from the ceiling until some set does reach it; the best of those is the best of all. */
static bool search_from_above(OdArena *arena, Search *search, double reached, OdItemSet *best) {
    const double ceiling = MAX(reached, od_gear_bound_ceiling(search->bound));
    double drop = (ceiling - reached) * FIRST_DROP, goal;
    do {
        goal = MAX(reached, ceiling - drop);
        drop *= DROP_GROWTH;
        od_gear_bound_aim(search->bound, goal);
        if (!search_slots(arena, search, best))
            return false;
        if (best->dps)
            reached = MAX(reached, mpq_get_d(best->dps));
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
static Branch *make_branches(OdArena *arena, const OdShortlist *list, const OdJob *job) {
    Branch *branch = od_arena_array(arena, Branch, list->groups);
    for (int i = 0; i < list->groups; i++) {
        if (od_job_cancelled(job))
            return NULL;
        OdGear *gear = od_gear_new(arena, list, i);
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
    OdJob *job = search->job;
    OdStats known = od_gear_good_set(scratch, gear, false, job);
    double goal = highest_of(scratch, gear, known, best->dps ? mpq_get_d(best->dps) : -INFINITY);

    gear = narrow(scratch, gear, known, goal, job);
    if (!gear)
        return true;
    od_gear_drop_dominated(gear, job);
    known = od_gear_good_set(scratch, gear, true, job);
    goal = highest_of(scratch, gear, known, goal);
    search->gear = narrow(scratch, gear, known, goal, job);
    if (!search->gear)
        return true;

    search->bound = od_gear_bound_new(scratch, search->gear, known, goal, OD_BOUND_QUICK, job);
    search->limit = MIN(search->survivors + QUICK_PARTIAL_SETS, OD_MAX_PARTIAL_SETS);
    if (search_slots(arena, search, best))
        return true;
    if (od_job_cancelled(job))
        return false;

    od_gear_bound_aim(search->bound, goal);
    search->gear = od_gear_bound_sift(scratch, search->bound, search->gear, job);
    if (!search->gear)
        return true;
    search->bound = od_gear_bound_new(scratch, search->gear, known, goal, OD_BOUND_THOROUGH, job);
    search->limit = OD_MAX_PARTIAL_SETS;
    return search_from_above(arena, search, goal, best);
}

/* Puts a worn item back in a free place, or in that of a new item, if the DPS stays the same. */
static void put_back(OdArena *arena, const OdWardrobe *wardrobe, int worn, OdItemSet *set) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int slot = wardrobe->slot_of[worn];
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

bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdWardrobe *wardrobe = od_wardrobe_new(scratch, dps);
    const OdShortlist *list = od_shortlist_new(scratch, wardrobe, job);
    OdItemSet found = {0};
    int survivors = 0;

    *best = found;
    if (od_gear_picks_needed(list) > OD_MAX_PARTIAL_SETS)
        return false;
    const Branch *branch = make_branches(scratch, list, job);
    if (!branch)
        return false;
    for (int i = 0; i < list->groups; i++) {
        g_autoptr(OdArena) own = od_arena_new();
        Search search = {.arena = own, .wardrobe = wardrobe, .job = job, .survivors = survivors};
        if (!search_gear(scratch, &search, branch[i].gear, &found))
            return false;
        survivors = search.survivors;
    }
    if (!prefer_worn(scratch, wardrobe, &found, job))
        return false;
    *best = od_item_set(arena, wardrobe, found.item, found.items);
    /* A stat that no item changes is still the wardrobe's. */
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        best->stats.at[stat] = od_copy(arena, best->stats.at[stat]);
    return true;
}
