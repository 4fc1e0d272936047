/* Items one by one, two against each other, and as a set. */
#include "sheets/dps/parts.h"

#include "games/rpg/best-set.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <stdlib.h>

typedef struct {
    int index;
    OdCell *part[OD_STATS];
    OdCell *estimate, *gain;
} Rated;

static Rated rate(const OdDps *dps, int index, OdStats gradient, OdCell *const slope[OD_STATS],
                  const OdCell *now, OdReport *report) {
    OdArena *arena = report->arena;
    const OdStats vector = od_item_vector(arena, dps, &dps->item[index]);
    const OdCell *with = od_cell_amount(
        arena, od_dps_value(arena, dps, od_stats_add(arena, od_dps_stats(arena, dps), vector)));
    const char *name = od_item_words(arena, dps, index);
    Rated item = {
        index,
        .estimate =
            od_cell_new(arena, OD_UNIT_GAIN, od_exactly(od_stats_dot(arena, vector, gradient))),
        .gain = od_cell_new(arena, OD_UNIT_GAIN,
                            od_exactly(od_sub(arena, with->number.exact, now->number.exact)))};

    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        item.part[stat] = od_cell_new(
            arena,
            stat == OD_STAT_CRIT || stat == OD_STAT_MISS ? OD_UNIT_CHANCE_GAIN : OD_UNIT_GAIN,
            od_exactly(vector.at[stat]));
        od_cell_explain(item.part[stat], _("what the item adds to this stat"));
        od_cell_depend(arena, od_cell_depend(arena, item.estimate, item.part[stat]), slope[stat]);
    }
    item.estimate->formula = "# × # + # × # + # × # + # × #";
    item.estimate->places = item.gain->places = 3;
    item.gain->strong = true;
    od_report_add_result(report, od_printf(arena, "item_%d_estimate", index + 1),
                         od_printf(arena, _("%s: estimate"), name), item.estimate);
    od_report_add_result(report, od_printf(arena, "item_%d_gain", index + 1),
                         od_printf(arena, _("%s: true gain"), name),
                         od_cell_derive(arena, item.gain, "# − #", with, now));
    return item;
}

static int by_gain(const void *first, const void *second) {
    const Rated *a = first, *b = second;
    const int order = mpq_cmp(b->gain->number.exact, a->gain->number.exact);
    return order ? order : a->index - b->index;
}

/* Marks and describes a winner by the estimate that is not a true winner. NULL if it is one. */
static const char *misled(OdArena *arena, const OdDps *dps, const Rated *truth,
                          const Rated *guess) {
    if (mpq_equal(guess->gain->number.exact, truth->gain->number.exact))
        return NULL;
    guess->estimate->marked = truth->gain->marked = true;
    return od_printf(arena,
                     _("The estimate misleads: it picks “%s” (%s against %s), but “%s” truly gains "
                       "more (%s against %s)."),
                     od_item_words(arena, dps, guess->index), od_cell_words(arena, guess->estimate),
                     od_cell_words(arena, truth->estimate), od_item_words(arena, dps, truth->index),
                     od_cell_words(arena, truth->gain), od_cell_words(arena, guess->gain));
}

static void flag_wrong_winner(const OdDps *dps, const Rated *ranked, OdReport *report) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdWardrobe *gear = od_wardrobe_new(scratch, dps);
    /* The winners overall, then those of each slot. */
    const Rated **truth = od_arena_array(scratch, const Rated *, gear->slots + 1),
                **guess = od_arena_array(scratch, const Rated *, gear->slots + 1);
    const char *flag = NULL;

    for (const Rated *item = ranked; item < &ranked[dps->items]; item++) {
        const int contests[] = {0, gear->slot_of[item->index] + 1};
        for (size_t i = 0; i < G_N_ELEMENTS(contests); i++) {
            if (!truth[contests[i]])
                truth[contests[i]] = guess[contests[i]] = item;
            if (mpq_cmp(item->estimate->number.exact, guess[contests[i]]->estimate->number.exact) >
                0)
                guess[contests[i]] = item;
        }
    }
    for (int contest = gear->slots; contest >= 0; contest--) {
        const char *sentence = misled(report->arena, dps, truth[contest], guess[contest]);
        flag = sentence ? sentence : flag;
    }
    if (flag)
        od_report_add_note(report, OD_PLACE_SHEET, "misled", flag);
}

