/* The chance of each value of a, b or their total, as a table and as bars. */
#include "sheets/dice/parts.h"

/* With more values, the bars leave out the unlikely ends, and the card gathers rows in ranges. */
enum { MOST_BARS = 120, MOST_ROWS = 600, RANGES = 25 };

#define EVENT_SHADE 0.4

static bool is_or_is_number(OdOperand operand, OdOperandKind kind) {
    return operand.kind == kind || operand.kind == OD_OPERAND_NUMBER;
}

static bool speaks_only_of(const OdCondition *condition, OdOperandKind kind) {
    return od_condition_has(condition, kind) && is_or_is_number(condition->left, kind) &&
           is_or_is_number(condition->right, kind);
}

/* For a condition that speaks only of that kind. */
static bool holds_at(const OdCondition *condition, OdOperandKind kind, int value) {
    return kind == OD_OPERAND_B ? od_condition_holds(condition, 0, value)
                                : od_condition_holds(condition, value, 0);
}

static void colour(OdCell *cell, const OdDiceAsked *asked, OdOperandKind kind, int value) {
    if (speaks_only_of(&asked->given, kind) && !holds_at(&asked->given, kind, value))
        cell->ruled_out = true;
    else if (speaks_only_of(&asked->event, kind) && holds_at(&asked->event, kind, value))
        od_cell_tint(cell, OD_ROLE_EVENT, EVENT_SHADE)->strong = true;
    cell->is_case = speaks_only_of(&asked->event, kind);
    cell->counts = cell->strong;
}

static OdCell *counted(OdArena *arena, const OdRollOdds *odds, OdExact chance, const char *words) {
    OdCell *cell = od_cell_explain(od_cell_chance(arena, chance), words);
    cell->over = odds->ways.total;
    return cell;
}

static const char *title_of(OdArena *arena, const OdDiceAsked *asked, OdOperandKind kind,
                            bool explained) {
    const char *name = od_dice_quantity_name(kind);
    if (kind == OD_OPERAND_SUM)
        return od_printf(arena, _("The sum %s"), name);
    if (kind == OD_OPERAND_DIFFERENCE)
        return od_printf(arena, _("The difference %s"), name);
    const OdDiceRoll *roll = &asked->roll[kind == OD_OPERAND_A ? OD_ROLL_A : OD_ROLL_B];
    return od_printf(arena, _("Roll %s: %s"), name,
                     explained ? od_dice_roll_explained(arena, roll)
                               : od_dice_roll_signs(arena, roll));
}

static OdTable *table_new(OdArena *arena, const char *id, const char *title,
                          const OdDiceQuantity *quantity) {
    OdTable *table = od_table_new(arena, id, title);
    od_table_add_column(table, "value",
                        od_printf(arena, _("Value of %s"), od_dice_quantity_name(quantity->kind)));
    od_table_add_column(table, "exactly", _("Exactly"))->role = quantity->role;
    od_table_add_column(table, "at_least", _("At least"));
    od_table_add_column(table, "at_most", _("At most"));
    return table;
}

/* A running total is its own row's chance and the total next to it. */
static void derive_running_totals(const OdTable *table) {
    const int rows = od_table_height(table);
    for (int row = 0; row < rows; row++) {
        const OdCell *exactly = od_table_cell(table, row, OD_DICE_EXACTLY);
        OdCell *at_least = od_table_cell(table, row, OD_DICE_AT_LEAST);
        OdCell *at_most = od_table_cell(table, row, OD_DICE_AT_MOST);

        od_cell_depend(table->arena, at_least, exactly);
        od_cell_depend(table->arena, at_most, exactly);
        if (row + 1 < rows)
            od_cell_depend(table->arena, at_least, od_table_cell(table, row + 1, OD_DICE_AT_LEAST));
        if (row > 0)
            od_cell_depend(table->arena, at_most, od_table_cell(table, row - 1, OD_DICE_AT_MOST));
    }
}

