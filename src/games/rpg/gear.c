#include "games/rpg/gear.h"

#include <math.h>

#define MOST_PASSES 30
/* A gain of less than this share of the DPS may be rounding. */
#define LEAST_GAIN 1e-12

OdPoint od_point_of(OdStats stats) {
    OdPoint point;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        point.at[stat] = mpq_get_d(stats.at[stat]);
    return point;
}

OdPoint od_point_add(OdPoint a, OdPoint b, double times) {
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        a.at[stat] += times * b.at[stat];
    return a;
}

static void find_range(OdArena *arena, OdGear *gear) {
    gear->low = gear->high = gear->base;
    for (int s = 0; s < gear->slots; s++) {
        const OdSlot *slot = &gear->slot[s];
        OdStats least = slot->pick[0].vector, most = least;
        for (int i = 1; i < slot->picks; i++) {
            for (OdStat stat = 0; stat < OD_STATS; stat++) {
                least.at[stat] = od_min(least.at[stat], slot->pick[i].vector.at[stat]);
                most.at[stat] = od_max(most.at[stat], slot->pick[i].vector.at[stat]);
            }
        }
        gear->low = od_stats_add(arena, gear->low, least);
        gear->high = od_stats_add(arena, gear->high, most);
    }
}

static void add_pick(OdSlot *slot, int item, int second, OdStats vector) {
    slot->pick[slot->picks] =
        (OdPick){.item = item, .second = second, .vector = vector, .point = od_point_of(vector)};
    slot->picks++;
}

bool od_item_is_paired(const OdItem *item) {
    return !od_item_is_weapon(item) && g_str_has_suffix(item->slot, OD_HOLDS_TWO);
}

/* Follows the slot's single items with each pair of them. */
static void add_pairs(OdArena *arena, OdSlot *slot) {
    const OdPick *single = slot->pick;
    const int singles = slot->picks;

    slot->pick = od_arena_array(arena, OdPick, singles + (singles - 1) * (singles - 2) / 2);
    for (int i = 0; i < singles; i++)
        slot->pick[i] = single[i];
    for (int a = 1; a < singles; a++)
        for (int b = a + 1; b < singles; b++)
            add_pick(slot, single[a].item, single[b].item,
                     od_stats_add(arena, single[a].vector, single[b].vector));
}

/* Slots come in the order in which the items name them. Each one's first pick is to stay empty. */
static void fill_slots(OdArena *arena, OdGear *gear) {
    const OdDps *dps = gear->dps;
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int *slot_of = od_arena_array(arena, int, dps->items);
    int *items_in = od_arena_array(arena, int, dps->items);
    OdExact zero = od_whole(arena, 0);
    OdStats nothing;

    for (OdStat stat = 0; stat < OD_STATS; stat++)
        nothing.at[stat] = zero;
    for (int i = 0; i < dps->items; i++) {
        g_autofree char *name = od_item_is_weapon(&dps->item[i])
                                    ? g_strdup("weapon")
                                    : g_utf8_casefold(dps->item[i].slot, -1);
        if (!g_hash_table_contains(by_name, name)) {
            g_hash_table_insert(by_name, g_strdup(name), GINT_TO_POINTER(gear->slots));
            gear->slots++;
        }
        slot_of[i] = GPOINTER_TO_INT(g_hash_table_lookup(by_name, name));
        items_in[slot_of[i]]++;
    }
    gear->slot = od_arena_array(arena, OdSlot, gear->slots);
    for (int s = 0; s < gear->slots; s++) {
        gear->slot[s].pick = od_arena_array(arena, OdPick, items_in[s] + 1);
        add_pick(&gear->slot[s], OD_NO_ITEM, OD_NO_ITEM, nothing);
    }
    for (int i = 0; i < dps->items; i++)
        add_pick(&gear->slot[slot_of[i]], i, OD_NO_ITEM, od_item_vector(arena, dps, &dps->item[i]));
    for (int s = 0; s < gear->slots; s++)
        if (od_item_is_paired(&dps->item[gear->slot[s].pick[1].item]))
            add_pairs(arena, &gear->slot[s]);
}

OdGear *od_gear_new(OdArena *arena, const OdDps *dps) {
    OdGear *gear = od_arena_array(arena, OdGear, 1);
    *gear = (OdGear){.dps = dps, .base = od_dps_stats(arena, dps)};
    fill_slots(arena, gear);
    for (OdSwing swing = 0; swing < OD_HIT; swing++) {
        gear->chance[swing] = mpq_get_d(dps->percent[swing]) / 100;
        gear->factor[swing] = mpq_get_d(dps->factor[swing]);
    }
    find_range(arena, gear);
    return gear;
}

/* Whether more damage and crit, and less miss and time, never hurt. Odd factors can undo that. */
static bool stats_always_help(const OdGear *gear) {
    const OdExact *factor = gear->dps->factor;
    if (od_sign(gear->low.at[OD_STAT_DAMAGE]) < 0)
        return false;
    /* A crit must do at least as much as a plain hit, and a miss no more than anything else. */
    if (mpq_cmp_ui(factor[OD_CRIT], 1, 1) < 0 || mpq_cmp_ui(factor[OD_MISS], 1, 1) > 0)
        return false;
    for (OdSwing swing = 0; swing < OD_HIT; swing++)
        if (mpq_cmp(factor[OD_MISS], factor[swing]) > 0)
            return false;
    return true;
}

