#include "frame/compare/parts.h"

#include "report/text.h"

static bool goes_first(const OdComparedRows *rows, const OdComparedRow *row) {
    return row->report && (row == rows->baseline || row->is_showing);
}

const int *od_comparison_series(OdArena *arena, const OdComparedRows *rows) {
    int *series = od_arena_array(arena, int, rows->count);
    int spare = OD_MAX_SERIES, next = 0;

    for (int i = 0; i < rows->count; i++)
        if (goes_first(rows, &rows->row[i]))
            spare--;
    for (int i = 0; i < rows->count; i++) {
        series[i] = OD_NO_SERIES;
        if (goes_first(rows, &rows->row[i])) {
            series[i] = next++;
        } else if (rows->row[i].report && spare > 0) {
            series[i] = next++;
            spare--;
        }
    }
    return series;
}

/* One place along x, with each series' cell there, or NULL. */
typedef struct {
    const OdCell *heading;
    double order; /* a number's value; for a word, how far down its table it stands */
    const OdCell *cell[OD_MAX_SERIES];
} Point;

static int compare_points(gconstpointer first, gconstpointer second) {
    const double a = ((const Point *)first)->order;
    const double b = ((const Point *)second)->order;
    return (a > b) - (a < b);
}

/* Rows with one heading are one point. `places` leads from a heading's text to its index. */
static void add_points(GArray *points, GHashTable *places, const OdTable *source, int column,
                       int series) {
    for (int row = 0; row < od_table_height(source); row++) {
        const OdCell *heading = od_table_cell(source, row, 0);
        const double down = (row + 1.0) / od_table_height(source);
        const Point fresh = {.heading = heading,
                             .order = od_cell_is_number(heading) ? heading->number.value : down};
        gpointer text = (gpointer)heading->text;
        if (!g_hash_table_contains(places, text)) {
            g_hash_table_insert(places, text, GUINT_TO_POINTER(points->len));
            g_array_append_val(points, fresh);
        }
        const guint at = GPOINTER_TO_UINT(g_hash_table_lookup(places, text));
        g_array_index(points, Point, at).cell[series] = od_table_cell(source, row, column);
    }
}

static void add_rows(OdTable *table, const GArray *points) {
    for (guint i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        OdCell *heading = od_table_add(table, od_cell_copy(table->arena, point->heading));
        heading->marked = false;
        for (int series = 0; series < od_table_width(table) - 1; series++)
            od_table_add(table, od_compared_value(table->arena, point->cell[series]));
    }
}

/* Gives the series a 0 at every point past its last. */
static void extend_with_zeros(OdArena *arena, GArray *points, int series) {
    guint end = points->len;
    while (end > 0 && !g_array_index(points, Point, end - 1).cell[series])
        end--;
    if (end == 0)
        return;
    const OdCell *last = g_array_index(points, Point, end - 1).cell[series];
    const OdCell *zero = od_cell_new(arena, last->unit, od_exactly(od_whole(arena, 0)));
    for (; end < points->len; end++)
        g_array_index(points, Point, end).cell[series] = zero;
}

static bool all_coincide(const OdTable *table) {
    for (int row = 0; row < od_table_height(table); row++)
        for (int column = 2; column < od_table_width(table); column++)
            if (od_table_cell(table, row, column)->number.value !=
                od_table_cell(table, row, 1)->number.value)
                return false;
    return true;
}

/* NULL if fewer than two setups have the curve. One that lacks it keeps its column, and so the
 * others keep their colours. */
