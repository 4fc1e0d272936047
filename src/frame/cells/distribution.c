#include "frame/cells/distribution.h"

#include "frame/cells/bins.h"
#include "report/text.h"

/* With more values, the bars leave out the unlikely ends, and the card gathers rows in ranges. */
enum { MOST_BARS = 120, MOST_ROWS = 600, RANGES = 25, MOST_WORDS = 26 };

static bool is_words(const OdOdds *odds) {
    return odds->value[0].word != NULL;
}

OdRandomValue *od_random_value(OdArena *arena, const char *name, const OdOdds *odds, OdRole role) {
    OdRandomValue *value = od_arena_array(arena, OdRandomValue, 1);
    *value = (OdRandomValue){.id = name, .name = name, .title = name, .role = role, .odds = odds};
    if (is_words(odds))
        return value;
    value->mean = od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean),
                                  _("each value times its chance, all added up"));
    value->variance = od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, odds->variance),
                                      _("the mean of the squared distances from the mean"));
    value->deviation =
        od_cell_derive(arena, od_cell_new(arena, OD_UNIT_AMOUNT, od_about(odds->deviation.value)),
                       "√(#)", value->variance);
    return value;
}

void od_random_value_add_results(const OdRandomValue *value, OdReport *report) {
    OdArena *arena = report->arena;
    const char *id = value->id;
    if (!value->mean)
        return;
    od_report_add_result(report, od_printf(arena, "%s_mean", id),
                         od_printf(arena, _("Mean of %s"), id),
                         od_cell_tint(value->mean, value->role, 0));
    od_report_add_result(report, od_printf(arena, "%s_variance", id),
                         od_printf(arena, _("Variance of %s"), id), value->variance);
    od_report_add_result(report, od_printf(arena, "%s_deviation", id),
                         od_printf(arena, _("Spread (standard deviation) of %s"), id),
                         value->deviation);
}

OdCell *od_random_value_chance(OdArena *arena, const OdRandomValue *value, int first, int last) {
    OdCell *cell =
        od_cell_new(arena, OD_UNIT_CHANCE, od_odds_chance(arena, value->odds, first, last));
    cell->over = value->throws ? value->throws : value->odds->total;
    return cell;
}

static OdTable *table_new(OdArena *arena, const char *id, const OdRandomValue *value) {
    OdTable *table = od_table_new(arena, id, od_printf(arena, _("%s, as a table"), value->title));
    od_table_add_column(table, "value", od_printf(arena, _("Value of %s"), value->name));
    od_table_add_column(table, "exactly", _("Exactly"))->role = value->role;
    if (!is_words(value->odds)) {
        od_table_add_column(table, "at_least", _("At least"));
        od_table_add_column(table, "at_most", _("At most"));
    }
    return table;
}

/* A running total is its own row's chance and the total next to it. */
static void derive_running_totals(const OdTable *table) {
    const int rows = od_table_height(table);
    for (int row = 0; row < rows; row++) {
        const OdCell *exactly = od_table_cell(table, row, OD_EXACTLY_COLUMN);
        OdCell *at_least = od_table_cell(table, row, OD_AT_LEAST_COLUMN);
        OdCell *at_most = od_table_cell(table, row, OD_AT_MOST_COLUMN);

        od_cell_depend(table->arena, at_least, exactly);
        od_cell_depend(table->arena, at_most, exactly);
        if (row + 1 < rows)
            od_cell_depend(table->arena, at_least,
                           od_table_cell(table, row + 1, OD_AT_LEAST_COLUMN));
        if (row > 0)
            od_cell_depend(table->arena, at_most, od_table_cell(table, row - 1, OD_AT_MOST_COLUMN));
    }
}

OdTable *od_random_value_table(OdArena *arena, OdRandomValue *value) {
    if (value->table)
        return value->table;
    const char *words = _("the throws that come to this value, out of all throws");
    const int last = value->odds->size - 1;
    OdTable *table = table_new(arena, value->id, value);

    for (int place = 0; place <= last; place++) {
        od_table_add(table, od_value_heading(arena, value->odds, place));
        od_table_add(table,
                     od_cell_explain(od_random_value_chance(arena, value, place, place), words));
        if (is_words(value->odds))
            continue;
        od_table_add(table, od_random_value_chance(arena, value, place, last));
        od_table_add(table, od_random_value_chance(arena, value, 0, place));
    }
    if (!is_words(value->odds))
        derive_running_totals(table);
    value->table = table;
    return table;
}

