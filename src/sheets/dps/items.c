/* Items one by one, and two against each other. */
#include "sheets/dps/parts.h"

#include "report/cell-text.h"
#include "report/text.h"
#include "report/trim.h"

typedef struct {
    int index;
    OdCell *part[OD_STATS];
    OdCell *estimate, *gain;
} Rated;

/* What every item's working refers to. */
typedef struct {
    const OdDps *dps;
    const OdCell *now;
    const OdCell *slope[OD_STATS];
    OdStat stats; /* how many of them play a part */
} Basis;

static Basis basis_of(const OdWardrobe *wardrobe, const OdReport *report) {
    _Static_assert(OD_STAT_HASTE == OD_STATS - 1, "haste is left out by counting one less");
    Basis basis = {.dps = wardrobe->dps,
                   .now = od_report_result(report, "dps")->cell,
                   .stats = od_dps_has_haste(wardrobe->dps) ? OD_STATS : OD_STAT_HASTE};
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        basis.slope[stat] = od_cell_amount(report->arena, wardrobe->gradient.at[stat]);
    return basis;
}

static Rated rate(const Basis *basis, int index, const OdSwap *swap, OdReport *report) {
    OdArena *arena = report->arena;
    const char *name = od_item_words(arena, basis->dps, index);
    Rated item = {.index = index,
                  .estimate = od_cell_new(arena, OD_UNIT_GAIN, od_exactly(swap->estimate)),
                  .gain = od_cell_new(arena, OD_UNIT_GAIN, od_exactly(swap->gain))};

    for (OdStat stat = 0; stat < basis->stats; stat++) {
        const bool is_amount = stat == OD_STAT_DAMAGE || stat == OD_STAT_SPEED;
        item.part[stat] = od_cell_new(arena, is_amount ? OD_UNIT_GAIN : OD_UNIT_CHANCE_GAIN,
                                      od_exactly(swap->vector.at[stat]));
        od_cell_explain(item.part[stat], _("how putting the item on changes this stat"));
        od_cell_depend(arena, item.estimate, item.part[stat]);
        od_cell_depend(arena, item.estimate, basis->slope[stat]);
    }
    item.estimate->formula = basis->stats == OD_STATS ? "# × # + # × # + # × # + # × # + # × #"
                                                      : "# × # + # × # + # × # + # × #";
    item.estimate->places = item.gain->places = 3;
    item.gain->strong = true;
    od_cell_derive(arena, item.gain, "# − #", od_cell_amount(arena, swap->dps), basis->now);
    od_report_add_result(report, od_printf(arena, "item_%d_estimate", index + 1),
                         od_printf(arena, _("%s: estimate"), name), item.estimate);
    od_report_add_result(report, od_printf(arena, "item_%d_gain", index + 1),
                         od_printf(arena, _("%s: true gain"), name), item.gain);
    return item;
}

void od_dps_add_item(const OdWardrobe *wardrobe, int item, OdReport *report) {
    const Basis basis = basis_of(wardrobe, report);
    const OdSwap swap = od_swap(report->arena, wardrobe, item);
    rate(&basis, item, &swap, report);
}

/* The results come in the order of the list. Returns the items in the order of their ranks. */
static Rated *rate_all(const Basis *basis, const OdRankedSwaps *swaps, OdReport *report) {
    const int items = basis->dps->items;
    Rated *ranked = od_arena_array(report->arena, Rated, items);
    int *rank_of = od_arena_array(report->arena, int, items);

    for (int rank = 0; rank < items; rank++)
        rank_of[swaps->ranked[rank].item] = rank;
    for (int i = 0; i < items; i++)
        ranked[rank_of[i]] = rate(basis, i, &swaps->ranked[rank_of[i]].swap, report);
    return ranked;
}

/* The estimate and the break-even point are for weighing one item against another. In a longer
 * list they are only noise. */
static bool is_choice_of_two(const OdDps *dps) {
    return dps->items == 2;
}

/* Marks and describes a winner by the estimate that is not a true winner. NULL if it is one. */
static const char *misled(OdArena *arena, const OdDps *dps, const Rated *truth,
                          const Rated *guess) {
    if (mpq_equal(guess->gain->number.exact, truth->gain->number.exact))
        return NULL;
    (dps->item[truth->index].worn ? guess : truth)->gain->marked = is_choice_of_two(dps);
    if (dps->item[truth->index].worn)
        return od_printf(arena,
                         _("The estimate misleads: it gives “%s” %s, but the true gain is %s."),
                         od_item_words(arena, dps, guess->index),
                         od_cell_words(arena, guess->estimate), od_cell_words(arena, guess->gain));
    return od_printf(arena,
                     _("The estimate misleads: it picks “%s” (%s against %s), but “%s” truly gains "
                       "more (%s against %s)."),
                     od_item_words(arena, dps, guess->index), od_cell_words(arena, guess->estimate),
                     od_cell_words(arena, truth->estimate), od_item_words(arena, dps, truth->index),
                     od_cell_words(arena, truth->gain), od_cell_words(arena, guess->gain));
}

