#include "games/rpg/gear.h"

#include <math.h>

#define MOST_PASSES 30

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
    for (const OdSlot *slot = gear->slot; slot < &gear->slot[gear->slots]; slot++) {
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

OdGear *od_gear_new(OdArena *arena, const OdDps *dps) {
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    OdGear *gear = od_arena_array(arena, OdGear, 1);
    OdSlot **slot_of = od_arena_array(arena, OdSlot *, dps->items);
    OdExact zero = od_whole(arena, 0);
    *gear =
        (OdGear){dps, od_dps_stats(arena, dps), .slot = od_arena_array(arena, OdSlot, dps->items)};

    for (int i = 0; i < dps->items; i++) {
        char *name = g_utf8_casefold(dps->item[i].slot, -1);
        slot_of[i] = g_hash_table_lookup(by_name, name);
        if (!slot_of[i])
            slot_of[i] = &gear->slot[gear->slots++];
        g_hash_table_replace(by_name, name, slot_of[i]);
        slot_of[i]->picks++;
    }
    for (int i = 0; i < dps->items; i++) {
        OdSlot *slot = slot_of[i];
        const OdStats vector = od_item_vector(arena, dps, &dps->item[i]);
        if (!slot->pick) {
            *slot = (OdSlot){od_arena_array(arena, OdPick, slot->picks + 1), 1};
            slot->pick[0] = (OdPick){-1, {{zero, zero, zero, zero}}};
        }
        slot->pick[slot->picks++] = (OdPick){i, vector, od_point_of(vector)};
    }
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
    bool help = od_sign(gear->low.at[OD_STAT_DAMAGE]) >= 0 &&
                mpq_cmp_ui(factor[OD_CRIT], 1, 1) >= 0 && mpq_cmp_ui(factor[OD_MISS], 1, 1) <= 0;
    for (OdSwing swing = 0; swing < OD_HIT; swing++)
        help &= mpq_cmp(factor[OD_MISS], factor[swing]) <= 0;
    return help;
}

static bool is_as_good(const OdPick *a, const OdPick *b) {
    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        const int order = mpq_cmp(a->vector.at[stat], b->vector.at[stat]);
        if (stat == OD_STAT_DAMAGE || stat == OD_STAT_CRIT ? order < 0 : order > 0)
            return false;
    }
    return true;
}

static void drop_dominated(OdSlot *slot) {
    int kept = 0;
    for (int i = 0; i < slot->picks; i++) {
        const OdPick pick = slot->pick[i];
        bool beaten = false;
        for (int j = 0; j < kept && !beaten; j++)
            beaten = is_as_good(&slot->pick[j], &pick);
        if (beaten)
            continue;

        int survivors = 0;
        for (int j = 0; j < kept; j++)
            if (!is_as_good(&pick, &slot->pick[j]))
                slot->pick[survivors++] = slot->pick[j];
        slot->pick[survivors] = pick;
        kept = survivors + 1;
    }
    slot->picks = kept;
}

void od_gear_drop_dominated(OdGear *gear) {
    for (int i = 0; i < gear->slots && stats_always_help(gear); i++)
        drop_dominated(&gear->slot[i]);
}

double od_gear_multiplier(const OdGear *gear, double crit, double miss) {
    double left = 1, multiplier = 0;
    for (OdSwing swing = 0; swing < OD_HIT; swing++) {
        const double asked = swing == OD_MISS   ? miss
                             : swing == OD_CRIT ? crit
                                                : gear->chance[swing];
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
            if (dps > best + 1e-12 * fabs(best)) {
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

OdStats od_gear_good_set(OdArena *arena, const OdGear *gear) {
    int *chosen = od_arena_array(arena, int, gear->slots);
    OdStats stats = gear->base;
    OdPoint point = od_point_of(stats);
    bool improved = true;

    for (int i = 0; i < gear->slots; i++)
        point = od_point_add(point, gear->slot[i].pick[0].point, 1);
    for (int pass = 0; improved && pass < MOST_PASSES; pass++) {
        improved = false;
        for (int a = 0; a < gear->slots; a++)
            for (int b = a + 1; b < gear->slots; b++)
                improved |= improve(gear, a, b, chosen, &point);
    }
    for (int i = 0; i < gear->slots; i++)
        stats = od_stats_add(arena, stats, gear->slot[i].pick[chosen[i]].vector);
    return stats;
}