static OdTable *curve_table(OdArena *arena, const OdComparedCurve *curve,
                            const OdComparedRows *rows, const int *series) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    OdTable *table =
        od_table_new(arena, od_printf(arena, "%s_%s", curve->table, curve->column), curve->title);
    int found = 0;

    od_table_add_column(table, "", "");
    for (int i = 0; i < rows->count; i++) {
        if (series[i] == OD_NO_SERIES)
            continue;
        const char *name = rows->row[i].name;
        const OdTable *source = od_report_table(rows->row[i].report, curve->table);
        const int column = source ? od_table_find_column(source, curve->column) : -1;
        if (column < 0) {
            od_table_add_column(table, name, od_printf(arena, _("%s (has none)"), name));
            continue;
        }
        od_table_add_column(table, name, name);
        od_table_column(table, 0)->id = od_table_column(source, 0)->id;
        od_table_column(table, 0)->label = od_table_column(source, 0)->label;
        add_points(points, places, source, column, series[i]);
        found++;
    }
    if (found < 2 || points->len == 0)
        return NULL;
    g_array_sort(points, compare_points);
    for (int i = 0; curve->ends_at_zero && i < OD_MAX_SERIES; i++)
        extend_with_zeros(arena, points, i);
    add_rows(table, points);
    if (all_coincide(table))
        table->title = od_printf(arena, _("The same in all: %s"), table->title);
    return table;
}

static void note_left_out(OdReport *report, const OdComparedRows *rows, const int *series) {
    bool any = false;
    for (int i = 0; i < rows->count; i++)
        if (series[i] == OD_NO_SERIES && rows->row[i].report)
            any = true;
    if (any)
        od_report_add_note(
            report, OD_PLACE_SHEET, "curves_shown",
            od_printf(report->arena,
                      _("The curves show %d of the %d setups: the baseline, the one that is open, "
                        "and the first of the others. Open a setup to see its curve."),
                      OD_MAX_SERIES, rows->count));
}

/* False if fewer than two setups have it. The curve's texts are translated. */
static bool add_curve(OdReport *report, const OdComparedCurve *curve, const OdComparedRows *rows,
                      const int *series) {
    const OdTable *table = curve_table(report->arena, curve, rows, series);
    if (!table)
        return false;
    const bool numeric = od_cell_is_number(od_table_cell(table, 0, 0));
    OdChart *chart =
        od_chart_new(numeric ? OD_CHART_LINES : OD_CHART_BARS, table->id, table->title, table);
    od_chart_plot(chart, 1, od_table_width(table) - 1, curve->y_label);
    chart->overlaid = true;
    chart->is_wide = curve->is_wide;
    od_report_add_chart(report, all_coincide(table) ? OD_PLACE_NONE : OD_PLACE_SHEET, chart);
    return true;
}

/* For the baseline's random cells. */
static bool add_cell_curves(OdReport *report, const OdComparedRows *rows, const int *series) {
    const OdSetup *setup = rows->baseline->setup;
    int added = 0;
    for (int i = 0; rows->baseline->report && i < setup->cells && added < OD_MAX_COMPARED; i++) {
        const char *name = setup->cell[i].name;
        const OdComparedCurve curve = {.table = name,
                                       .column = "exactly",
                                       .title = od_printf(report->arena, _("%s: exactly"), name),
                                       .y_label = _("Chance")};
        if (od_report_chart(rows->baseline->report, od_printf(report->arena, "%s_bars", name)) &&
            !od_report_chart(report, od_printf(report->arena, "%s_exactly", name)))
            added += add_curve(report, &curve, rows, series);
    }
    return added > 0;
}

void od_comparison_add_curves(OdReport *report, const OdComparedRows *rows, const int *series) {
    const OdComparedCurve *curves = rows->sheet->compared.curves;
    bool any = false;

    for (int i = 0; i < OD_MAX_COMPARED && curves[i].table; i++) {
        OdComparedCurve curve = curves[i];
        curve.title = _(curve.title);
        curve.y_label = _(curve.y_label);
        if (!curve.only_with || g_str_equal(curve.only_with, rows->headline))
            any |= add_curve(report, &curve, rows, series);
    }
    any |= add_cell_curves(report, rows, series);
    if (any)
        note_left_out(report, rows, series);
}
