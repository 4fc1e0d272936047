/* A figure for each series, shaded part by part. The table's rows are its parts. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/plot.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

enum { TITLE = 22, BETWEEN_FIGURES = 12, LINE = 14 };

/* The room between a text and each edge of its part. */
#define MARGIN 3.5
/* A smaller figure has only the names of its parts. */
#define SMALLEST_WITH_VALUES 0.7

/* Short enough for a limb. The caller frees it. */
static char *figure_of(const OdCanvas *canvas, const OdCell *cell) {
    const double value = cell->number.value;
    if (!od_cell_is_chance(cell)) {
        OdCell brief = *cell;
        brief.places = value < 10 && value > 0 ? 1 : 0;
        return od_cell_show(&brief, canvas->notation);
    }
    if (canvas->notation == OD_NOTATION_DECIMAL) {
        OdCell brief = *cell;
        brief.places = 0;
        return od_cell_show(&brief, canvas->notation);
    }
    if (value > 0 && value < 0.005)
        return g_strdup("<1%");
    return g_strdup_printf("%.0f%%", round(100 * value));
}

/* A line across the part, from `y` down, in type that is small enough to keep off its edges. */
static void paint_line(const OdCanvas *canvas, OdBox part, double y, const char *text,
                       OdTextStyle style, OdColour ink) {
    const double room = fmax(part.width - 2 * MARGIN, part.width / 2);
    const double scale = fmin(1, room / od_canvas_text_width(canvas, text, style));
    od_canvas_scaled_text(canvas, (OdBox){part.x, y, part.width, LINE}, scale, text,
                          style | OD_TEXT_CENTRE, ink);
}

static void paint_one(const OdCanvas *canvas, OdBox box, const OdChart *chart, int series) {
    const OdOutline *outline = &chart->outline;
    const double scale = fmin((box.width - BETWEEN_FIGURES) / outline->width,
                              (box.height - TITLE) / outline->height);
    const double left = box.x + (box.width - outline->width * scale) / 2;
    const OdRole role = od_series_role(chart, series);
    const int column = chart->series[series];

    od_canvas_text(canvas, (OdBox){box.x, box.y, box.width, TITLE - 4},
                   od_table_column(chart->table, column)->label,
                   OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_canvas_colour(canvas, role, 1));
    for (int row = 0; row < od_table_height(chart->table); row++) {
        const OdCell *cell = od_table_cell(chart->table, row, column);
        const OdOutlinePart plan = outline->parts[row];
        const double x = outline->mirrored ? outline->width - plan.x - plan.width : plan.x;
        const OdBox part = {left + x * scale, box.y + TITLE + plan.y * scale, plan.width * scale,
                            plan.height * scale};
        const double middle = part.y + part.height / 2;
        const OdColour ink = od_canvas_ink(canvas, cell->number.value > 0 ? 1 : 0.55);
        g_autofree char *figure = figure_of(canvas, cell);

        od_canvas_fill(canvas, part, plan.radius * scale,
                       od_canvas_shade(canvas, role, cell->shade));
        od_canvas_outline(canvas, part, plan.radius * scale, 1,
                          od_canvas_colour(canvas, role, cell->number.value > 0 ? 0.8 : 0.3));
        paint_line(canvas, part, middle - LINE, _(plan.name), OD_TEXT_SMALL | OD_TEXT_BOLD, ink);
        if (scale > SMALLEST_WITH_VALUES)
            paint_line(canvas, part, middle - 1, figure, OD_TEXT_SMALL, ink);
        od_canvas_add_spot(canvas, part, row, column);
    }
}

void od_paint_outline(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const double width = box.width / chart->series_count;
    for (int series = 0; series < chart->series_count; series++)
        paint_one(canvas, (OdBox){box.x + series * width, box.y, width, box.height}, chart, series);
}
