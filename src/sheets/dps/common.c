#include "sheets/dps/common.h"

#include "report/text.h"

#include <stdlib.h>

static const struct {
    const char *label, *inputs;
    OdRole role;
} swings[OD_SWINGS] = {
    {N_("Miss"), "miss miss_factor", OD_ROLE_TIE},
    {N_("Dodge"), "dodge dodge_factor", OD_ROLE_FOURTH},
    {N_("Parry"), "parry parry_factor", OD_ROLE_H},
    {N_("Evade"), "evade evade_factor", OD_ROLE_TIE},
    {N_("Glance"), "glance glance_factor", OD_ROLE_THIRD},
    {N_("Block"), "block block_factor", OD_ROLE_V},
    {N_("Crit"), "crit crit_factor", OD_ROLE_SECOND},
    {N_("Plain hit"), "damage", OD_ROLE_FIRST},
};

const char *od_swing_label(OdSwing swing) {
    return swings[swing].label;
}

OdRole od_swing_role(OdSwing swing) {
    return swings[swing].role;
}

const char *od_swing_inputs(OdSwing swing) {
    return swings[swing].inputs;
}

const char *od_item_name(OdArena *arena, const OdDps *dps, int index) {
    return *dps->item[index].name ? dps->item[index].name
                                  : od_printf(arena, _("Item %d"), index + 1);
}

const char *od_item_words(OdArena *arena, const OdDps *dps, int index) {
    return od_isolated(arena, od_item_name(arena, dps, index));
}

const char *od_item_row_label(OdArena *arena, const OdDps *dps, int index) {
    if (!*dps->item[index].name)
        return od_item_name(arena, dps, index);
    return od_printf(arena, "%d. %s", index + 1, od_item_words(arena, dps, index));
}

void od_row_selects_item(OdTable *table, int index) {
    const char *key = od_printf(table->arena, "item.%d.name", index + 1);
    for (int column = 0; column < od_table_width(table); column++)
        od_table_cell(table, od_table_height(table) - 1, column)->inputs = key;
}

OdExact od_hasted_speed(OdArena *arena, OdStats stats) {
    return od_div(arena, stats.at[OD_STAT_SPEED],
                  od_add(arena, od_whole(arena, 1), stats.at[OD_STAT_HASTE]));
}

static int by_gain(const void *first, const void *second) {
    const OdRankedSwap *a = first, *b = second;
    const int order = mpq_cmp(b->swap.gain, a->swap.gain);
    return order ? order : a->item - b->item;
}

OdRankedSwaps od_rank_swaps(OdArena *arena, const OdDps *dps) {
    OdRankedSwaps swaps = {.wardrobe = od_wardrobe_new(arena, dps),
                           .ranked = od_arena_array(arena, OdRankedSwap, dps->items)};
    for (int i = 0; i < dps->items; i++) {
        swaps.ranked[i] = (OdRankedSwap){.item = i, .swap = od_swap(arena, swaps.wardrobe, i)};
        swaps.worn += dps->item[i].worn;
    }
    qsort(swaps.ranked, dps->items, sizeof(OdRankedSwap), by_gain);
    return swaps;
}

bool od_dps_has_haste(const OdDps *dps) {
    for (int i = 0; i < dps->items; i++)
        if (od_sign(dps->item[i].haste) != 0)
            return true;
    return od_sign(dps->haste) != 0;
}

const char *od_item_pair_name(OdArena *arena, const OdDps *dps, int first, int second) {
    const char *one = first == OD_NO_ITEM ? "" : od_item_name(arena, dps, first);
    const char *other = second == OD_NO_ITEM ? "" : od_item_name(arena, dps, second);
    return *one && *other ? od_printf(arena, "%s + %s", one, other) : *one ? one : other;
}
