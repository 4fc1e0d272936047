/* The best set, and the changes that lead to it from what is worn. */
#include "sheets/dps/parts.h"

#include "games/rpg/best-set.h"
#include "report/cell-text.h"
#include "report/text.h"

typedef struct {
    const OdWardrobe *wardrobe;
    OdItemSet set;
    const OdCell *dps;
    const OdCell *margin; /* NULL if the set is proven best */
    OdExact weapon_ratio;
} Best;

/* Adds the results, and fills in the set and its cells. False after a warning. */
static bool solve(const OdDps *dps, Best *best, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    OdBestSet found;
    if (!od_best_set(arena, dps, &found, job)) {
        od_report_add_warning(
            report, "no_best_set",
            _("There are too many items to look for the best set. Each item’s gain is still exact. "
              "Remove some weapons, or some items from the slots that hold two."));
        return false;
    }
    const OdStats stats = found.set.stats;
    OdCell *value = od_report_add_result(report, "best_set_dps", _("DPS of the best set"),
                                         od_cell_amount(arena, found.set.dps));
    OdCell *margin = od_report_add_result(report, "best_set_margin",
                                          _("The most DPS that another set could add"),
                                          od_cell_amount(arena, found.margin));
    od_cell_explain(margin, _("a proven limit on any set’s DPS, less that of the best set found"));
    best->set = found.set;
    best->margin = od_sign(found.margin) > 0 ? margin : NULL;
    best->dps = od_cell_derive(arena, value, "# × # / #",
                               od_cell_amount(arena, od_swing_table(arena, dps, stats).multiplier),
                               od_cell_amount(arena, stats.at[OD_STAT_DAMAGE]),
                               od_cell_amount(arena, od_hasted_speed(arena, stats)));
    return true;
}

void od_dps_add_best_dps(const OdDps *dps, OdReport *report, OdJob *job) {
    Best unused;
    solve(dps, &unused, report, job);
}

/* What an item that is no weapon adds to the best set. */
static OdStats part_of(OdArena *arena, const Best *best, int index) {
    const OdDps *dps = best->wardrobe->dps;
    if (index == OD_NO_ITEM)
        return od_stats_zero(arena);
    return od_vector_at_ratio(arena, dps, od_item_vector(arena, dps, &dps->item[index]),
                              dps->item[index].ap, best->weapon_ratio);
}

/* The best set's stats if the change were not made. */
static OdStats stats_without(OdArena *arena, const Best *best, OdChange change) {
    if (od_change_weapon(best->wardrobe->dps, change) == OD_NO_ITEM) {
        const OdStats on = od_stats_add(arena, part_of(arena, best, change.on),
                                        part_of(arena, best, change.other_on));
        const OdStats off = od_stats_add(arena, part_of(arena, best, change.off),
                                         part_of(arena, best, change.other_off));
        return od_stats_add(arena, od_stats_sub(arena, best->set.stats, on), off);
    }

    int *item = od_arena_array(arena, int, best->set.items + 2);
    int items = 0;
    for (int i = 0; i < best->set.items; i++)
        if (best->set.item[i] != change.on && best->set.item[i] != change.other_on)
            item[items++] = best->set.item[i];
    if (change.off != OD_NO_ITEM)
        item[items++] = change.off;
    if (change.other_off != OD_NO_ITEM)
        item[items++] = change.other_off;
    return od_set_stats(arena, best->wardrobe, item, items);
}

static OdCell *worth(OdArena *arena, const Best *best, OdChange change) {
    const OdCell *without = od_cell_amount(
        arena, od_dps_value(arena, best->wardrobe->dps, stats_without(arena, best, change)));
    OdCell *cell = od_cell_new(arena, OD_UNIT_GAIN,
                               od_exactly(od_sub(arena, best->set.dps, without->number.exact)));
    return od_cell_derive(arena, cell, "# − #", best->dps, without);
}

static const char *set_caption(OdArena *arena, const Best *best) {
    const char *dps = od_cell_words(arena, best->dps);
    if (best->margin)
        return od_printf(arena,
                         _("%s DPS, the best found. No set beats it by more than %s DPS. "
                           "Each is worth what the set would lose without it."),
                         dps, od_cell_words(arena, best->margin));
    if (best->set.items == 0)
        return _("No item helps.");
    return od_printf(arena,
                     _("%s DPS, proven best with no slot overfilled. "
                       "Each is worth what the set would lose without it."),
                     dps);
}

