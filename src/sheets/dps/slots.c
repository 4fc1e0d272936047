#include "sheets/dps/inputs.h"

#include "frame/sheet/setup.h"
#include "games/rpg/slot-names.h"
#include "report/text.h"
#include "sheets/dps/common.h"

/* The first slot of items without a weapon speed that is named as the weapons' is, or NULL. */
static const OdItemSlot *second_weapon_slot(OdArena *arena, const OdWardrobe *wardrobe) {
    if (wardrobe->weapon_slot == OD_NO_SLOT)
        return NULL;
    const char *own = od_slot_family(arena, wardrobe->slot[wardrobe->weapon_slot].name);

    for (int s = 0; s < wardrobe->slots; s++) {
        const char *family = od_slot_family(arena, wardrobe->slot[s].name);
        const OdGrip hand = od_slot_hand(wardrobe->slot[s].name);
        if (s != wardrobe->weapon_slot && *family &&
            (g_str_equal(family, own) || hand == OD_MAIN_HAND || hand == OD_TWO_HANDS))
            return &wardrobe->slot[s];
    }
    return NULL;
}

static void warn_of_second_weapon(const OdWardrobe *wardrobe, OdReport *report) {
    OdArena *arena = report->arena;
    const OdItemSlot *slot = second_weapon_slot(arena, wardrobe);
    if (!slot)
        return;
    od_report_add_warning(
        report, "second_weapon",
        od_printf(arena,
                  _("“%s” is in the slot “%s” but has no weapon speed, so it is counted on top of "
                    "a weapon, and the best set may hold both. Give each such item a weapon damage "
                    "and speed, or another slot."),
                  od_item_words(arena, wardrobe->dps, slot->item[0]),
                  od_isolated(arena, slot->name)));
}

static void warn_of_two_names(const OdWardrobe *wardrobe, OdReport *report) {
    OdArena *arena = report->arena;
    g_autoptr(GHashTable) name_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int s = 0; s < wardrobe->slots; s++) {
        if (s == wardrobe->weapon_slot)
            continue;
        const char *name = wardrobe->slot[s].name, *family = od_slot_family(arena, name);
        const char *first = g_hash_table_lookup(name_of, family);
        if (!first) {
            g_hash_table_insert(name_of, (gpointer)family, (gpointer)name);
            continue;
        }
        g_string_append(names, names->len ? "; " : "");
        g_string_append_printf(names, _("“%s” and “%s”"), od_isolated(arena, first),
                               od_isolated(arena, name));
    }
    if (names->len)
        od_report_add_warning(
            report, "split_slot",
            od_printf(arena,
                      _("These count as separate slots, and the best set fills each: %s. If they "
                        "are one slot, give their items one name for it."),
                      names->str));
}

void od_dps_warn_of_split_slots(const OdWardrobe *wardrobe, OdReport *report) {
    warn_of_second_weapon(wardrobe, report);
    warn_of_two_names(wardrobe, report);
}

static bool wears_in(const OdDps *dps, OdGrip hand) {
    for (int i = 0; i < dps->items; i++)
        if (dps->item[i].worn && od_slot_hand(dps->item[i].slot) == hand)
            return true;
    return false;
}

const OdDps *od_dps_as_worn(OdArena *arena, const OdDps *dps) {
    if (!wears_in(dps, OD_TWO_HANDS) || !wears_in(dps, OD_OFF_HAND))
        return dps;

    const OdGrip *grip = od_wardrobe_new(arena, dps)->grip;
    OdDps *copy = od_arena_array(arena, OdDps, 1);
    bool hands_full = false;
    *copy = *dps;
    for (int i = 0; i < dps->items; i++)
        hands_full |= dps->item[i].worn && grip[i] == OD_TWO_HANDS;
    for (int i = 0; i < dps->items && hands_full; i++)
        copy->item[i].worn &= grip[i] != OD_OFF_HAND;
    return copy;
}

void od_dps_warn_of_full_hands(const OdDps *typed, const OdWardrobe *wardrobe, OdReport *report) {
    OdArena *arena = report->arena;
    for (int i = 0; i < typed->items; i++) {
        if (typed->item[i].worn == wardrobe->dps->item[i].worn)
            continue;
        od_report_add_warning(
            report, "full_hands",
            od_printf(arena,
                      _("“%s” takes both hands, so “%s” counts as not worn. Untick the one that "
                        "you do not wear."),
                      od_item_words(arena, typed, od_worn_hand_rival(wardrobe, i)),
                      od_item_words(arena, typed, i)));
        return;
    }
}

/* False if the list of pairs has no room for it. */
static bool add_pair(OdArena *arena, OdSetup *setup, const char *slot) {
    const char *pairs = ((const OdDps *)setup->inputs)->pairs;
    return od_setup_set(setup, "pairs", od_printf(arena, "%s%s%s", pairs, *pairs ? ", " : "", slot),
                        NULL);
}

void od_dps_make_room(OdSetup *setup, int item) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdDps *dps = setup->inputs;
    const OdWardrobe *wardrobe = od_wardrobe_new(arena, dps);
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[item]];
    const bool is_weapon = od_item_is_weapon(&dps->item[item]);
    int extra = -slot->holds;

    for (int other = 0; other < dps->items; other++)
        if (od_hand_rival(wardrobe, item, &other, 1) != OD_NO_ITEM)
            dps->item[other].worn = false;
    for (int i = 0; i < slot->items; i++)
        extra += dps->item[slot->item[i]].worn;
    if (extra <= 0 || (!is_weapon && !*slot->name))
        return;
    if (!is_weapon && slot->holds == 1 && od_slot_pair(arena, slot->name) &&
        add_pair(arena, setup, slot->name))
        extra--;
    for (int i = 0; i < slot->items && extra > 0; i++) {
        OdItem *other = &dps->item[slot->item[i]];
        if (slot->item[i] != item && other->worn) {
            other->worn = false;
            extra--;
        }
    }
}
