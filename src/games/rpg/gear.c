#include "games/rpg/gear.h"

#include <math.h>

#define MOST_PASSES 30
/* The steps that it takes to find a DPS in doubles. */
#define DPS_STEPS 8
/* With more picks than this, work that compares every two of them would cost more than it saves. */
#define MANY_PICKS 2000
/* A gain of less than this share of the DPS may be rounding. */
#define LEAST_GAIN 1e-12

OdPoint od_point_of(OdStats stats) {
    OdPoint point;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        point.at[stat] = mpq_get_d(stats.at[stat]);
    return point;
}

void od_gear_find_range(OdArena *arena, OdGear *gear) {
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

static OdStats vector_of(OdArena *arena, const OdDps *dps, const OdCandidate *candidate,
                         OdExact ratio) {
    return od_vector_at_ratio(arena, dps, candidate->vector, dps->item[candidate->item].ap, ratio);
}

/* Its first pick is to stay empty. */
static OdSlot item_slot(OdArena *arena, const OdDps *dps, const OdCandidates *items,
                        OdExact ratio) {
    OdSlot slot = {.pick = od_arena_array(arena, OdPick, items->candidates + 1)};
    add_pick(&slot, OD_NO_ITEM, OD_NO_ITEM, od_stats_zero(arena));
    for (int i = 0; i < items->candidates; i++)
        add_pick(&slot, items->candidate[i].item, OD_NO_ITEM,
                 vector_of(arena, dps, &items->candidate[i], ratio));
    return slot;
}

/* The base has the first weapon's damage, so each pick adds what its own has over that. */
static OdSlot weapon_slot(OdArena *arena, const OdDps *dps, const OdCandidates *weapons,
                          OdExact ratio) {
    OdSlot slot = {.pick = od_arena_array(arena, OdPick, weapons->candidates)};
    OdExact first = dps->item[weapons->candidate[0].item].weapon_damage;

    for (int i = 0; i < weapons->candidates; i++) {
        const OdCandidate *weapon = &weapons->candidate[i];
        OdStats vector = vector_of(arena, dps, weapon, ratio);
        OdExact more = od_sub(arena, dps->item[weapon->item].weapon_damage, first);
        vector.at[OD_STAT_DAMAGE] = od_add(arena, vector.at[OD_STAT_DAMAGE], more);
        add_pick(&slot, weapon->item, OD_NO_ITEM, vector);
    }
    return slot;
}

int od_gear_picks(const OdGear *gear) {
    int picks = 0;
    for (int s = 0; s < gear->slots; s++)
        picks += gear->slot[s].picks;
    return picks;
}

double od_gear_picks_needed(const OdShortlist *list) {
    double picks = 0;
    for (int s = 0; s < list->wardrobe->slots; s++) {
        const double items = list->slot[s].candidates;
        if (s == list->wardrobe->weapon_slot) {
            picks += items;
        } else {
            const double pairs = list->wardrobe->slot[s].holds > 1 ? items * (items - 1) / 2 : 0;
            picks += list->groups * (1 + items + pairs);
        }
    }
    return picks;
}

OdGear *od_gear_new(OdArena *arena, const OdShortlist *list, int group) {
    const OdWardrobe *wardrobe = list->wardrobe;
    const OdDps *dps = wardrobe->dps;
    const OdCandidates *weapons = &list->group[group];
    const int first = weapons->candidates > 0 ? weapons->candidate[0].item : OD_NO_ITEM;
    OdExact ratio = od_weapon_ratio(arena, wardrobe, first);
    OdGear *gear = od_arena_array(arena, OdGear, 1);

    *gear = (OdGear){.dps = dps,
                     .base = od_armed_stats(arena, wardrobe, first),
                     .slot = od_arena_array(arena, OdSlot, wardrobe->slots),
                     .slots = wardrobe->slots};
    for (int s = 0; s < gear->slots; s++) {
        if (s != wardrobe->weapon_slot)
            gear->slot[s] = item_slot(arena, dps, &list->slot[s], ratio);
        else if (first == OD_NO_ITEM)
            gear->slot[s] = item_slot(arena, dps, weapons, ratio);
        else
            gear->slot[s] = weapon_slot(arena, dps, weapons, ratio);
        if (wardrobe->slot[s].holds > 1)
            add_pairs(arena, &gear->slot[s]);
    }
    for (OdSwing swing = 0; swing < OD_HIT; swing++) {
        gear->chance[swing] = mpq_get_d(dps->percent[swing]) / 100;
        gear->factor[swing] = mpq_get_d(dps->factor[swing]);
    }
    od_gear_find_range(arena, gear);
    return gear;
}

/* Rounding keeps the order of numbers, so the points settle most cases, and sooner. */
static bool is_as_good(const OdPick *a, const OdPick *b) {
    const double *own = a->point.at, *other = b->point.at;
    if (own[OD_STAT_DAMAGE] < other[OD_STAT_DAMAGE] || own[OD_STAT_CRIT] < other[OD_STAT_CRIT] ||
        own[OD_STAT_MISS] > other[OD_STAT_MISS] || own[OD_STAT_HASTE] < other[OD_STAT_HASTE])
        return false;
    return od_stats_are_as_good(&a->vector, &b->vector);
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
        if (slot->picks < MANY_PICKS && !od_job_cancelled(job)) {
            if (any_is_as_good(slot, &pick))
                continue;
            drop_beaten_by(slot, &pick);
        }
        slot->pick[slot->picks] = pick;
        slot->picks++;
    }
}