static OdTable *set_table(OdArena *arena, const Best *best) {
    const OdDps *dps = best->wardrobe->dps;
    OdTable *table = od_table_new(arena, "best_set", _("The best set"));

    table->caption = set_caption(arena, best);
    od_table_add_column(table, "item", _("Item"));
    od_table_add_column(table, "slot", _("Slot"));
    od_table_add_column(table, "worth", _("Worth"));
    for (int i = 0; i < best->set.items; i++) {
        const int item = best->set.item[i];
        /* Without a new weapon, the old one is in hand. */
        OdChange change = od_change(
            item, od_item_is_weapon(&dps->item[item]) ? best->wardrobe->weapon : OD_NO_ITEM);
        if (change.off != OD_NO_ITEM)
            change.other_on =
                od_hand_rival(best->wardrobe, change.off, best->set.item, best->set.items);
        od_table_add(table, od_cell_heading(arena, od_item_name(arena, dps, item)));
        od_table_add(table, od_cell_text(arena, dps->item[item].slot));
        od_table_add(table, worth(arena, best, change));
        od_row_selects_item(table, item);
    }
    return table;
}

static const char *names_or_nothing(OdArena *arena, const OdDps *dps, int first, int second) {
    const char *names = od_item_pair_name(arena, dps, first, second);
    return *names ? names : _("(nothing)");
}

static const char *no_changes_note(OdArena *arena, const Best *best) {
    if (!best->margin)
        return _("No set of these items beats the one that you wear.");
    return od_printf(arena,
                     _("No set of these items beats the one that you wear by more than %s DPS."),
                     od_cell_words(arena, best->margin));
}

static const char *changes_caption(OdArena *arena, const Best *best, OdExact gain) {
    const char *dps = od_cell_words(arena, best->dps);
    const char *more = od_cell_words(arena, od_cell_new(arena, OD_UNIT_GAIN, od_exactly(gain)));
    if (best->margin)
        return od_printf(
            arena,
            _("%s DPS (%s), the best found. No set beats it by more than %s DPS. The "
              "rest stays on. Each change is worth what the set would lose without it."),
            dps, more, od_cell_words(arena, best->margin));
    return od_printf(arena,
                     _("%s DPS (%s), proven best; the rest stays on. Each change is "
                       "worth what the set would lose without it."),
                     dps, more);
}

static void add_changes(const Best *best, OdReport *report) {
    OdArena *arena = report->arena;
    const OdDps *dps = best->wardrobe->dps;
    OdExact gain = od_sub(arena, best->set.dps, best->wardrobe->dps_now);
    if (od_sign(gain) == 0) {
        od_report_add_note(report, OD_PLACE_SHEET, "no_changes", no_changes_note(arena, best));
        return;
    }

    const OdChanges changes = od_set_changes(arena, best->wardrobe, &best->set);
    OdTable *table = od_table_new(arena, "changes", _("The best set: what to change"));
    table->caption = changes_caption(arena, best, gain);
    od_table_add_column(table, "on", _("Put on"));
    od_table_add_column(table, "off", _("Take off"));
    od_table_add_column(table, "slot", _("Slot"));
    od_table_add_column(table, "worth", _("Worth"));
    for (int i = 0; i < changes.changes; i++) {
        const OdChange change = changes.change[i];
        const int item = change.on == OD_NO_ITEM ? change.off : change.on;
        od_table_add(table, od_cell_heading(
                                arena, names_or_nothing(arena, dps, change.on, change.other_on)));
        od_table_add(
            table, od_cell_text(arena, names_or_nothing(arena, dps, change.off, change.other_off)));
        od_table_add(table, od_cell_text(arena, dps->item[item].slot));
        od_table_add(table, worth(arena, best, change));
        od_row_selects_item(table, item);
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
}

void od_dps_add_best_set(const OdWardrobe *wardrobe, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    const OdDps *dps = wardrobe->dps;
    Best best = {.wardrobe = wardrobe, .weapon_ratio = od_whole(arena, 1)};

    if (!solve(dps, &best, report, job) || dps->items == 0)
        return;
    for (int i = 0; i < best.set.items; i++)
        if (od_item_is_weapon(&dps->item[best.set.item[i]]))
            best.weapon_ratio = od_weapon_ratio(arena, wardrobe, best.set.item[i]);

    const bool any_worn = od_worn_set(arena, wardrobe).items > 0;
    if (any_worn) {
        od_report_add_figure(report, "best_set_dps", _("With the best set"));
        add_changes(&best, report);
    }
    od_report_add_table(report, any_worn ? OD_PLACE_NONE : OD_PLACE_SHEET, set_table(arena, &best));
}