/* Exploding dice are followed for hundreds of values that nobody will ever roll. */
static bool has_long_tail(const OdOdds *odds) {
    return odds->approximate && odds->whole && odds->size - od_likely_places(odds).last > RANGES;
}

static const OdTable *in_ranges(const OdRandomValue *value, const OdTable *whole) {
    OdArena *arena = whole->arena;
    const OdPlaces likely = od_likely_places(value->odds);
    const OdBins bins = has_long_tail(value->odds) && likely.last - likely.first < MOST_ROWS
                            ? od_bins(arena, value->odds, 0, MOST_ROWS)
                            : od_bins(arena, value->odds, MOST_ROWS, RANGES);
    const char **parts = od_arena_array(arena, const char *, 2);
    OdTable *table = table_new(arena, od_printf(arena, "%s_ranges", whole->id), value);

    parts[0] = whole->id;
    table->title = whole->title;
    table->view_of = parts;
    table->caption =
        od_printf(arena, _("The %d values are gathered in ranges. Exported data has each one."),
                  od_table_height(whole));
    od_table_column(table, OD_EXACTLY_COLUMN)->label = _("Within");
    for (int bin = 0; bin < bins.count; bin++) {
        const OdPlaces places = od_bin_places(&bins, bin);
        od_table_add(table, od_bin_heading(arena, &bins, bin));
        od_table_add(
            table,
            od_cell_explain(od_random_value_chance(arena, value, places.first, places.last),
                            _("the throws that come to one of these values, out of all throws")));
        od_table_add(table, od_table_cell(whole, places.first, OD_AT_LEAST_COLUMN));
        od_table_add(table, od_table_cell(whole, places.last, OD_AT_MOST_COLUMN));
    }
    return table;
}

static const OdTable *likely_part(const OdOdds *odds, const OdTable *whole) {
    const OdPlaces likely = od_likely_places(odds);
    const int count = likely.last - likely.first + 1;
    g_autofree int *rows = g_new(int, count);

    for (int i = 0; i < count; i++)
        rows[i] = likely.first + i;
    return od_table_part(whole->arena, whole, rows, count, OD_VALUE_COLUMN, od_table_width(whole));
}

static OdChart *bars_of(const OdRandomValue *value, const OdTable *whole) {
    OdArena *arena = whole->arena;
    const int values = od_table_height(whole);
    const OdTable *shown =
        values > MOST_BARS || value->odds->approximate ? likely_part(value->odds, whole) : whole;
    OdChart *chart =
        od_chart_new(OD_CHART_BARS, od_printf(arena, "%s_bars", whole->id), value->title, shown);

    od_chart_plot(chart, OD_EXACTLY_COLUMN, 1, C_("axis of a roll’s bars", "Chance"));
    if (od_table_height(shown) < values)
        chart->x_label = od_printf(arena, _("%s, without the unlikely ends"), chart->x_label);
    chart->mean = value->mean;
    chart->deviation = value->deviation;
    chart->hides_legend = true;
    return chart;
}

OdChart *od_random_value_bars(OdArena *arena, OdRandomValue *value) {
    if (!value->bars && !(is_words(value->odds) && value->odds->size > MOST_WORDS))
        value->bars = bars_of(value, od_random_value_table(arena, value));
    return value->bars;
}

void od_random_value_add_cards(OdRandomValue *value, OdReport *report) {
    const OdTable *table = od_random_value_table(report->arena, value);
    const OdChart *bars = od_random_value_bars(report->arena, value);
    const bool is_long = od_table_height(table) > MOST_ROWS || has_long_tail(value->odds);

    if (bars)
        od_report_add_chart(report, OD_PLACE_SHEET, bars);
    if (bars && is_long)
        od_report_add_table(report, OD_PLACE_SHEET, in_ranges(value, table));
    od_report_add_table(report, bars && !is_long ? OD_PLACE_SHEET : OD_PLACE_NONE, table);
}