void od_gear_drop_dominated(OdGear *gear, const OdJob *job) {
    if (!od_stats_always_help(gear->dps))
        return;
    for (int i = 0; i < gear->slots; i++) {
        const gint64 offered = gear->slot[i].picks;
        drop_dominated(&gear->slot[i], job);
        od_gear_spend(gear, offered * MIN(gear->slot[i].picks, MANY_PICKS));
    }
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
           point.at[OD_STAT_DAMAGE] * (1 + point.at[OD_STAT_HASTE]) / point.at[OD_STAT_SPEED];
}

/* Tries every pair of picks for two different slots. */
static bool improve(const OdGear *gear, int a, int b, int *chosen, OdPoint *point) {
    const OdSlot *first = &gear->slot[a], *second = &gear->slot[b];
    const OdPoint rest = od_point_add(od_point_add(*point, first->pick[chosen[a]].point, -1),
                                      second->pick[chosen[b]].point, -1);
    double best = dps_at(gear, *point);
    bool improved = false;

    od_gear_spend(gear, (gint64)first->picks * second->picks * DPS_STEPS);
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

/* Tries every pick for one slot. */
static bool improve_slot(const OdGear *gear, int s, int *chosen, OdPoint *point) {
    const OdSlot *slot = &gear->slot[s];
    const OdPoint rest = od_point_add(*point, slot->pick[chosen[s]].point, -1);
    double best = dps_at(gear, *point);
    bool improved = false;

    od_gear_spend(gear, (gint64)slot->picks * DPS_STEPS);
    for (int i = 0; i < slot->picks; i++) {
        const OdPoint tried = od_point_add(rest, slot->pick[i].point, 1);
        const double dps = dps_at(gear, tried);
        if (dps > best + LEAST_GAIN * fabs(best)) {
            best = dps;
            *point = tried;
            chosen[s] = i;
            improved = true;
        }
    }
    return improved;
}

/* One pass over every slot or, if that changes nothing and is not too much work, over every two.
 * False if it changed nothing, or the job is cancelled. */
static bool improve_all(const OdGear *gear, bool thorough, int *chosen, OdPoint *point,
                        const OdJob *job) {
    bool improved = false;

    for (int s = 0; s < gear->slots; s++) {
        if (od_job_cancelled(job))
            return false;
        if (improve_slot(gear, s, chosen, point))
            improved = true;
    }
    if (improved || !thorough || od_gear_picks(gear) > MANY_PICKS)
        return improved;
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

OdGearSet od_gear_good_set(OdArena *arena, const OdGear *gear, bool thorough, const OdJob *job) {
    int *chosen = od_arena_array(arena, int, gear->slots);
    OdGearSet set = {.stats = gear->base,
                     .pick = od_arena_array(arena, const OdPick *, gear->slots)};
    OdPoint point = od_point_of(gear->base);

    for (int i = 0; i < gear->slots; i++)
        point = od_point_add(point, gear->slot[i].pick[0].point, 1);
    for (int pass = 0; pass < MOST_PASSES; pass++)
        if (!improve_all(gear, thorough, chosen, &point, job))
            break;
    for (int i = 0; i < gear->slots; i++) {
        set.pick[i] = &gear->slot[i].pick[chosen[i]];
        set.stats = od_stats_add(arena, set.stats, set.pick[i]->vector);
    }
    return set;
}

OdItemSet od_set_of_picks(OdArena *arena, const OdWardrobe *wardrobe, const OdPick **pick) {
    int *item = od_arena_array(arena, int, OD_MOST_HELD * wardrobe->slots);
    int items = 0;

    for (int s = 0; s < wardrobe->slots; s++) {
        const int picked[OD_MOST_HELD] = {pick[s]->item, pick[s]->second};
        for (int i = 0; i < OD_MOST_HELD; i++) {
            if (picked[i] != OD_NO_ITEM) {
                item[items] = picked[i];
                items++;
            }
        }
    }
    return od_item_set(arena, wardrobe, item, items);
}
