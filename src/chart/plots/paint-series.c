/* Line and bar charts. Values are discrete, so lines are straight from point to point. */
#include "chart/plots/paint-chart.h"

#include "report/cell-text.h"

#include <math.h>

/* Up to this many rows, each has a label and markers of its own. */
#define FEW_ROWS 26
#define FIGURE_HEIGHT 15
/* More than there are pixels for. */
#define MOST_POINTS 2000
/* The share of a row's slot that its bars fill. */
#define BARS_SHARE 0.76
#define NATURAL_WIDTH 360
#define NATURAL_HEIGHT 230
#define LEGEND_LINE 24
#define DASH 3
/* A longer line of several has a marker on about this many of its points. */
#define SPARSE_MARKERS 8
#define WIDEST_BAR 48
/* In a narrower slot, bars with gaps between them would only make stripes. */
#define NARROWEST_SLOT 2
#define PIXELS_PER_TICK 70
/* Bands such as "10–14" that stand closer than this read as one. */
#define BAND_GAP 10
/* An axis goes this far past a hidden value, since its end would tell it. */
#define HIDDEN_HEADROOM 1.25

typedef struct {
    const OdCanvas *canvas;
    const OdChart *chart;
    OdPlot plot;
    int rows;
    bool numeric; /* rows are placed by their first cell's value, not by their turn */
    double slot;  /* the width that one row may take */
} Series;

static const OdCell *cell_of(const Series *self, int row, int series) {
    return od_table_cell(self->chart->table, row, self->chart->series[series]);
}

static double position_of(const Series *self, int row) {
    return self->numeric ? od_table_cell(self->chart->table, row, 0)->number.value : row;
}

static double x_of(const Series *self, int row) {
    return od_plot_x(&self->plot, position_of(self, row));
}

static OdScale value_scale(const Series *self) {
    double low = INFINITY, high = -INFINITY;
    bool percent = false;

    for (int row = 0; row < self->rows; row++) {
        for (int series = 0; series < self->chart->series_count; series++) {
            const OdCell *cell = cell_of(self, row, series);
            if (!od_cell_is_number(cell))
                continue;
            low = fmin(low, cell->number.value);
            high = fmax(high, cell->number.value);
            percent = od_cell_is_chance(cell);
            if (cell->hidden)
                high =
                    fmax(high, fmin(cell->number.value * HIDDEN_HEADROOM, percent ? 1 : HUGE_VAL));
        }
    }
    /* Bars need their zero; lines keep it unless it would flatten them. */
    if (low > high || self->chart->kind == OD_CHART_BARS || low < high / 2) {
        low = fmin(low, 0);
        high = fmax(high, 0);
    }
    return od_scale_spanning(low, high, 5, percent);
}

static void place_rows(Series *self) {
    double low = INFINITY, high = -INFINITY, gap = INFINITY;
    for (int row = 0; row < self->rows; row++) {
        const double at = position_of(self, row);
        low = fmin(low, at);
        high = fmax(high, at);
        if (row > 0 && at != position_of(self, row - 1))
            gap = fmin(gap, fabs(at - position_of(self, row - 1)));
    }
    if (!isfinite(gap))
        gap = fmax(1, fabs(low) / 100);

    const int ticks = MAX(2, (int)(self->plot.area.width / PIXELS_PER_TICK));
    self->plot.x = (OdScale){.low = low - gap / 2,
                             .high = high + gap / 2,
                             .step = od_scale_spanning(low, high, ticks, false).step};
    self->slot = self->plot.area.width * gap / (high - low + gap);
}

static double widest_label(const Series *self) {
    double widest = 0;
    for (int row = 0; row < self->rows; row++)
        widest = fmax(widest, od_canvas_text_width(self->canvas,
                                                   od_table_row_label(self->chart->table, row),
                                                   OD_TEXT_SMALL));
    return widest;
}

/* Bands of numbers run in order, so the eye fills in those without a label. Names all need one. */
static int rows_per_label(const Series *self) {
    if (self->numeric || self->slot <= 0)
        return 1;
    for (int row = 0; row < self->rows; row++)
        if (!g_ascii_isdigit(*od_table_row_label(self->chart->table, row)))
            return 1;
    return (int)ceil((widest_label(self) + BAND_GAP) / self->slot);
}

