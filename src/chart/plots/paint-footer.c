#include "chart/plots/paint-chart.h"

#include "report/cell-text.h"
#include "report/spread.h"
#include "report/text.h"

#include <math.h>

enum { LINE = 18, MARKER_ROOM = 16, WIDEST_ENTRY = 230, ENTRIES_A_LINE = 2 };

double od_footer_height(const OdChart *chart) {
    const int lines = (chart->series_count + ENTRIES_A_LINE - 1) / ENTRIES_A_LINE;
    return od_chart_spreads(chart) ? lines * LINE : 0;
}

/* The series is known by its marker, as in the legend. */
static void paint_entry(const OdCanvas *canvas, OdBox box, const OdChart *chart, int series) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdCell *mean = od_table_cell(od_chart_spreads(chart), series, OD_SPREAD_MEAN);
    const OdCell *deviation = od_table_cell(od_chart_spreads(chart), series, OD_SPREAD_DEVIATION);
    if (!od_cell_is_number(mean))
        return;

    od_plot_marker(canvas, box.x + 6, box.y + LINE / 2.0, 4.5, series,
                   od_series_colour(canvas, chart, series, 1));
    od_canvas_text(canvas, (OdBox){box.x + MARKER_ROOM, box.y, box.width - MARKER_ROOM, LINE},
                   od_printf(arena, _("mean %s, spread ±%s"), od_cell_words(arena, mean),
                             od_cell_words(arena, deviation)),
                   OD_TEXT_SMALL, od_canvas_ink(canvas, 1));
}

OdBox od_paint_footer(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    if (!od_chart_spreads(chart))
        return box;
    const double width = fmin(box.width / MIN(chart->series_count, ENTRIES_A_LINE), WIDEST_ENTRY);

    box.height -= od_footer_height(chart);
    for (int series = 0; series < chart->series_count; series++) {
        const int line = series / ENTRIES_A_LINE, place = series % ENTRIES_A_LINE;
        const OdBox entry = {box.x + place * width, box.y + box.height + line * LINE, width, LINE};
        paint_entry(canvas, entry, chart, series);
    }
    return box;
}