static void flag_wrong_winner(const OdWardrobe *wardrobe, const Rated *ranked, OdReport *report) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDps *dps = wardrobe->dps;
    /* The winners overall, then those of each slot. */
    const Rated **truth = od_arena_array(scratch, const Rated *, wardrobe->slots + 1),
                **guess = od_arena_array(scratch, const Rated *, wardrobe->slots + 1);
    const char *flag = NULL;

    for (const Rated *item = ranked; item < &ranked[dps->items]; item++) {
        const int contests[] = {0, wardrobe->slot_of[item->index] + 1};
        for (size_t i = 0; i < G_N_ELEMENTS(contests); i++) {
            if (!truth[contests[i]])
                truth[contests[i]] = guess[contests[i]] = item;
            if (mpq_cmp(item->estimate->number.exact, guess[contests[i]]->estimate->number.exact) >
                0)
                guess[contests[i]] = item;
        }
    }
    for (int contest = wardrobe->slots; contest >= 0; contest--) {
        const char *sentence = misled(report->arena, dps, truth[contest], guess[contest]);
        flag = sentence ? sentence : flag;
    }
    if (flag)
        od_report_add_note(report, is_choice_of_two(dps) ? OD_PLACE_SHEET : OD_PLACE_NONE, "misled",
                           od_printf(report->arena, "%s %s", flag,
                                     _("It prices each stat as things stand, so it misses a cap "
                                       "that is crossed, and stats that multiply each other.")));
}

static OdTable *items_table(OdArena *arena, OdStat stats, bool any_worn) {
    static const char *const ids[OD_STATS] = {"damage", "crit", "miss", "speed", "haste"};
    const char *const labels[OD_STATS] = {_("Δ damage"), _("Δ crit"), _("Δ miss"), _("Δ speed"),
                                          _("Δ haste")};
    OdTable *table = od_table_new(arena, "items", _("Items, best first"));

    table->caption = any_worn ? _("Each row is a swap. Go by the true gain, the change in DPS. The "
                                  "estimate only adds up the stat weights.")
                              : _("Go by the true gain, the change in DPS. The estimate only adds "
                                  "up the stat weights.");
    od_table_add_column(table, "item", _("Item"));
    od_table_add_column(table, "slot", _("Slot"));
    if (any_worn)
        od_table_add_column(table, "replaces", _("Replaces"));
    for (OdStat stat = 0; stat < stats; stat++)
        od_table_add_column(table, ids[stat], labels[stat]);
    od_table_add_column(table, "estimate", _("Estimate"));
    od_table_add_column(table, "gain", _("True gain"));
    return table;
}

static const char *replaced_words(OdArena *arena, const OdDps *dps, const OdRankedSwap *ranked) {
    if (dps->item[ranked->item].worn)
        return _("(worn)");

    const OdChange change = ranked->swap.change;
    const char *off = od_item_pair_name(arena, dps, change.off, change.other_off);
    if (change.on == OD_NO_ITEM)
        return _("(no free hand)");
    if (change.other_on == OD_NO_ITEM)
        return off;
    /* Translators: a two-hander that a shield replaces, and the weapon that goes on with the
     * shield. */
    return od_printf(arena, _("%s (with %s)"), off, od_item_name(arena, dps, change.other_on));
}

/* A worn item gains nothing, so it has no row. */
static void add_card(OdReport *report, const OdTable *items, const OdRankedSwaps *swaps) {
    static const char *const estimate[] = {"estimate", NULL};
    const OdDps *dps = swaps->wardrobe->dps;
    bool *worn = od_arena_array(items->arena, bool, dps->items);

    for (int rank = 0; rank < dps->items; rank++)
        worn[rank] = dps->item[swaps->ranked[rank].item].worn;
    const OdTrim trim = {.columns = is_choice_of_two(dps) ? NULL : estimate, .rows = worn};
    OdTable *card = od_report_add_trimmed(report, OD_PLACE_SHEET, items, trim);
    card->hint = _("Click a row to select its item.");
    if (!is_choice_of_two(dps)) {
        card->caption = NULL;
        od_table_column(card, od_table_find_column(card, "gain"))->label = _("Δ DPS");
    }
}

void od_dps_add_items(const OdRankedSwaps *swaps, OdReport *report) {
    const OdDps *dps = swaps->wardrobe->dps;
    if (dps->items == 0)
        return;

    OdArena *arena = report->arena;
    const Basis basis = basis_of(swaps->wardrobe, report);
    const Rated *ranked = rate_all(&basis, swaps, report);
    OdTable *table = items_table(arena, basis.stats, swaps->worn > 0);
    const char **labels = od_arena_array(arena, const char *, dps->items);

    for (int rank = 0; rank < dps->items; rank++) {
        const Rated *item = &ranked[rank];
        labels[rank] = od_item_row_label(arena, dps, item->index);
        od_table_add(table, od_cell_heading(arena, od_item_name(arena, dps, item->index)));
        od_table_add(table, od_cell_text(arena, dps->item[item->index].slot));
        if (swaps->worn > 0)
            od_table_add(table,
                         od_cell_text(arena, replaced_words(arena, dps, &swaps->ranked[rank])));
        for (OdStat stat = 0; stat < basis.stats; stat++)
            od_table_add(table, item->part[stat]);
        od_table_add(table, item->estimate);
        od_table_add(table, item->gain);
        od_row_selects_item(table, item->index);
        if (item->gain->number.value > 0)
            od_cell_tint(item->gain, OD_ROLE_FIRST,
                         0.5 * item->gain->number.value / ranked->gain->number.value);
    }
    table->row_labels = labels;
    add_card(report, table, swaps);
    flag_wrong_winner(swaps->wardrobe, ranked, report);
}

void od_dps_add_break_even(const OdDps *dps, OdReport *report) {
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
    const bool is_asked = a != 0 || b != 1;
    od_report_add_note(
        report, is_asked || (truly && is_choice_of_two(dps)) ? OD_PLACE_SHEET : OD_PLACE_NONE,
        "break_even", note);
}
