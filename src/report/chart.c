#include "report/chart.h"

#include <math.h>

OdRoundStep od_round_step(double rough) {
    const int power = (int)floor(log10(rough));
    const double unit = pow(10, power);
    static const int digits[] = {1, 2, 5};

    for (size_t i = 0; i < G_N_ELEMENTS(digits); i++)
        if (rough <= digits[i] * unit)
            return (OdRoundStep){.digit = digits[i], .power = power};
    return (OdRoundStep){.digit = 10, .power = power};
}

OdChart *od_chart_new(OdChartKind kind, const char *id, const char *title, const OdTable *table) {
    OdChart *chart = od_arena_array(table->arena, OdChart, 1);
    *chart = (OdChart){.kind = kind, .id = id, .title = title, .table = table};
    return chart;
}

bool od_chart_is_diagram(const OdChart *chart) {
    return chart->kind == OD_CHART_TREE || chart->kind == OD_CHART_VENN ||
           chart->kind == OD_CHART_TWO_WAY;
}

const char *od_chart_caption(const OdChart *chart) {
    return od_chart_is_diagram(chart) ? chart->table->caption : NULL;
}

bool od_venn_is_inside(int sets, int row, int set) {
    return !(row >> (sets - 1 - set) & 1);
}

void od_chart_plot(OdChart *chart, int first, int count, const char *y_label) {
    g_assert(chart->series_count + count <= OD_MAX_SERIES);
    for (int i = 0; i < count; i++)
        chart->series[chart->series_count++] = first + i;
    chart->x_label = od_table_column(chart->table, 0)->label;
    chart->y_label = y_label;
}

OdChart *od_chart_reordered(OdArena *arena, const OdChart *chart, const int *order) {
    const OdTable *whole = chart->table;
    const int rows = od_table_height(whole);
    OdTable *table = od_table_part(arena, whole, order, rows, 0, od_table_width(whole));
    OdChart *sorted = od_arena_array(arena, OdChart, 1);
    int *series = od_arena_array(arena, int, rows);
    guint *entries = od_arena_array(arena, guint, rows);

    *sorted = *chart;
    for (int row = 0; row < rows; row++) {
        series[row] = chart->row_series ? chart->row_series[order[row]] : OD_NO_SERIES;
        entries[row] = whole->row_entries ? whole->row_entries[order[row]] : 0;
        if (order[row] == chart->reference_row)
            sorted->reference_row = row;
    }
    table->row_entries = whole->row_entries ? entries : NULL;
    sorted->table = table;
    sorted->row_series = series;
    return sorted;
}