const OdTable *od_dice_distribution(OdArena *arena, const OdDiceAsked *asked,
                                    const OdDiceQuantity *quantity) {
    const OdRollOdds *odds = quantity->odds;
    const char *words = _("the throws that come to this value, out of all throws");
    const char *title =
        od_printf(arena, _("%s, as a table"), title_of(arena, asked, quantity->kind, false));
    OdTable *table = table_new(arena, quantity->id, title, quantity);

    if (asked->given.stated)
        table->caption = _("These chances ignore what is given.");
    for (int value = odds->range.least; value <= odds->range.most; value++) {
        OdCell *exactly = counted(arena, odds, od_roll_exactly(arena, odds, value), words);
        colour(exactly, asked, quantity->kind, value);
        od_table_add_index(table, value);
        od_table_add(table, exactly);
        od_table_add(table, counted(arena, odds, od_roll_at_least(arena, odds, value), NULL));
        od_table_add(table, counted(arena, odds, od_roll_at_most(arena, odds, value), NULL));
    }
    derive_running_totals(table);
    return table;
}

static const OdTable *in_ranges(const OdDiceQuantity *quantity, const OdTable *whole) {
    OdArena *arena = whole->arena;
    const OdRollOdds *odds = quantity->odds;
    const OdDiceBins bins = od_dice_bins(odds, MOST_ROWS, RANGES);
    const char **parts = od_arena_array(arena, const char *, 2);
    OdTable *table =
        table_new(arena, od_printf(arena, "%s_ranges", whole->id), whole->title, quantity);

    parts[0] = whole->id;
    table->view_of = parts;
    table->caption =
        od_printf(arena, _("The %d values are gathered in ranges. Exported data has each one."),
                  od_table_height(whole));
    od_table_column(table, OD_DICE_EXACTLY)->label = _("Within");
    for (int bin = 0; bin < bins.count; bin++) {
        const OdDiceRange values = od_dice_bin(&bins, bin);
        od_table_add(table, od_dice_bin_heading(arena, &bins, bin));
        od_table_add(table,
                     counted(arena, odds, od_roll_within(arena, odds, values),
                             _("the throws that come to one of these values, out of all throws")));
        od_table_add(table,
                     od_table_cell(whole, values.least - odds->range.least, OD_DICE_AT_LEAST));
        od_table_add(table, od_table_cell(whole, values.most - odds->range.least, OD_DICE_AT_MOST));
    }
    return table;
}

static const OdTable *likely_part(const OdRollOdds *odds, const OdTable *whole) {
    const OdDiceRange likely = od_dice_likely_range(odds);
    const int count = likely.most - likely.least + 1;
    g_autofree int *rows = g_new(int, count);

    for (int i = 0; i < count; i++)
        rows[i] = likely.least - odds->range.least + i;
    return od_table_part(whole->arena, whole, rows, count, OD_DICE_VALUE, OD_DICE_COLUMNS);
}

static const OdChart *bars_of(const OdDiceAsked *asked, const OdDiceQuantity *quantity,
                              const OdTable *whole) {
    OdArena *arena = whole->arena;
    const int values = od_table_height(whole);
    const OdTable *shown = values > MOST_BARS ? likely_part(quantity->odds, whole) : whole;
    OdChart *chart = od_chart_new(OD_CHART_BARS, od_printf(arena, "%s_bars", whole->id),
                                  title_of(arena, asked, quantity->kind, true), shown);

    od_chart_plot(chart, OD_DICE_EXACTLY, 1,
                  asked->given.stated ? _("Chance, ignoring what is given")
                                      : C_("axis of a roll’s bars", "Chance"));
    if (asked->given.stated)
        chart->title = od_printf(arena, _("%s, before we know that %s"), chart->title,
                                 od_dice_condition_words(arena, &asked->given));
    if (od_table_height(shown) < values)
        chart->x_label = od_printf(arena, _("%s, without the unlikely ends"), chart->x_label);
    chart->mean = quantity->mean;
    chart->deviation = quantity->deviation;
    if (speaks_only_of(&asked->event, quantity->kind)) {
        const char *event = od_dice_condition_words(arena, &asked->event);
        chart->strong_label =
            asked->given.stated ? od_printf(arena, _("%s, out of all throws"), event) : event;
    }
    chart->hides_legend = !chart->strong_label;
    return chart;
}

void od_dice_add_distribution(const OdDiceAsked *asked, const OdDiceQuantity *quantity,
                              const OdTable *table, OdReport *report) {
    const bool is_long = od_table_height(table) > MOST_ROWS;

    od_report_add_chart(report, OD_PLACE_SHEET, bars_of(asked, quantity, table));
    if (is_long)
        od_report_add_table(report, OD_PLACE_SHEET, in_ranges(quantity, table));
    od_report_add_table(report, is_long ? OD_PLACE_NONE : OD_PLACE_SHEET, table);
}
