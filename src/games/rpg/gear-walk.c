#include "games/rpg/gear-walk.h"

#include "games/rpg/gear-keys.h"

#include <math.h>
#include <stdlib.h>

/* The steps that it takes to look a limb of a key up, to keep a set, and to add a pick exactly. */
enum { LOOKUP_STEPS = 12, KEEP_STEPS = 30, EXACT_STEPS = 400 };
enum { FIRST_BITS = 6, HASH_BITS = 64 };
/* 2^64 over the golden ratio, which spreads evenly spaced keys evenly. */
#define SPREAD G_GUINT64_CONSTANT(0x9E3779B97F4A7C15)

/* How a partial set came about: its pick in one slot, and its index in the layer before. */
typedef struct {
    guint before;
    int pick;
} Trail;

/* The different partial sets after some slots. The table is made here because GHashTable would
 * need a block for each key, and a search spends most of its time in it. */
typedef struct {
    int limbs;
    GArray *keys, *points, *trails;
    guint *place; /* open addressing: 1 + the index of a set, or 0 */
    int bits;     /* it has 2^bits places */
} Layer;

static Layer layer_new(int limbs) {
    return (Layer){.limbs = limbs,
                   .keys = g_array_new(FALSE, FALSE, limbs * sizeof(mp_limb_t)),
                   .points = g_array_new(FALSE, FALSE, sizeof(OdPoint)),
                   .trails = g_array_new(FALSE, FALSE, sizeof(Trail)),
                   .place = g_new0(guint, 1U << FIRST_BITS),
                   .bits = FIRST_BITS};
}

static void layer_clear(Layer *layer) {
    g_array_unref(layer->keys);
    g_array_unref(layer->points);
    g_array_unref(layer->trails);
    g_free(layer->place);
}

static const mp_limb_t *key_of(const Layer *layer, guint set) {
    return &g_array_index(layer->keys, mp_limb_t, (size_t)set * layer->limbs);
}

/* The place that has this key, or else the free one where it belongs. */
static guint *place_of(const Layer *layer, const mp_limb_t *key) {
    guint64 hash = 0;
    for (int i = 0; i < layer->limbs; i++) {
        hash = (hash ^ key[i]) * SPREAD;
        hash = (hash ^ (hash >> (HASH_BITS / 2))) * SPREAD;
    }
    guint at = (guint)(hash >> (HASH_BITS - layer->bits));
    while (layer->place[at] && mpn_cmp(key_of(layer, layer->place[at] - 1), key, layer->limbs) != 0)
        at = (at + 1) & ((1U << layer->bits) - 1);
    return &layer->place[at];
}

static void layer_add(Layer *layer, const mp_limb_t *key, OdPoint point, Trail trail) {
    g_array_append_vals(layer->keys, key, 1);
    g_array_append_val(layer->points, point);
    g_array_append_val(layer->trails, trail);
    *place_of(layer, key) = layer->keys->len;
    if (2 * layer->keys->len < 1U << layer->bits)
        return;
    layer->bits += 2;
    g_free(layer->place);
    layer->place = g_new0(guint, 1U << layer->bits);
    for (guint i = 0; i < layer->keys->len; i++)
        *place_of(layer, key_of(layer, i)) = i + 1;
}

typedef struct {
    int slot;
    double rank;
} Turn;

static int by_rank(const void *first, const void *second) {
    const Turn *a = first, *b = second;
    if (a->rank < b->rank)
        return -1;
    return a->rank > b->rank ? 1 : a->slot - b->slot;
}

/* How far its picks lie apart in each stat, as a share of how far whole sets do; added up. */
static double spread_of(const OdGear *gear, const OdSlot *slot) {
    const OdPoint range = od_point_add(od_point_of(gear->high), od_point_of(gear->low), -1);
    double spread = 0;

    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        double least = INFINITY, most = -INFINITY;
        for (int p = 0; p < slot->picks; p++) {
            least = fmin(least, slot->pick[p].point.at[stat]);
            most = fmax(most, slot->pick[p].point.at[stat]);
        }
        if (range.at[stat] > 0)
            spread += (most - least) / range.at[stat];
    }
    return spread;
}

/* Any order is sound. The slots that settle the most with the fewest picks come first, which leaves
 * the bound less in doubt while the partial sets are still few. */
static const Turn *order_slots(OdArena *arena, const OdGear *gear) {
    Turn *turn = od_arena_array(arena, Turn, gear->slots);
    for (int s = 0; s < gear->slots; s++) {
        const OdSlot *slot = &gear->slot[s];
        const double spread = spread_of(gear, slot);
        turn[s] = (Turn){.slot = s, .rank = spread > 0 ? log(slot->picks) / spread : 0};
    }
    qsort(turn, gear->slots, sizeof(Turn), by_rank);
    return turn;
}

