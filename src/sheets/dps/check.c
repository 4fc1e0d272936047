#include "sheets/dps/inputs.h"

#include "frame/sheet/setup.h"
#include "games/rpg/wardrobe.h"
#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"
#include "sheets/dps/common.h"

#define MOST_NAMED 20

static const char *number_words(OdArena *arena, OdExact number) {
    return od_keep(arena, od_exact_text(number, od_decimal_mark()));
}

static const char *set_words(OdArena *arena, const OdDps *dps, const OdItemSet *set) {
    GString *names = g_string_new(NULL);
    for (int i = 0; i < MIN(set->items, MOST_NAMED); i++)
        g_string_append_printf(names, "%s%s (item.%d)", i ? ", " : "",
                               od_item_words(arena, dps, set->item[i]), set->item[i] + 1);
    return od_keep(arena, g_string_free(names, FALSE));
}

static const char *ellipsis(const OdItemSet *set) {
    return set->items > MOST_NAMED ? ", …" : "";
}

static bool check_worn(OdArena *arena, const OdWardrobe *wardrobe, GError **error) {
    const int extra = wardrobe->overworn;
    if (extra == OD_NO_ITEM)
        return true;

    const OdDps *dps = wardrobe->dps;
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->slot_of[extra]];
    const char *name = od_item_words(arena, dps, extra);
    const char *first = od_item_words(arena, dps, slot->worn[0]);
    if (od_item_is_weapon(&dps->item[extra]))
        return od_refuse(error,
                         _("item.%d.worn: “%s” and “%s” are both worn, but only one weapon can be"),
                         extra + 1, first, name);
    if (!*slot->name)
        return od_refuse(error,
                         _("item.%d.worn: “%s” and “%s” are both worn, but items with no slot "
                           "share one; give each its slot"),
                         extra + 1, first, name);
    if (slot->holds == 1)
        return od_refuse(error,
                         _("item.%d.worn: “%s” and “%s” are both worn, but the slot “%s” holds "
                           "one; take one off, or name it in “Slots that hold two” (the key "
                           "pairs), below the items"),
                         extra + 1, first, name, od_isolated(arena, slot->name));
    return od_refuse(
        error, _("item.%d.worn: “%s”, “%s” and “%s” are all worn, but the slot “%s” holds two"),
        extra + 1, first, od_item_words(arena, dps, slot->worn[1]), name,
        od_isolated(arena, slot->name));
}

static bool check_speed(OdArena *arena, const OdWardrobe *wardrobe, GError **error) {
    const OdDps *dps = wardrobe->dps;
    const OdItemSet set = od_lowest_set(arena, wardrobe, OD_STAT_SPEED);
    if (od_sign(set.stats.at[OD_STAT_SPEED]) > 0)
        return true;

    OdExact stripped = wardrobe->stripped.at[OD_STAT_SPEED];
    if (od_sign(stripped) <= 0)
        return od_refuse(error,
                         _("speed: without the worn items a swing would take %s seconds; the speed "
                           "must stay above 0"),
                         number_words(arena, stripped));
    for (int i = 0; i < dps->items; i++) {
        OdExact speed = od_set_stats(arena, wardrobe, &i, 1).at[OD_STAT_SPEED];
        if (od_sign(speed) <= 0)
            return od_refuse(error,
                             _("item.%d.speed: “%s” would make a swing take %s seconds; the speed "
                               "must stay above 0"),
                             i + 1, od_item_words(arena, dps, i), number_words(arena, speed));
    }
    return od_refuse(error,
                     _("speed: the set of %s%s would make a swing take %s seconds; the speed must "
                       "stay above 0"),
                     set_words(arena, dps, &set), ellipsis(&set),
                     number_words(arena, set.stats.at[OD_STAT_SPEED]));
}

static bool check_haste(OdArena *arena, const OdWardrobe *wardrobe, GError **error) {
    const OdItemSet set = od_lowest_set(arena, wardrobe, OD_STAT_HASTE);
    if (mpq_cmp_si(set.stats.at[OD_STAT_HASTE], -1, 1) > 0)
        return true;

    const char *percent =
        number_words(arena, od_mul(arena, set.stats.at[OD_STAT_HASTE], od_whole(arena, 100)));
    if (set.items == 0)
        return od_refuse(
            error,
            _("haste: without the worn items it would be %s %%; haste must stay above -100 %%"),
            percent);
    return od_refuse(
        error, _("haste: the set of %s%s would bring it to %s %%; haste must stay above -100 %%"),
        set_words(arena, wardrobe->dps, &set), ellipsis(&set), percent);
}

/* Whether the item could be part of anything that is refused. Most cannot. */
static bool needs_checking(const OdItem *item) {
    return item->worn || od_item_is_weapon(item) || od_sign(item->speed) < 0 ||
           od_sign(item->haste) < 0;
}

bool od_dps_check(const OdSetup *setup, GError **error) {
    const OdDps *dps = setup->inputs;
    g_autoptr(OdArena) arena = od_arena_new();
    bool needed = false;

    for (int i = 0; i < dps->items && !needed; i++)
        needed = needs_checking(&dps->item[i]);
    if (!needed)
        return true;

    const OdWardrobe *wardrobe = od_wardrobe_new(arena, od_dps_as_worn(arena, dps));
    return check_worn(arena, wardrobe, error) && check_speed(arena, wardrobe, error) &&
           check_haste(arena, wardrobe, error);
}

void od_dps_warn_of_unused_damage(const OdDps *dps, OdReport *report) {
    OdArena *arena = report->arena;
    int *item = od_arena_array(arena, int, dps->items);
    OdItemSet unused = {.item = item};

    for (int i = 0; i < dps->items; i++) {
        if (od_sign(dps->item[i].weapon_damage) != 0 && !od_item_is_weapon(&dps->item[i])) {
            item[unused.items] = i;
            unused.items++;
        }
    }
    if (unused.items == 0)
        return;
    od_report_add_warning(
        report, "no_weapon_speed",
        od_printf(arena,
                  _("Weapon damage counts only with a weapon speed, so it is ignored for %s%s. "
                    "Give a speed, or enter it as plain damage."),
                  set_words(arena, dps, &unused), ellipsis(&unused)));
}
