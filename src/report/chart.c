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

void od_chart_plot(OdChart *chart, int first, int count, const char *y_label) {
    g_assert(chart->series_count + count <= OD_MAX_SERIES);
    for (int i = 0; i < count; i++)
        chart->series[chart->series_count++] = first + i;
    chart->x_label = od_table_column(chart->table, 0)->label;
    chart->y_label = y_label;
}