static bool is_as_good(const OdPick *a, const OdPick *b) {
    const OdExact *own = a->vector.at, *other = b->vector.at;
    _Static_assert(OD_STATS == 5, "every stat must be compared");
    return mpq_cmp(own[OD_STAT_DAMAGE], other[OD_STAT_DAMAGE]) >= 0 &&
           mpq_cmp(own[OD_STAT_CRIT], other[OD_STAT_CRIT]) >= 0 &&
           mpq_cmp(own[OD_STAT_MISS], other[OD_STAT_MISS]) <= 0 &&
           mpq_cmp(own[OD_STAT_SPEED], other[OD_STAT_SPEED]) <= 0;
}

static bool any_is_as_good(const OdSlot *slot, const OdPick *pick) {
    for (int i = 0; i < slot->picks; i++)
        if (is_as_good(&slot->pick[i], pick))
            return true;
    return false;
}

static void drop_beaten_by(OdSlot *slot, const OdPick *pick) {
    int kept = 0;
    for (int i = 0; i < slot->picks; i++) {
        if (!is_as_good(pick, &slot->pick[i])) {
            slot->pick[kept] = slot->pick[i];
            kept++;
        }
    }
    slot->picks = kept;
}

/* Empties the slot, and offers it each of its picks again. */
static void drop_dominated(OdSlot *slot, const OdJob *job) {
    const int offered = slot->picks;
    slot->picks = 0;
    for (int i = 0; i < offered; i++) {
        const OdPick pick = slot->pick[i];
        if (!od_job_cancelled(job)) {
            if (any_is_as_good(slot, &pick))
                continue;
            drop_beaten_by(slot, &pick);
        }
        slot->pick[slot->picks] = pick;
        slot->picks++;
    }
}

void od_gear_drop_dominated(OdGear *gear, const OdJob *job) {
    if (!stats_always_help(gear))
        return;
    for (int i = 0; i < gear->slots; i++)
        drop_dominated(&gear->slot[i], job);
}

double od_gear_multiplier(const OdGear *gear, double crit, double miss) {
    double left = 1, multiplier = 0;
    for (OdSwing swing = 0; swing < OD_HIT; swing++) {
        double asked = gear->chance[swing];
        if (swing == OD_MISS)
            asked = miss;
        else if (swing == OD_CRIT)
            asked = crit;
        const double chance = CLAMP(asked, 0, left);
        multiplier += chance * gear->factor[swing];
        left -= chance;
    }
    return multiplier + left;
}

static double dps_at(const OdGear *gear, OdPoint point) {
    return od_gear_multiplier(gear, point.at[OD_STAT_CRIT], point.at[OD_STAT_MISS]) *
           point.at[OD_STAT_DAMAGE] / point.at[OD_STAT_SPEED];
}

/* Tries every pair of picks for two different slots. */
static bool improve(const OdGear *gear, int a, int b, int *chosen, OdPoint *point) {
    const OdSlot *first = &gear->slot[a], *second = &gear->slot[b];
    const OdPoint rest = od_point_add(od_point_add(*point, first->pick[chosen[a]].point, -1),
                                      second->pick[chosen[b]].point, -1);
    double best = dps_at(gear, *point);
    bool improved = false;

    for (int i = 0; i < first->picks; i++) {
        for (int j = 0; j < second->picks; j++) {
            const OdPoint tried =
                od_point_add(od_point_add(rest, first->pick[i].point, 1), second->pick[j].point, 1);
            const double dps = dps_at(gear, tried);
            if (dps > best + LEAST_GAIN * fabs(best)) {
                best = dps;
                *point = tried;
                chosen[a] = i;
                chosen[b] = j;
                improved = true;
            }
        }
    }
    return improved;
}

/* One pass over every pair of slots. False if it changed nothing, or the job is cancelled. */
static bool improve_all(const OdGear *gear, int *chosen, OdPoint *point, const OdJob *job) {
    bool improved = false;
    for (int a = 0; a < gear->slots; a++) {
        for (int b = a + 1; b < gear->slots; b++) {
            if (od_job_cancelled(job))
                return false;
            if (improve(gear, a, b, chosen, point))
                improved = true;
        }
    }
    return improved;
}

OdStats od_gear_good_set(OdArena *arena, const OdGear *gear, const OdJob *job) {
    int *chosen = od_arena_array(arena, int, gear->slots);
    OdStats stats = gear->base;
    OdPoint point = od_point_of(stats);

    for (int i = 0; i < gear->slots; i++)
        point = od_point_add(point, gear->slot[i].pick[0].point, 1);
    for (int pass = 0; pass < MOST_PASSES; pass++)
        if (!improve_all(gear, chosen, &point, job))
            break;
    for (int i = 0; i < gear->slots; i++)
        stats = od_stats_add(arena, stats, gear->slot[i].pick[chosen[i]].vector);
    return stats;
}
