/* A level bar for each row, with its name on the left and its value at its end. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/plot.h"
#include "report/cell-text.h"

#include <math.h>

#define LINE 18
#define GAP 8
#define MARKER_ROOM 18
/* The names take no more than this share of the width. */
#define NAMES_SHARE 0.36
/* The share of a row's height that its bar fills, and the most that it does. */
#define BAR_SHARE 0.66
#define THICKEST_BAR 24
#define PIXELS_PER_TICK 90
#define NATURAL_WIDTH 760
/* Up to this many rows, each has more room. */
#define FEW_ROWS 12
#define ROOMY_ROW 34
#define TIGHT_ROW 20
/* The reference's label above the bars; the ticks and the title below them. */
#define FRAME_HEIGHT (3 * LINE + 4)

typedef struct {
    const OdCanvas *canvas;
    const OdChart *chart;
    OdBox box;
    OdPlot plot;
    int rows;
} Bars;

OdBox od_rows_natural_box(const OdChart *chart) {
    const int rows = od_table_height(chart->table);
    return (OdBox){0, 0, NATURAL_WIDTH,
                   FRAME_HEIGHT + rows * (rows <= FEW_ROWS ? ROOMY_ROW : TIGHT_ROW)};
}

static const OdCell *cell_of(const Bars *self, int row) {
    return od_table_cell(self->chart->table, row, self->chart->series[0]);
}

static void place(Bars *self) {
    const OdCanvas *canvas = self->canvas;
    double names = 0, values = 0, low = 0, high = 0;
    bool percent = false;

    for (int row = 0; row < self->rows; row++) {
        const OdCell *cell = cell_of(self, row);
        g_autofree char *value = od_cell_show(cell, canvas->notation);
        names = fmax(names, od_canvas_text_width(
                                canvas, od_table_row_label(self->chart->table, row), OD_TEXT_BOLD));
        values = fmax(values, od_canvas_text_width(canvas, value, OD_TEXT_BOLD));
        low = fmin(low, cell->number.value);
        high = fmax(high, cell->number.value);
        percent = percent || od_cell_is_chance(cell);
    }
    const double left = MARKER_ROOM + fmin(names, self->box.width * NAMES_SHARE) + GAP;
    self->plot.area =
        (OdBox){self->box.x + left, self->box.y + LINE, self->box.width - left - values - 2 * GAP,
                self->box.height - FRAME_HEIGHT};
    self->plot.x = od_scale_spanning(
        low, high, MAX(2, (int)(self->plot.area.width / PIXELS_PER_TICK)), percent);
}

static void paint_axis(const Bars *self) {
    const OdBox area = self->plot.area;
    const OdScale *scale = &self->plot.x;
    for (int i = 0; i < od_scale_ticks(scale); i++) {
        const double value = scale->low + i * scale->step;
        od_canvas_fill(self->canvas,
                       (OdBox){round(od_plot_x(&self->plot, value)), area.y, 1, area.height}, 0,
                       od_canvas_ink(self->canvas, fabs(value) < scale->step / 2 ? 0.35 : 0.09));
    }
    od_plot_x_ticks(self->canvas, &self->plot);
    od_canvas_text(self->canvas, (OdBox){area.x, area.y + area.height + LINE + 4, area.width, LINE},
                   self->chart->y_label, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_canvas_ink(self->canvas, 0.7));
}

static void paint_reference(const Bars *self) {
    const OdCell *cell = cell_of(self, self->chart->reference_row);
    if (!self->chart->reference_label || !od_cell_is_number(cell) || cell->hidden)
        return;
    const OdBox area = self->plot.area;
    const double x = round(od_plot_x(&self->plot, cell->number.value)) + 0.5;
    const double width =
        od_canvas_text_width(self->canvas, self->chart->reference_label, OD_TEXT_SMALL);
    const double left = fmin(x - width / 2, self->box.x + self->box.width - width);

    od_canvas_text(self->canvas, (OdBox){left, self->box.y, width, LINE - 2},
                   self->chart->reference_label, OD_TEXT_SMALL, od_canvas_ink(self->canvas, 0.7));
    cairo_set_dash(self->canvas->cr, (const double[]){3, 3}, 2, 0);
    od_canvas_line(self->canvas, x, area.y - 1, x, area.y + area.height, 1,
                   od_canvas_ink(self->canvas, 0.7));
    cairo_set_dash(self->canvas->cr, NULL, 0, 0);
}