static void add_break_even(const OdDps *dps, OdReport *report) {
    OdArena *arena = report->arena;
    const int a = dps->compared[0] - 1, b = dps->compared[1] - 1;
    /* With one item there is nothing to compare, unless somebody has asked for it. */
    if (dps->items < 2 && MAX(a, b) < 2)
        return;
    if (MAX(a, b) >= dps->items) {
        od_report_add_warning(report, "no_break_even",
                              od_printf(arena,
                                        _("There is no item %d to compare; the list has %d."),
                                        MAX(a, b) + 1, dps->items));
        return;
    }

    OdExact truly = od_dps_break_even(arena, dps, &dps->item[a], &dps->item[b], false);
    OdExact estimated = od_dps_break_even(arena, dps, &dps->item[a], &dps->item[b], true);
    const char *first = od_item_words(arena, dps, a), *second = od_item_words(arena, dps, b);
    const char *note =
        od_printf(arena, _("No base damage changes the order of “%s” and “%s”."), first, second);
    if (truly) {
        const OdCell *cell = od_report_add_result(
            report, "break_even", _("Base damage at which the two items gain the same"),
            od_cell_explain(od_cell_amount(arena, truly), _("where their true gains cross")));
        note = od_printf(arena, _("“%s” and “%s” break even at a base damage of %s."), first,
                         second, od_cell_words(arena, cell));
    }
    if (truly && estimated)
        note = od_printf(arena, _("%s The estimate puts it at %s."), note,
                         od_cell_words(arena, od_cell_amount(arena, estimated)));
    od_report_add_note(report, OD_PLACE_SHEET, "break_even", note);
}

void od_dps_add_items(const OdDps *dps, OdReport *report) {
    static const char *const ids[] = {"item", "slot",  "damage",   "crit",
                                      "miss", "speed", "estimate", "gain"};
    const char *const labels[] = {_("Item"),   _("Slot"),    _("Δ damage"), _("Δ crit"),
                                  _("Δ miss"), _("Δ speed"), _("Estimate"), _("True gain")};
    if (dps->items == 0)
        return;

    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "items", _("Items, best first"));
    Rated *ranked = od_arena_array(arena, Rated, dps->items);
    const OdStats gradient = od_dps_gradient(arena, dps);
    const OdCell *now = od_report_result(report, "dps")->cell;
    OdCell *slope[OD_STATS];

    for (OdStat stat = 0; stat < OD_STATS; stat++)
        slope[stat] = od_cell_amount(arena, gradient.at[stat]);
    for (int i = 0; i < dps->items; i++)
        ranked[i] = rate(dps, i, gradient, slope, now, report);
    qsort(ranked, dps->items, sizeof(Rated), by_gain);

    table->caption = _(
        "The estimate is the item’s vector dot the gradient. The true gain is the change in DPS.");
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        od_table_add_column(table, ids[i], labels[i]);
    for (const Rated *item = ranked; item < &ranked[dps->items]; item++) {
        od_table_add(table, od_cell_heading(arena, od_item_name(arena, dps, item->index)));
        od_table_add(table, od_cell_text(arena, dps->item[item->index].slot));
        for (OdStat stat = 0; stat < OD_STAT_HASTE; stat++)
            od_table_add(table, item->part[stat]);
        od_table_add(table, item->estimate);
        od_table_add(table, item->gain);
        if (item->gain->number.value > 0)
            od_cell_tint(item->gain, OD_ROLE_FIRST,
                         0.5 * item->gain->number.value / ranked->gain->number.value);
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
    flag_wrong_winner(dps, ranked, report);
    add_break_even(dps, report);
}

void od_dps_add_best_set(const OdDps *dps, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    OdItemSet set;
    if (!od_best_set(arena, dps, &set, job)) {
        od_report_add_warning(
            report, "no_best_set",
            od_printf(arena,
                      _("There is no best set: proving one would take more than the limit of %d "
                        "partial sets. Remove some items or slots."),
                      OD_MAX_PARTIAL_SETS));
        return;
    }
    OdCell *best = od_report_add_result(report, "best_set_dps", _("DPS of the best set"),
                                        od_cell_amount(arena, set.dps));
    od_cell_derive(arena, best, "# × # / #",
                   od_cell_amount(arena, od_swing_table(arena, dps, set.stats).multiplier),
                   od_cell_amount(arena, set.stats.at[OD_STAT_DAMAGE]),
                   od_cell_amount(arena, set.stats.at[OD_STAT_SPEED]));
    if (dps->items == 0)
        return;

    OdTable *table = od_table_new(arena, "best_set", _("The best set"));
    table->caption = set.items ? od_printf(arena,
                                           _("%s DPS, proven best with no slot overfilled. "
                                             "Each is worth what the set would lose without it."),
                                           od_cell_words(arena, best))
                               : _("No item helps.");
    od_table_add_column(table, "item", _("Item"));
    od_table_add_column(table, "slot", _("Slot"));
    od_table_add_column(table, "worth", _("Worth"));
    for (int i = 0; i < set.items; i++) {
        OdStats vector = od_item_vector(arena, dps, &dps->item[set.item[i]]);
        for (OdStat stat = 0; stat < OD_STATS; stat++)
            vector.at[stat] = od_neg(arena, vector.at[stat]);
        const OdCell *without =
            od_cell_amount(arena, od_dps_value(arena, dps, od_stats_add(arena, set.stats, vector)));
        od_table_add(table, od_cell_heading(arena, od_item_name(arena, dps, set.item[i])));
        od_table_add(table, od_cell_text(arena, dps->item[set.item[i]].slot));
        od_table_add(
            table,
            od_cell_derive(arena,
                           od_cell_new(arena, OD_UNIT_GAIN,
                                       od_exactly(od_sub(arena, set.dps, without->number.exact))),
                           "# − #", best, without));
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
}