static void paint_x_axis(const Series *self) {
    const bool each =
        !self->numeric || (self->rows <= FEW_ROWS && widest_label(self) + 3 <= self->slot);
    const int stride = rows_per_label(self);

    if (!each)
        od_plot_x_ticks(self->canvas, &self->plot);
    for (int row = 0; row < self->rows; row++) {
        const OdCell *heading = od_table_cell(self->chart->table, row, 0);
        const double width = CLAMP(self->slot, 3, 36);
        if (each && row % stride == 0)
            od_plot_x_label(self->canvas, &self->plot, x_of(self, row), self->slot * stride,
                            od_table_row_label(self->chart->table, row), heading->marked);
        if (heading->marked)
            od_canvas_fill(self->canvas,
                           (OdBox){x_of(self, row) - width / 2, self->plot.area.y, width,
                                   self->plot.area.height},
                           3, od_canvas_ink(self->canvas, 0.08));
    }
}

/* Strong bars are told from the others by more than their colour: the others are hollow. */
static void paint_bar(const Series *self, OdBox bar, const OdCell *cell, OdColour colour) {
    const double radius = bar.width > 4.5 ? 2 : 0;
    if (cell->hidden)
        return;
    if (cell->ruled_out) {
        colour = od_canvas_ink(self->canvas, 0.14);
    } else if (self->chart->strong_label && !cell->strong) {
        if (radius > 0 && bar.height > 2)
            od_canvas_outline(self->canvas, bar, radius, 1, colour);
        colour.alpha *= 0.22;
    }
    od_canvas_fill(self->canvas, bar, radius, colour);
}

static void paint_bars(const Series *self, int series, OdColour colour) {
    const double width = fmin(self->slot * BARS_SHARE / self->chart->series_count, WIDEST_BAR);
    const double base = od_plot_y(&self->plot, 0);
    OdBox last = {.x = -INFINITY};

    for (int row = 0; row < self->rows; row++) {
        const double x = x_of(self, row) + width * (series - self->chart->series_count / 2.0);
        const double top = od_plot_y(&self->plot, od_cell_drawn_value(cell_of(self, row, series)));
        const OdBox bar = {x, fmin(top, base), width > 6 ? width - 1.5 : fmax(width, 1),
                           fabs(base - top)};
        /* Of thousands of bars, most would be hidden behind the one before. */
        if (fabs(bar.x - last.x) < 1 && bar.height < last.height + 1)
            continue;
        last = bar;
        if (bar.height > 0.05)
            paint_bar(self, bar, cell_of(self, row, series), colour);
        if (cell_of(self, row, series)->hidden && self->chart->series_count > 1)
            od_canvas_text(self->canvas, (OdBox){x, base - FIGURE_HEIGHT, width, FIGURE_HEIGHT},
                           "?", OD_TEXT_BOLD | OD_TEXT_CENTRE, colour);
        if (width > 9 && bar.height > 14 && self->chart->series_count > 1)
            od_plot_marker(self->canvas, bar.x + bar.width / 2, bar.y + 7, 2.6, series,
                           od_canvas_paper(self->canvas));
        od_canvas_add_spot(self->canvas,
                           (OdBox){x, self->plot.area.y, fmax(width, 1), self->plot.area.height},
                           row, self->chart->series[series]);
    }
}

static bool is_dense(const Series *self) {
    return self->chart->mean && self->chart->series_count == 1 && self->slot < NARROWEST_SLOT;
}

/* A distribution without gaps between its bars: each column of pixels shows the tallest of its
 * bars. */
static void paint_dense_bars(const Series *self, OdColour colour) {
    const OdBox area = self->plot.area;
    const double base = od_plot_y(&self->plot, 0);

    for (int row = 0; row < self->rows;) {
        const double left = floor(x_of(self, row) - self->slot / 2);
        int tallest = row;
        for (; row < self->rows && x_of(self, row) - self->slot / 2 < left + 1; row++)
            if (fabs(cell_of(self, row, 0)->number.value) >
                fabs(cell_of(self, tallest, 0)->number.value))
                tallest = row;

        const double width = fmax(1, floor(x_of(self, row - 1) + self->slot / 2) - left);
        const double top = od_plot_y(&self->plot, cell_of(self, tallest, 0)->number.value);
        paint_bar(self, (OdBox){left, fmin(top, base), width, fabs(base - top)},
                  cell_of(self, tallest, 0), colour);
        od_canvas_add_spot(self->canvas, (OdBox){left, area.y, width, area.height}, tallest,
                           self->chart->series[0]);
    }
}

/* The caller frees it. A `bare` one leaves the percent sign to the axis. */
static char *figure_of(const Series *self, int row, bool bare) {
    char *figure = od_cell_show(cell_of(self, row, 0), self->canvas->notation);
    if (bare)
        g_strchomp(g_strdelimit(figure, "%", ' '));
    return figure;
}