typedef struct {
    const OdGearWalk *walk;
    const OdGear *gear; /* the walk's, sifted */
    OdGearKeys keys;
    const Turn *turn;  /* the slots in the order in which they are filled */
    GPtrArray *trails; /* each layer's */
    int room;          /* for more partial sets */
} Pass;

/* Sets with equal stats have equal futures, so only the first of them goes on. */
static bool extend(Pass *pass, const Layer *from, int s, Layer *to) {
    const OdSlot *slot = &pass->gear->slot[s];
    const int limbs = pass->keys.limbs;
    g_autofree mp_limb_t *key = g_new(mp_limb_t, limbs);

    for (guint i = 0; i < from->keys->len; i++) {
        od_gear_spend(pass->gear, (gint64)slot->picks * (LOOKUP_STEPS + limbs));
        if (od_job_cancelled(pass->walk->job))
            return false;
        for (int p = 0; p < slot->picks; p++) {
            if (pass->room < 0)
                return false;
            mpn_add_n(key, key_of(from, i), &pass->keys.of[s][(size_t)p * limbs], limbs);
            if (*place_of(to, key))
                continue;
            const OdPoint point =
                od_point_add(g_array_index(from->points, OdPoint, i), slot->pick[p].point, 1);
            if (od_gear_bound_is_hopeless(pass->walk->bound, point))
                continue;
            layer_add(to, key, point, (Trail){.before = i, .pick = p});
            od_gear_spend(pass->gear, (gint64)KEEP_STEPS * limbs);
            pass->room--;
        }
    }
    return true;
}

/* The pick in each slot of one of the last layer's sets. */
static const OdPick **picks_of(OdArena *arena, const Pass *pass, guint set) {
    const OdPick **pick = od_arena_array(arena, const OdPick *, pass->gear->slots);
    for (int i = pass->gear->slots - 1; i >= 0; i--) {
        const int s = pass->turn[i].slot;
        const GArray *trails = pass->trails->pdata[i];
        const Trail trail = g_array_index(trails, Trail, set);
        pick[s] = &pass->gear->slot[s].pick[trail.pick];
        set = trail.before;
    }
    return pick;
}

/* Compares the whole sets exactly. False if the job is cancelled. */
static bool keep_best(OdArena *arena, const OdWardrobe *wardrobe, const Pass *pass, guint sets,
                      OdItemSet *best) {
    const OdGear *gear = pass->gear;
    for (guint i = 0; i < sets; i++) {
        od_gear_spend(gear, (gint64)EXACT_STEPS * (gear->slots + 1) * pass->keys.limbs);
        if (od_job_cancelled(pass->walk->job))
            return false;
        g_autoptr(OdArena) scratch = od_arena_new();
        const OdPick **pick = picks_of(scratch, pass, i);
        OdStats stats = gear->base;
        for (int s = 0; s < gear->slots; s++)
            stats = od_stats_add(scratch, stats, pick[s]->vector);
        if (!best->dps || mpq_cmp(od_dps_value(scratch, gear->dps, stats), best->dps) > 0)
            *best = od_set_of_picks(arena, wardrobe, pick);
    }
    return true;
}

bool od_gear_walk(OdArena *arena, const OdWardrobe *wardrobe, const OdGearWalk *walk,
                  OdItemSet *best) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GPtrArray) trails = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Pass pass = {.walk = walk,
                 .gear = od_gear_bound_sift(scratch, walk->bound, walk->gear, walk->job),
                 .trails = trails,
                 .room = walk->most_sets};
    if (!pass.gear)
        return true;
    if (!od_gear_keys(scratch, pass.gear, &pass.keys, walk->job))
        return false;

    pass.turn = order_slots(scratch, pass.gear);
    Layer layer = layer_new(pass.keys.limbs);
    bool finished = true;
    layer_add(&layer, od_arena_array(scratch, mp_limb_t, layer.limbs), od_point_of(pass.gear->base),
              (Trail){0});
    for (int i = 0; finished && layer.keys->len > 0 && i < pass.gear->slots; i++) {
        const int s = pass.turn[i].slot;
        Layer next = layer_new(layer.limbs);
        od_gear_bound_close_slot(walk->bound, &walk->gear->slot[s]);
        finished = extend(&pass, &layer, s, &next);
        g_ptr_array_add(trails, g_array_ref(next.trails));
        layer_clear(&layer);
        layer = next;
    }
    finished = finished && keep_best(arena, wardrobe, &pass, layer.keys->len, best);
    layer_clear(&layer);
    return finished;
}
