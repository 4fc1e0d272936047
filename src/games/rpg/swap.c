#include "games/rpg/swap.h"

OdChange od_change(int on, int off) {
    return (OdChange){.on = on, .off = off, .other_on = OD_NO_ITEM, .other_off = OD_NO_ITEM};
}

OdChange od_change_with_hands(const OdWardrobe *wardrobe, int on, int off) {
    OdChange change = od_change(on, off);
    change.other_off = od_worn_hand_rival(wardrobe, on);
    if (change.other_off == OD_NO_ITEM || change.other_off != wardrobe->weapon)
        return change;
    change.other_on = wardrobe->one_hander;
    return change.other_on == OD_NO_ITEM ? od_change(OD_NO_ITEM, OD_NO_ITEM) : change;
}

int od_change_weapon(const OdDps *dps, OdChange change) {
    if (change.on != OD_NO_ITEM && od_item_is_weapon(&dps->item[change.on]))
        return change.on;
    return change.other_on != OD_NO_ITEM && od_item_is_weapon(&dps->item[change.other_on])
               ? change.other_on
               : OD_NO_ITEM;
}

/* A new weapon also changes what the attack power of everything else is worth. */
static OdStats stats_after(OdArena *arena, const OdWardrobe *wardrobe, OdChange change) {
    const OdDps *dps = wardrobe->dps;
    const int weapon = od_change_weapon(dps, change);
    const int moved[] = {change.on, change.other_on, change.off, change.other_off};
    OdStats stats = wardrobe->now;
    OdExact ap = wardrobe->worn_ap;

    for (size_t i = 0; i < G_N_ELEMENTS(moved); i++) {
        if (moved[i] == OD_NO_ITEM)
            continue;
        const OdItem *item = &dps->item[moved[i]];
        stats = (item->worn ? od_stats_sub : od_stats_add)(arena, stats,
                                                           od_item_vector(arena, dps, item));
        if (weapon != OD_NO_ITEM)
            ap = (item->worn ? od_sub : od_add)(arena, ap, item->ap);
    }
    if (weapon == OD_NO_ITEM)
        return stats;
    const OdStats from_items = od_stats_sub(arena, stats, wardrobe->stripped);
    return od_stats_add(
        arena, od_armed_stats(arena, wardrobe, weapon),
        od_vector_at_ratio(arena, dps, from_items, ap, od_weapon_ratio(arena, wardrobe, weapon)));
}

OdSwap od_swap_for(OdArena *arena, const OdWardrobe *wardrobe, OdChange change) {
    OdSwap swap = {.change = change, .stats = stats_after(arena, wardrobe, change)};
    swap.vector = od_stats_sub(arena, swap.stats, wardrobe->now);
    swap.dps = od_dps_value(arena, wardrobe->dps, swap.stats);
    swap.estimate = od_stats_dot(arena, swap.vector, wardrobe->gradient);
    swap.gain = od_sub(arena, swap.dps, wardrobe->dps_now);
    return swap;
}

OdSwap od_swap(OdArena *arena, const OdWardrobe *wardrobe, int item) {
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[item]];
    if (wardrobe->dps->item[item].worn)
        return od_swap_for(arena, wardrobe, od_change(OD_NO_ITEM, OD_NO_ITEM));
    if (slot->wearing < slot->holds)
        return od_swap_for(arena, wardrobe, od_change_with_hands(wardrobe, item, OD_NO_ITEM));

    OdSwap best = od_swap_for(arena, wardrobe, od_change_with_hands(wardrobe, item, slot->worn[0]));
    for (int i = 1; i < slot->wearing; i++) {
        const OdSwap other = od_swap_for(arena, wardrobe, od_change(item, slot->worn[i]));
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

    const OdSwap swap = od_swap_for(arena, &other, od_swap(arena, wardrobe, item).change);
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
        changes->change[changes->changes] = od_change(on[i], off[i]);
        changes->changes++;
    }
}

static bool moves(const OdWardrobe *wardrobe, OdChange change, OdGrip grip) {
    return (change.on != OD_NO_ITEM && wardrobe->grip[change.on] == grip) ||
           (change.off != OD_NO_ITEM && wardrobe->grip[change.off] == grip);
}

/* A two-hander's change and the off hand's are one, since neither can be undone alone. */
static void join_hands(const OdWardrobe *wardrobe, OdChanges *changes) {
    OdChange *both = NULL, *off = NULL, *end = changes->change + changes->changes;
    for (OdChange *change = changes->change; change < end; change++) {
        both = moves(wardrobe, *change, OD_TWO_HANDS) ? change : both;
        off = moves(wardrobe, *change, OD_OFF_HAND) ? change : off;
    }
    if (!both || !off)
        return;
    both->other_on = off->on;
    both->other_off = off->off;
    for (; off + 1 < end; off++)
        *off = off[1];
    changes->changes--;
}

OdChanges od_set_changes(OdArena *arena, const OdWardrobe *wardrobe, const OdItemSet *set) {
    bool *chosen = od_arena_array(arena, bool, wardrobe->dps->items);
    OdChanges changes = {.change = od_arena_array(arena, OdChange, OD_MOST_HELD * wardrobe->slots)};

    for (int i = 0; i < set->items; i++)
        chosen[set->item[i]] = true;
    for (int s = 0; s < wardrobe->slots; s++)
        add_slot_changes(wardrobe->dps, &wardrobe->slot[s], chosen, &changes);
    join_hands(wardrobe, &changes);
    return changes;
}
