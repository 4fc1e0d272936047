/* A running mean closing in on the exact value, over a logarithmic count of rolls. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/plot.h"
#include "report/text.h"

#include <math.h>

/* What the labels along x take from the room of the label along y. */
#define AXIS_HEIGHT 40
#define FIRST_BAND_WIDTH 16.0

static double value_at(const OdTable *table, int row, int column) {
    return od_table_cell(table, row, column)->number.value;
}

static double x_at(const OdPlot *plot, const OdTable *table, int row) {
    return od_plot_x(plot, log10(value_at(table, row, OD_TRIAL_ROLLS)));
}

static void trace(const OdCanvas *canvas, const OdPlot *plot, const OdTable *table, int column,
                  bool backwards) {
    const int rows = od_table_height(table);
    for (int i = 0; i < rows; i++) {
        const int row = backwards ? rows - 1 - i : i;
        cairo_line_to(canvas->cr, x_at(plot, table, row),
                      od_plot_y(plot, value_at(table, row, column)));
    }
}

/* A name that is too long for the axis gives way to a general one. */
static OdPlot frame(const OdCanvas *canvas, OdBox box, const OdChart *chart, double low,
                    double high) {
    const bool is_chance = od_table_cell(chart->table, 0, OD_TRIAL_EXACT)->unit == OD_UNIT_CHANCE;
    const OdBox room = od_plot_legend(canvas, box, chart);
    OdChart named = *chart;

    if (od_canvas_text_width(canvas, chart->y_label, OD_TEXT_SMALL) > room.height - AXIS_HEIGHT)
        named.y_label = is_chance ? _("Share of the rolls") : _("Mean of the rolls");
    return od_plot_frame(canvas, room, &named, od_scale_spanning(low, high, 5, is_chance));
}

static void paint_band(const OdCanvas *canvas, const OdPlot *plot, const OdTable *table) {
    const OdColour colour = od_canvas_colour(canvas, OD_ROLE_TIE, 0.18);

    /* One point spans no area. */
    if (od_table_height(table) == 1) {
        const double x = plot->area.x + FIRST_BAND_WIDTH / 2;
        od_canvas_line(canvas, x, od_plot_y(plot, value_at(table, 0, OD_TRIAL_LOW)), x,
                       od_plot_y(plot, value_at(table, 0, OD_TRIAL_HIGH)), FIRST_BAND_WIDTH,
                       colour);
        return;
    }
    cairo_new_path(canvas->cr);
    trace(canvas, plot, table, OD_TRIAL_LOW, false);
    trace(canvas, plot, table, OD_TRIAL_HIGH, true);
    od_canvas_use(canvas, colour);
    cairo_fill(canvas->cr);
}

void od_paint_trial(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const int last = od_table_height(table) - 1;
    const OdColour colour = od_canvas_colour(canvas, od_series_role(chart, 0), 1);
    double low = value_at(table, 0, OD_TRIAL_LOW), high = value_at(table, 0, OD_TRIAL_HIGH);

    for (int row = 0; row <= last; row++) {
        low = fmin(low, value_at(table, row, OD_TRIAL_ROLLED));
        high = fmax(high, value_at(table, row, OD_TRIAL_ROLLED));
    }
    box.width -= 16;
    OdPlot plot = frame(canvas, box, chart, low, high);
    /* A hair past a power of ten stays within that decade, with a little room to spare. */
    const double decades = ceil(log10(value_at(table, last, OD_TRIAL_ROLLS)) - 0.01) + 0.02;
    plot.x = (OdScale){.low = 0, .high = fmax(1, decades), .step = 1};
    for (int power = 0; power <= plot.x.high; power++) {
        g_autofree char *text = g_strdup_printf("%.0f", pow(10, power));
        od_plot_x_label(canvas, &plot, od_plot_x(&plot, power), 80, text, false);
    }

    paint_band(canvas, &plot, table);
    /* A band has no width where a lesson hides the exact value, or where every roll equals it. */
    if (value_at(table, 0, OD_TRIAL_LOW) < value_at(table, 0, OD_TRIAL_HIGH))
        od_canvas_fill(canvas,
                       (OdBox){plot.area.x,
                               round(od_plot_y(&plot, value_at(table, 0, OD_TRIAL_EXACT))) - 1,
                               plot.area.width, 2},
                       0, od_canvas_colour(canvas, OD_ROLE_TIE, 1));

    if (!od_cell_is_number(od_table_cell(table, last, OD_TRIAL_ROLLED)))
        return;
    trace(canvas, &plot, table, OD_TRIAL_ROLLED, false);
    od_canvas_use(canvas, colour);
    cairo_set_line_width(canvas->cr, 2);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(canvas->cr);
    od_plot_marker(canvas, x_at(&plot, table, last),
                   od_plot_y(&plot, value_at(table, last, OD_TRIAL_ROLLED)), 4.5, 0, colour);
    for (int row = 0; row <= last; row++)
        od_canvas_add_spot(canvas,
                           (OdBox){x_at(&plot, table, row) - 20, plot.area.y, 40, plot.area.height},
                           row, OD_TRIAL_ROLLED);
}
