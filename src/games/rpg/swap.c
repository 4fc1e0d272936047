#include "games/rpg/swap.h"

/* A new weapon also changes what the attack power of everything else is worth. */
static OdStats stats_after(OdArena *arena, const OdWardrobe *wardrobe, int on, int off) {
    const OdDps *dps = wardrobe->dps;
    const OdItem *item = &dps->item[on];
    if (item->worn)
        return wardrobe->now;

    OdStats stats = od_stats_add(arena, wardrobe->now, od_item_vector(arena, dps, item));
    if (off != OD_NO_ITEM)
        stats = od_stats_sub(arena, stats, od_item_vector(arena, dps, &dps->item[off]));
    if (!od_item_is_weapon(item))
        return stats;

    OdExact ap = od_add(arena, wardrobe->worn_ap, item->ap);
    if (off != OD_NO_ITEM)
        ap = od_sub(arena, ap, dps->item[off].ap);
    const OdStats from_items = od_stats_sub(arena, stats, wardrobe->stripped);
    return od_stats_add(
        arena, od_armed_stats(arena, wardrobe, on),
        od_vector_at_ratio(arena, dps, from_items, ap, od_weapon_ratio(arena, wardrobe, on)));
}

static OdSwap swap_for(OdArena *arena, const OdWardrobe *wardrobe, int on, int off) {
    OdSwap swap = {.off = off, .stats = stats_after(arena, wardrobe, on, off)};
    swap.vector = od_stats_sub(arena, swap.stats, wardrobe->now);
    swap.dps = od_dps_value(arena, wardrobe->dps, swap.stats);
    swap.estimate = od_stats_dot(arena, swap.vector, wardrobe->gradient);
    swap.gain = od_sub(arena, swap.dps, wardrobe->dps_now);
    return swap;
}

OdSwap od_swap(OdArena *arena, const OdWardrobe *wardrobe, int item) {
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[item]];
    if (wardrobe->dps->item[item].worn || slot->wearing < slot->holds)
        return swap_for(arena, wardrobe, item, OD_NO_ITEM);

    OdSwap best = swap_for(arena, wardrobe, item, slot->worn[0]);
    for (int i = 1; i < slot->wearing; i++) {
        const OdSwap other = swap_for(arena, wardrobe, item, slot->worn[i]);
        if (mpq_cmp(other.dps, best.dps) > 0)
            best = other;
    }
    return best;
}

/* What the item would be worth if the character had this base damage. */
static OdExact worth_at(OdArena *arena, const OdWardrobe *wardrobe, int item, OdExact damage,
                        bool by_estimate) {
    OdWardrobe other = *wardrobe;
    OdExact rise = od_sub(arena, damage, wardrobe->now.at[OD_STAT_DAMAGE]);
    other.now.at[OD_STAT_DAMAGE] = damage;
    other.stripped.at[OD_STAT_DAMAGE] = od_add(arena, other.stripped.at[OD_STAT_DAMAGE], rise);
    other.dps_now = od_dps_value(arena, other.dps, other.now);
    other.gradient = od_dps_gradient_at(arena, other.dps, damage);

    const OdSwap swap = swap_for(arena, &other, item, od_swap(arena, wardrobe, item).off);
    return by_estimate ? swap.estimate : swap.gain;
}

OdExact od_dps_break_even(OdArena *arena, const OdDps *dps, const OdItem *a, const OdItem *b,
                          bool by_estimate) {
    const OdWardrobe *wardrobe = od_wardrobe_new(arena, dps);
    const int first = (int)(a - dps->item), second = (int)(b - dps->item);
    /* The lead is a straight line in the base damage, so two points fix it. */
    OdExact lead[2];
    for (int i = 0; i < 2; i++) {
        OdExact damage = od_whole(arena, i);
        lead[i] = od_sub(arena, worth_at(arena, wardrobe, first, damage, by_estimate),
                         worth_at(arena, wardrobe, second, damage, by_estimate));
    }
    OdExact fall = od_sub(arena, lead[0], lead[1]);
    const bool shrinks = od_sign(fall) != 0 && od_sign(fall) == od_sign(lead[0]);
    return shrinks ? od_div(arena, lead[0], fall) : NULL;
}

/* Matches the slot's newcomers with its leavers, in the order of the list. */
static void add_slot_changes(const OdDps *dps, const OdItemSlot *slot, const bool *chosen,
                             OdChanges *changes) {
    int on[OD_MOST_HELD] = {OD_NO_ITEM, OD_NO_ITEM}, off[OD_MOST_HELD] = {OD_NO_ITEM, OD_NO_ITEM};
    int coming = 0, going = 0;

    for (int i = 0; i < slot->items; i++) {
        const int item = slot->item[i];
        if (chosen[item] && !dps->item[item].worn && coming < OD_MOST_HELD) {
            on[coming] = item;
            coming++;
        } else if (!chosen[item] && dps->item[item].worn && going < OD_MOST_HELD) {
            off[going] = item;
            going++;
        }
    }
    for (int i = 0; i < MAX(coming, going); i++) {
        changes->change[changes->changes] = (OdChange){.on = on[i], .off = off[i]};
        changes->changes++;
    }
}

OdChanges od_set_changes(OdArena *arena, const OdWardrobe *wardrobe, const OdItemSet *set) {
    bool *chosen = od_arena_array(arena, bool, wardrobe->dps->items);
    OdChanges changes = {.change = od_arena_array(arena, OdChange, OD_MOST_HELD * wardrobe->slots)};

    for (int i = 0; i < set->items; i++)
        chosen[set->item[i]] = true;
    for (int s = 0; s < wardrobe->slots; s++)
        add_slot_changes(wardrobe->dps, &wardrobe->slot[s], chosen, &changes);
    return changes;
}