/* The whole width of the chart, at the row's height. */
static OdBox band_of(const Bars *self, int row) {
    const double height = self->plot.area.height / self->rows;
    return (OdBox){self->box.x, self->plot.area.y + row * height, self->box.width, height};
}

static void paint_bar(const Bars *self, int row) {
    const OdCanvas *canvas = self->canvas;
    const OdBox band = band_of(self, row);
    const int series = self->chart->row_series ? self->chart->row_series[row] : OD_NO_SERIES;
    const OdColour colour = series == OD_NO_SERIES ? od_canvas_ink(canvas, 0.28)
                                                   : od_canvas_series_colour(canvas, series, 0.92);
    const double zero = od_plot_x(&self->plot, 0),
                 end = od_plot_x(&self->plot, od_cell_drawn_value(cell_of(self, row)));
    const double thickness = round(fmin(band.height * BAR_SHARE, THICKEST_BAR));
    const double middle = band.y + band.height / 2;

    od_canvas_fill(
        canvas,
        (OdBox){fmin(zero, end), round(middle - thickness / 2), fabs(end - zero), thickness}, 3,
        colour);
    if (series != OD_NO_SERIES)
        od_plot_marker(canvas, band.x + 6, middle, 4.5, series, colour);
    od_canvas_add_spot(canvas, band, row, self->chart->series[0]);
}

/* A long name takes two lines of small type, where its row has the room. */
static void paint_name(const Bars *self, int row, OdTextStyle style) {
    const char *name = od_table_row_label(self->chart->table, row);
    OdBox box = band_of(self, row);
    box.x += MARKER_ROOM;
    box.width = self->plot.area.x - box.x - GAP;

    if (!od_canvas_fits(self->canvas, name, style, box.width)) {
        style |= OD_TEXT_SMALL;
        const double height = od_canvas_wrapped_height(self->canvas, name, style, box.width);
        if (height <= box.height) {
            box.y += (box.height - height) / 2;
            style |= OD_TEXT_WRAP;
        }
    }
    od_canvas_text(self->canvas, box, name, style, od_canvas_ink(self->canvas, 1));
}

static void paint_texts(const Bars *self, int row) {
    const OdCanvas *canvas = self->canvas;
    const OdBox band = band_of(self, row);
    const OdTextStyle style =
        od_table_cell(self->chart->table, row, 0)->marked ? OD_TEXT_BOLD : OD_TEXT_PLAIN;
    g_autofree char *value = od_cell_show(cell_of(self, row), canvas->notation);
    const OdBox place = {
        od_plot_x(&self->plot, fmax(0, od_cell_drawn_value(cell_of(self, row)))) + GAP,
        band.y + (band.height - LINE) / 2, od_canvas_text_width(canvas, value, style), LINE};

    paint_name(self, row, style);
    /* No line runs through a value. */
    od_canvas_fill(canvas, od_box_inset(place, -2, 0), 3, od_canvas_paper(canvas));
    od_canvas_text(canvas, place, value, style, od_canvas_ink(canvas, 1));
}

void od_paint_rows(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    Bars self = {
        .canvas = canvas, .chart = chart, .box = box, .rows = od_table_height(chart->table)};
    place(&self);
    if (self.rows == 0 || self.plot.area.width <= 0)
        return;
    paint_axis(&self);
    for (int row = 0; row < self.rows; row++)
        paint_bar(&self, row);
    paint_reference(&self);
    for (int row = 0; row < self.rows; row++)
        paint_texts(&self, row);
}
