#include "games/rpg/wardrobe.h"

/* The caller frees it. */
static char *slot_key(const char *name) {
    return g_strstrip(g_utf8_casefold(name, -1));
}

static GHashTable *paired_keys(const char *pairs) {
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) names = g_strsplit(pairs, ",", -1);
    for (int i = 0; names[i]; i++)
        g_hash_table_add(keys, slot_key(names[i]));
    g_hash_table_remove(keys, "");
    return keys;
}

static int add_slot(GArray *slots, const char *name, int holds) {
    const OdItemSlot slot = {.name = name, .holds = holds};
    g_array_append_val(slots, slot);
    return (int)slots->len - 1;
}

/* Each hand is one slot, whatever it is called; no name has a key in capitals. Beside weapons, an
 * item without a speed is not in the main hand. The caller frees the key. */
static char *key_of(const OdItem *item, bool has_weapons) {
    const OdGrip hand = od_slot_hand(item->slot);
    if (!has_weapons && (hand == OD_MAIN_HAND || hand == OD_TWO_HANDS))
        return g_strdup("MAIN HAND");
    return hand == OD_OFF_HAND ? g_strdup("OFF HAND") : slot_key(item->slot);
}

static void find_grips(OdArena *arena, OdWardrobe *wardrobe) {
    const OdDps *dps = wardrobe->dps;
    int main_slot = OD_NO_SLOT, off_slot = OD_NO_SLOT;

    wardrobe->grip = od_arena_array(arena, OdGrip, dps->items);
    for (int i = 0; i < dps->items; i++) {
        const OdGrip hand = od_slot_hand(dps->item[i].slot);
        const int slot = wardrobe->slot_of[i];
        if (hand == OD_TWO_HANDS &&
            (wardrobe->weapon_slot == OD_NO_SLOT || slot == wardrobe->weapon_slot)) {
            main_slot = slot;
            wardrobe->grip[i] = hand;
        } else if (hand == OD_OFF_HAND && slot != wardrobe->weapon_slot) {
            off_slot = slot;
            wardrobe->grip[i] = hand;
        }
    }
    const bool has_both = main_slot != OD_NO_SLOT && off_slot != OD_NO_SLOT;
    wardrobe->main_slot = has_both ? main_slot : OD_NO_SLOT;
    wardrobe->off_slot = has_both ? off_slot : OD_NO_SLOT;
}

/* Gives each item its slot, and each slot its number of items. */
static void find_slots(OdArena *arena, OdWardrobe *wardrobe) {
    const OdDps *dps = wardrobe->dps;
    g_autoptr(GHashTable) paired = paired_keys(dps->pairs);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *slots = od_arena_list(arena, OdItemSlot);
    bool has_weapons = false;

    for (int i = 0; i < dps->items; i++)
        has_weapons |= od_item_is_weapon(&dps->item[i]);
    for (int i = 0; i < dps->items; i++) {
        const OdItem *item = &dps->item[i];
        if (od_item_is_weapon(item)) {
            if (wardrobe->weapon_slot == OD_NO_SLOT)
                wardrobe->weapon_slot = add_slot(slots, item->slot, 1);
            wardrobe->slot_of[i] = wardrobe->weapon_slot;
        } else {
            g_autofree char *key = key_of(item, has_weapons);
            if (!g_hash_table_contains(by_key, key)) {
                const int holds = g_hash_table_contains(paired, key) ? OD_MOST_HELD : 1;
                g_hash_table_insert(by_key, g_strdup(key),
                                    GINT_TO_POINTER(add_slot(slots, item->slot, holds)));
            }
            wardrobe->slot_of[i] = GPOINTER_TO_INT(g_hash_table_lookup(by_key, key));
        }
        g_array_index(slots, OdItemSlot, wardrobe->slot_of[i]).items++;
    }
    wardrobe->slots = (int)slots->len;
    wardrobe->slot = od_arena_array(arena, OdItemSlot, slots->len);
    for (int s = 0; s < wardrobe->slots; s++)
        wardrobe->slot[s] = g_array_index(slots, OdItemSlot, s);
}

int od_hand_rival(const OdWardrobe *wardrobe, int item, const int *others, int count) {
    const OdGrip *grip = wardrobe->grip;
    for (int i = 0; i < count && grip[item] != OD_NO_HAND; i++)
        if (grip[others[i]] != OD_NO_HAND && grip[others[i]] != grip[item])
            return others[i];
    return OD_NO_ITEM;
}

int od_worn_hand_rival(const OdWardrobe *wardrobe, int item) {
    if (wardrobe->main_slot == OD_NO_SLOT)
        return OD_NO_ITEM;
    const OdItemSlot *other =
        &wardrobe
             ->slot[wardrobe->grip[item] == OD_OFF_HAND ? wardrobe->main_slot : wardrobe->off_slot];
    return od_hand_rival(wardrobe, item, other->worn, other->wearing);
}