static bool figures_fit(const Series *self, bool bare) {
    for (int row = 0; row < self->rows; row++) {
        g_autofree char *figure = figure_of(self, row, bare);
        if (!od_canvas_fits(self->canvas, figure, OD_TEXT_SMALL, self->slot))
            return false;
    }
    return true;
}

/* A lone series has its figures over its bars, if all of them fit. */
static void paint_figures(const Series *self) {
    if (self->chart->series_count > 1 || self->rows > FEW_ROWS || !figures_fit(self, true))
        return;
    const bool bare = !figures_fit(self, false);
    for (int row = 0; row < self->rows; row++) {
        g_autofree char *figure = figure_of(self, row, bare);
        const double top =
            od_plot_y(&self->plot, fmax(0, od_cell_drawn_value(cell_of(self, row, 0))));
        const OdBox box = {x_of(self, row) - self->slot / 2, top - FIGURE_HEIGHT, self->slot,
                           FIGURE_HEIGHT};
        /* The mean's line passes behind a figure. */
        if (self->chart->mean &&
            fabs(self->chart->mean->number.value - position_of(self, row)) < 0.5)
            od_canvas_fill(self->canvas, od_box_inset(box, 0, 1), 0, od_canvas_paper(self->canvas));
        od_canvas_text(self->canvas, box, figure, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                       od_canvas_ink(self->canvas, 1));
    }
}

static bool has_marker(const Series *self, int row, int series) {
    if (self->rows <= FEW_ROWS)
        return true;
    /* Each series has its markers in other places. */
    const int gap = self->rows / SPARSE_MARKERS, count = self->chart->series_count;
    return count > 1 && row % gap == series * gap / count;
}

static bool is_drawn(const OdCell *cell) {
    return od_cell_is_number(cell) && !cell->hidden;
}

static void paint_line(const Series *self, int series, OdColour colour) {
    cairo_t *cr = self->canvas->cr;

    const int stride = 1 + self->rows / MOST_POINTS;

    cairo_new_path(cr);
    for (int row = 0; row < self->rows; row += stride) {
        if (is_drawn(cell_of(self, row, series)))
            cairo_line_to(cr, x_of(self, row),
                          od_plot_y(&self->plot, cell_of(self, row, series)->number.value));
        else
            cairo_new_sub_path(cr);
    }
    od_canvas_use(self->canvas, colour);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (self->chart->overlaid && series > 0)
        cairo_set_dash(cr, (const double[]){DASH * (2 + series % 3), DASH}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    for (int row = 0; row < self->rows; row++) {
        if (!is_drawn(cell_of(self, row, series)))
            continue;
        const bool marked = od_table_cell(self->chart->table, row, 0)->marked;
        const double x = x_of(self, row),
                     y = od_plot_y(&self->plot, cell_of(self, row, series)->number.value);
        if (marked || has_marker(self, row, series))
            od_plot_marker(self->canvas, x, y, marked ? 5 : 3.4, series, colour);
        od_canvas_add_spot(self->canvas, (OdBox){x - self->slot / 2, y - 14, self->slot, 28}, row,
                           self->chart->series[series]);
    }
}

OdBox od_series_natural_box(const OdChart *chart) {
    const int legend_lines = MAX(0, (chart->series_count - 2) / 2);
    return (OdBox){0, 0, NATURAL_WIDTH,
                   NATURAL_HEIGHT + legend_lines * LEGEND_LINE + od_spread_height(chart)};
}

void od_paint_series(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    Series self = {.canvas = canvas, .chart = chart, .rows = od_table_height(chart->table)};
    if (self.rows == 0)
        return;
    self.numeric = od_cell_is_number(od_table_cell(chart->table, 0, 0));
    if (!chart->hides_legend)
        box = od_plot_legend(canvas, box, chart);
    /* The tallest bar's figure may reach above the plot, where a legend leaves it room. */
    const double above = fmax(od_spread_height(chart), chart->hides_legend ? FIGURE_HEIGHT : 0);
    box.y += above;
    box.height -= above;
    self.plot = od_plot_frame(canvas, box, chart, value_scale(&self));
    place_rows(&self);
    paint_x_axis(&self);
    od_paint_spread(canvas, &self.plot, chart);

    for (int series = 0; series < chart->series_count; series++) {
        const OdColour colour = od_series_colour(canvas, chart, series, 0.92);
        if (chart->kind == OD_CHART_BARS && is_dense(&self))
            paint_dense_bars(&self, colour);
        else if (chart->kind == OD_CHART_BARS)
            paint_bars(&self, series, colour);
        else
            paint_line(&self, series, colour);
    }
    if (chart->kind == OD_CHART_BARS)
        paint_figures(&self);
}
