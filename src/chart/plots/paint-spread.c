#include "chart/plots/paint-chart.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

#define LINE 16
#define STRIP 44
/* How far above the plot the whisker runs, which leaves room for the tallest bar's figure. */
#define LIFT 27
#define TICK 4

static bool is_known(const OdCell *cell) {
    return cell && od_cell_is_number(cell);
}

double od_spread_height(const OdChart *chart) {
    return is_known(chart->mean) ? STRIP : 0;
}

static double x_within(const OdPlot *plot, double value) {
    return od_plot_x(plot, CLAMP(value, plot->x.low, plot->x.high));
}

/* One deviation to either side. An end that lies outside the plot gets no tick. */
static void paint_whisker(const OdCanvas *canvas, const OdPlot *plot, const OdChart *chart) {
    const OdColour ink = od_canvas_ink(canvas, 0.85);
    const double y = plot->area.y - LIFT + TICK, mean = chart->mean->number.value;

    for (int side = -1; side <= 1; side += 2) {
        const double end = mean + side * chart->deviation->number.value, x = x_within(plot, end);
        od_canvas_line(canvas, x_within(plot, mean), y, x, y, 1.5, ink);
        if (end >= plot->x.low && end <= plot->x.high)
            od_canvas_line(canvas, x, y - TICK, x, y + TICK, 1.5, ink);
    }
}

static void paint_words(const OdCanvas *canvas, const OdPlot *plot, const OdChart *chart) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdBox area = plot->area;
    const char *mean = od_cell_words(arena, chart->mean);
    const char *words = is_known(chart->deviation)
                            ? od_printf(arena, _("mean %s, spread ±%s"), mean,
                                        od_cell_words(arena, chart->deviation))
                            : od_printf(arena, _("mean %s"), mean);
    const double width = fmin(od_canvas_text_width(canvas, words, OD_TEXT_SMALL) + 2, area.width);
    const double x = x_within(plot, chart->mean->number.value) - width / 2;

    od_canvas_text(canvas,
                   (OdBox){CLAMP(x, area.x, area.x + area.width - width), area.y - LIFT - LINE - 2,
                           width, LINE},
                   words, OD_TEXT_SMALL | OD_TEXT_CENTRE, od_canvas_ink(canvas, 1));
}

void od_paint_spread(const OdCanvas *canvas, const OdPlot *plot, const OdChart *chart) {
    if (!is_known(chart->mean))
        return;
    const double x = x_within(plot, chart->mean->number.value), y = plot->area.y - LIFT + TICK;

    cairo_set_dash(canvas->cr, (const double[]){3, 3}, 2, 0);
    od_canvas_line(canvas, x, y, x, plot->area.y + plot->area.height, 1,
                   od_canvas_ink(canvas, 0.6));
    cairo_set_dash(canvas->cr, NULL, 0, 0);
    od_plot_marker(canvas, x, y, TICK, 0, od_canvas_ink(canvas, 1));
    if (is_known(chart->deviation))
        paint_whisker(canvas, plot, chart);
    paint_words(canvas, plot, chart);
}