static int best_one_hander(const OdWardrobe *wardrobe) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->weapon_slot];
    const OdItemSet worn = od_worn_set(arena, wardrobe);
    int *place = worn.item, best = OD_NO_ITEM;
    OdExact highest = NULL;

    while (*place != wardrobe->weapon)
        place++;
    for (int i = 0; i < slot->items; i++) {
        if (wardrobe->grip[slot->item[i]] == OD_TWO_HANDS)
            continue;
        *place = slot->item[i];
        OdExact dps = od_item_set(arena, wardrobe, worn.item, worn.items).dps;
        if (dps && (!highest || mpq_cmp(dps, highest) > 0)) {
            highest = dps;
            best = slot->item[i];
        }
    }
    return best;
}

static void note_worn(OdArena *arena, OdWardrobe *wardrobe, int index) {
    const OdItem *item = &wardrobe->dps->item[index];
    OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[index]];

    if (slot->wearing == slot->holds || od_worn_hand_rival(wardrobe, index) != OD_NO_ITEM) {
        if (wardrobe->overworn == OD_NO_ITEM)
            wardrobe->overworn = index;
        return;
    }
    slot->worn[slot->wearing] = index;
    slot->wearing++;
    if (od_item_is_weapon(item))
        wardrobe->weapon = index;
    wardrobe->worn_ap = od_add(arena, wardrobe->worn_ap, item->ap);
    wardrobe->stripped =
        od_stats_sub(arena, wardrobe->stripped, od_item_vector(arena, wardrobe->dps, item));
}

const OdWardrobe *od_wardrobe_new(OdArena *arena, const OdDps *dps) {
    OdWardrobe *wardrobe = od_arena_array(arena, OdWardrobe, 1);
    const OdStats now = od_dps_stats(arena, dps);
    *wardrobe = (OdWardrobe){.dps = dps,
                             .slot_of = od_arena_array(arena, int, dps->items),
                             .weapon_slot = OD_NO_SLOT,
                             .one_hander = OD_NO_ITEM,
                             .weapon = OD_NO_ITEM,
                             .overworn = OD_NO_ITEM,
                             .now = now,
                             .stripped = now,
                             .worn_ap = od_whole(arena, 0),
                             .dps_now = od_dps_value(arena, dps, now),
                             .gradient = od_dps_gradient(arena, dps)};
    find_slots(arena, wardrobe);
    find_grips(arena, wardrobe);
    for (int s = 0; s < wardrobe->slots; s++) {
        wardrobe->slot[s].item = od_arena_array(arena, int, wardrobe->slot[s].items);
        wardrobe->slot[s].items = 0;
    }
    for (int i = 0; i < dps->items; i++) {
        OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[i]];
        slot->item[slot->items] = i;
        slot->items++;
        if (dps->item[i].worn)
            note_worn(arena, wardrobe, i);
    }
    if (wardrobe->main_slot != OD_NO_SLOT && wardrobe->weapon != OD_NO_ITEM &&
        wardrobe->grip[wardrobe->weapon] == OD_TWO_HANDS)
        wardrobe->one_hander = best_one_hander(wardrobe);
    return wardrobe;
}

const OdWardrobe *od_wardrobe_without(OdArena *arena, const OdWardrobe *wardrobe, OdGrip grip) {
    OdWardrobe *rest = od_arena_array(arena, OdWardrobe, 1);
    *rest = *wardrobe;
    rest->slot = od_arena_array(arena, OdItemSlot, wardrobe->slots);
    for (int s = 0; s < wardrobe->slots; s++) {
        const OdItemSlot *whole = &wardrobe->slot[s];
        OdItemSlot *slot = &rest->slot[s];
        *slot = *whole;
        slot->item = od_arena_array(arena, int, whole->items);
        slot->items = 0;
        for (int i = 0; i < whole->items; i++)
            if (wardrobe->grip[whole->item[i]] != grip)
                slot->item[slot->items++] = whole->item[i];
    }
    return rest;
}

OdExact od_weapon_ratio(OdArena *arena, const OdWardrobe *wardrobe, int weapon) {
    const OdDps *dps = wardrobe->dps;
    if (weapon == OD_NO_ITEM)
        return od_whole(arena, 1);
    OdExact old =
        wardrobe->weapon == OD_NO_ITEM ? dps->speed : dps->item[wardrobe->weapon].weapon_speed;
    return od_div(arena, dps->item[weapon].weapon_speed, old);
}

OdStats od_armed_stats(OdArena *arena, const OdWardrobe *wardrobe, int weapon) {
    const OdItem *item = wardrobe->dps->item;
    OdStats stats = wardrobe->stripped;
    if (weapon == OD_NO_ITEM)
        return stats;

    OdExact ratio = od_weapon_ratio(arena, wardrobe, weapon);
    OdExact damage = item[weapon].weapon_damage;
    if (wardrobe->weapon != OD_NO_ITEM) {
        OdExact own = od_sub(arena, stats.at[OD_STAT_DAMAGE], item[wardrobe->weapon].weapon_damage);
        damage = od_add(arena, damage, od_mul(arena, ratio, own));
    }
    stats.at[OD_STAT_DAMAGE] = damage;
    stats.at[OD_STAT_SPEED] = od_mul(arena, ratio, stats.at[OD_STAT_SPEED]);
    return stats;
}

