#include "games/rpg/best-set.h"

#include "games/rpg/gear-bound.h"

/* A search that outgrows this starts again with a thorough bound. */
#define QUICK_PARTIAL_SETS 10000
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

    od_gear_bound_close_slot(search->bound, slot);
    for (guint i = 0; i < from->sets->len; i++) {
        const Partial *partial = from->sets->pdata[i];
        for (int p = 0; p < slot->picks; p++) {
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
        if (search->survivors > search->limit || od_job_cancelled(search->job))
            return false;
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

static OdItemSet empty_set(OdArena *arena, const OdDps *dps) {
    return (OdItemSet){.stats = od_dps_stats(arena, dps),
                       .item = od_arena_array(arena, int, dps->items)};
}

static void wear(OdArena *arena, const OdDps *dps, OdItemSet *set, int item) {
    if (item == OD_NO_ITEM)
        return;
    set->item[set->items] = item;
    set->items++;
    set->stats = od_stats_add(arena, set->stats, od_item_vector(arena, dps, &dps->item[item]));
}

static OdItemSet set_along(OdArena *arena, const OdDps *dps, const Trail *trail) {
    if (!trail)
        return empty_set(arena, dps);
    OdItemSet set = set_along(arena, dps, trail->before);
    wear(arena, dps, &set, trail->item);
    wear(arena, dps, &set, trail->second);
    return set;
}

/* Puts the best set that the bound lets through in `best`, if there is one. False past the limit or
 * if cancelled. */
static bool search_slots(OdArena *arena, Search *search, OdItemSet *best) {
    const OdGear *gear = search->gear;
    Partial bare = {.stats = gear->base, .point = od_point_of(gear->base)};
    Layer layer = layer_new();
    bool finished = true;

    g_ptr_array_add(layer.sets, &bare);
    for (int i = 0; finished && layer.sets->len > 0 && i < gear->slots; i++) {
        const Layer next = layer_new();
        finished = od_job_advance(search->job, i, gear->slots) &&
                   extend(search, &layer, &gear->slot[i], &next);
        od_arena_free(layer.arena);
        layer = next;
    }
    if (finished && layer.sets->len > 0) {
        mpq_ptr highest = od_arena_rational(arena);
        const Partial *winner = best_of(gear->dps, &layer, highest, search->job);
        finished = winner != NULL;
        if (finished) {
            *best = set_along(arena, gear->dps, winner->trail);
            best->dps = highest;
        }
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

/* On a cancelled job each step hurries to a weak but sound result, and the search then stops. */
bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdGear *gear = od_gear_new(scratch, dps);
    od_gear_drop_dominated(gear, job);

    const OdStats known = od_gear_good_set(scratch, gear, job);
    Search search = {.arena = scratch,
                     .gear = gear,
                     .bound = od_gear_bound_new(scratch, gear, known, false, job),
                     .job = job,
                     .limit = QUICK_PARTIAL_SETS};
    *best = (OdItemSet){0};
    if (search_slots(arena, &search, best))
        return true;
    if (od_job_cancelled(job))
        return false;

    search.bound = od_gear_bound_new(scratch, gear, known, true, job);
    search.limit = OD_MAX_PARTIAL_SETS;
    return search_from_above(arena, &search, mpq_get_d(od_dps_value(scratch, dps, known)), best);
}