OdStats od_vector_at_ratio(OdArena *arena, const OdDps *dps, OdStats vector, OdExact ap,
                           OdExact ratio) {
    if (od_is_one(ratio) || od_sign(ap) == 0)
        return vector;
    OdExact lost = od_mul(arena, od_complement(arena, ratio), od_ap_damage(arena, dps, ap));
    vector.at[OD_STAT_DAMAGE] = od_sub(arena, vector.at[OD_STAT_DAMAGE], lost);
    return vector;
}

OdStats od_set_stats(OdArena *arena, const OdWardrobe *wardrobe, const int *item, int items) {
    const OdDps *dps = wardrobe->dps;
    OdStats sum = od_stats_zero(arena);
    OdExact ap = od_whole(arena, 0);
    int weapon = OD_NO_ITEM;

    for (int i = 0; i < items; i++) {
        const OdItem *next = &dps->item[item[i]];
        sum = od_stats_add(arena, sum, od_item_vector(arena, dps, next));
        ap = od_add(arena, ap, next->ap);
        if (od_item_is_weapon(next))
            weapon = item[i];
    }
    return od_stats_add(
        arena, od_armed_stats(arena, wardrobe, weapon),
        od_vector_at_ratio(arena, dps, sum, ap, od_weapon_ratio(arena, wardrobe, weapon)));
}

OdItemSet od_item_set(OdArena *arena, const OdWardrobe *wardrobe, const int *item, int items) {
    OdItemSet set = {.stats = od_set_stats(arena, wardrobe, item, items),
                     .item = od_arena_array(arena, int, items),
                     .items = items};
    for (int i = 0; i < items; i++)
        set.item[i] = item[i];
    if (od_sign(set.stats.at[OD_STAT_SPEED]) > 0)
        set.dps = od_dps_value(arena, wardrobe->dps, set.stats);
    return set;
}

OdItemSet od_worn_set(OdArena *arena, const OdWardrobe *wardrobe) {
    OdItemSet set = {.dps = wardrobe->dps_now,
                     .stats = wardrobe->now,
                     .item = od_arena_array(arena, int, OD_MOST_HELD * wardrobe->slots)};
    for (int s = 0; s < wardrobe->slots; s++) {
        for (int i = 0; i < wardrobe->slot[s].wearing; i++) {
            set.item[set.items] = wardrobe->slot[s].worn[i];
            set.items++;
        }
    }
    return set;
}

/* What the item does to speed or to haste, against leaving its place empty. */
static OdExact change_by(OdArena *arena, const OdWardrobe *wardrobe, int index, OdStat stat) {
    const OdItem *item = &wardrobe->dps->item[index];
    if (stat == OD_STAT_HASTE)
        return item->haste;
    if (!od_item_is_weapon(item))
        return item->speed;
    OdExact armed = od_armed_stats(arena, wardrobe, index).at[stat];
    return od_add(arena, item->speed, od_sub(arena, armed, wardrobe->stripped.at[stat]));
}

/* The slot's item that lowers the stat most, other than `taken`. OD_NO_ITEM if none lowers it and
 * the place may stay empty. */
static int lowest_item(OdArena *arena, const OdWardrobe *wardrobe, int s, OdStat stat, int taken) {
    const OdItemSlot *slot = &wardrobe->slot[s];
    int lowest = s == wardrobe->weapon_slot ? wardrobe->weapon : OD_NO_ITEM;
    OdExact least =
        lowest == OD_NO_ITEM ? od_whole(arena, 0) : change_by(arena, wardrobe, lowest, stat);

    for (int i = 0; i < slot->items; i++) {
        OdExact change = change_by(arena, wardrobe, slot->item[i], stat);
        if (slot->item[i] != taken && mpq_cmp(change, least) < 0) {
            least = change;
            lowest = slot->item[i];
        }
    }
    return lowest;
}

OdItemSet od_lowest_set(OdArena *arena, const OdWardrobe *wardrobe, OdStat stat) {
    int *item = od_arena_array(arena, int, OD_MOST_HELD * wardrobe->slots);
    int items = 0;

    g_assert(stat == OD_STAT_SPEED || stat == OD_STAT_HASTE);
    for (int s = 0; s < wardrobe->slots; s++) {
        int taken = OD_NO_ITEM;
        for (int place = 0; place < wardrobe->slot[s].holds; place++) {
            taken = lowest_item(arena, wardrobe, s, stat, taken);
            if (taken == OD_NO_ITEM)
                break;
            item[items] = taken;
            items++;
        }
    }
    return od_item_set(arena, wardrobe, item, items);
}
