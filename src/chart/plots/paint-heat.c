/* A whole table as a picture: each cell is a patch in its own colour. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/plot.h"
#include "report/cell-text.h"

#include <math.h>

/* A larger table is sampled: its patches would be smaller than a pixel. */
#define MOST_PATCHES 200
#define LEGEND_HEIGHT 22
/* A patch that bears no number can be this much deeper in colour than a table's cell. */
#define DEEPER 1.5
#define LINE 16
/* The rows' labels take no more than this share of the width, and the columns' of the height. */
#define LABELS_SHARE 0.3
/* The room for a patch with its number, and for all that is around the patches. */
#define PATCH_WIDTH 44
#define PATCH_HEIGHT 20
#define FRAME 170

typedef struct {
    const OdCanvas *canvas;
    const OdTable *table;
    int rows, columns;
    int row_stride, column_stride; /* of the patches that are painted */
    OdPlot plot;
    double row_labels;    /* their width */
    double column_labels; /* the width of the widest */
    bool slanted;         /* the columns' labels do not fit side by side */
    bool numbered;
} Heat;

OdBox od_heat_natural_box(const OdChart *chart) {
    return (OdBox){0, 0, CLAMP(FRAME + PATCH_WIDTH * (od_table_width(chart->table) - 1), 480, 860),
                   CLAMP(FRAME + PATCH_HEIGHT * od_table_height(chart->table), 300, 680)};
}

static OdColour colour_of(const Heat *self, const OdCell *cell) {
    return od_canvas_shade(self->canvas, cell->role, cell->shade * (self->numbered ? 1 : DEEPER));
}

/* Returns the width that it takes. */
static double paint_swatch(const Heat *self, double x, double y, const OdCell *cell) {
    const OdCanvas *canvas = self->canvas;
    g_autofree char *text = od_cell_show(cell, canvas->notation);
    const double width = od_canvas_text_width(canvas, text, OD_TEXT_SMALL);
    const OdBox swatch = {x, y + 3, 24, 12};

    od_canvas_fill(canvas, swatch, 2, colour_of(self, cell));
    od_canvas_outline(canvas, swatch, 2, 1, od_canvas_ink(canvas, 0.2));
    od_canvas_text(canvas, (OdBox){x + 30, y, width, 18}, text, OD_TEXT_SMALL,
                   od_canvas_ink(canvas, 1));
    return 46 + width;
}

static void paint_legend(const Heat *self, OdBox box) {
    const OdTable *table = self->table;
    const OdCell *lowest = NULL, *highest = NULL;
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (cell->heading || !od_cell_is_number(cell))
            continue;
        if (!lowest || cell->number.value < lowest->number.value)
            lowest = cell;
        if (!highest || cell->number.value > highest->number.value)
            highest = cell;
    }
    if (!lowest)
        return;
    const double width = paint_swatch(self, box.x, box.y, lowest);
    paint_swatch(self, box.x + width, box.y, highest);
}

/* It runs up to the right, and ends under its column. */
static void paint_slanted_label(const Heat *self, double x, const char *text) {
    const OdCanvas *canvas = self->canvas;
    const double to_edge = (x - self->plot.area.x + self->row_labels + LINE) * G_SQRT2;
    const double room = fmin(self->column_labels, to_edge);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, self->plot.area.y + self->plot.area.height + 7);
    cairo_rotate(canvas->cr, -G_PI_4);
    od_canvas_text(canvas, (OdBox){-room, -LINE / 2.0, room, LINE}, text,
                   OD_TEXT_SMALL | OD_TEXT_RIGHT, od_canvas_ink(canvas, 0.7));
    cairo_restore(canvas->cr);
}

static void paint_labels(const Heat *self) {
    const OdBox area = self->plot.area;
    const double width = area.width / self->columns, height = area.height / self->rows;
    const double room = self->slanted ? LINE * 1.2 : self->column_labels + 4;
    const int row_stride = (int)ceil((LINE - 2) / height), column_stride = (int)ceil(room / width);

    for (int row = 0; row < self->rows; row += row_stride)
        od_canvas_text(
            self->canvas,
            (OdBox){area.x - 6 - self->row_labels, area.y + row * height, self->row_labels, height},
            od_table_row_label(self->table, row), OD_TEXT_SMALL | OD_TEXT_RIGHT,
            od_canvas_ink(self->canvas, 0.7));
    for (int column = 0; column < self->columns; column += column_stride) {
        const double x = area.x + (column + 0.5) * width;
        const char *label = od_table_column(self->table, column + 1)->label;
        if (self->slanted)
            paint_slanted_label(self, x, label);
        else
            od_plot_x_label(self->canvas, &self->plot, x, width * column_stride, label, false);
    }
}

/* Paints the axes' titles, and finds the room that the labels leave. */
static void place(Heat *self, OdBox box, const OdChart *chart) {
    for (int row = 0; row < self->rows; row += self->row_stride)
        self->row_labels =
            fmax(self->row_labels,
                 od_canvas_text_width(self->canvas, od_table_row_label(self->table, row),
                                      OD_TEXT_SMALL));
    for (int column = 0; column < self->columns; column += self->column_stride)
        self->column_labels =
            fmax(self->column_labels,
                 od_canvas_text_width(self->canvas, od_table_column(self->table, column + 1)->label,
                                      OD_TEXT_SMALL));
    self->row_labels = fmin(self->row_labels, box.width * LABELS_SHARE);
    self->plot.area = od_plot_titles(self->canvas, box, chart, self->row_labels);

    /* Of numbers, some can be left out instead. */
    self->slanted = !od_table_column(self->table, 1)->numeric_id &&
                    self->column_labels + 4 > self->plot.area.width / self->columns;
    if (self->slanted) {
        self->column_labels = fmin(self->column_labels, box.height * LABELS_SHARE * G_SQRT2);
        self->plot.area.height -= self->column_labels / G_SQRT2;
    }
}

static bool numbers_fit(const Heat *self) {
    const double width = self->plot.area.width / self->columns;
    if (self->plot.area.height / self->rows < LINE || width < LINE)
        return false;
    for (int row = 0; row < self->rows; row++) {
        for (int column = 1; column <= self->columns; column++) {
            g_autofree char *text =
                od_cell_show(od_table_cell(self->table, row, column), self->canvas->notation);
            if (od_canvas_text_width(self->canvas, text, OD_TEXT_SMALL) + 2 > width)
                return false;
        }
    }
    return true;
}

static OdBox patch_of(const Heat *self, int row, int column) {
    const OdBox area = self->plot.area;
    const double width = area.width / self->columns, height = area.height / self->rows;
    const double x = round(area.x + column * width), y = round(area.y + row * height);
    return (OdBox){x, y,
                   round(area.x + MIN(column + self->column_stride, self->columns) * width) - x,
                   round(area.y + MIN(row + self->row_stride, self->rows) * height) - y};
}

static void paint_patches(const Heat *self) {
    const OdCanvas *canvas = self->canvas;
    OdBox marked = {0};
    for (int row = 0; row < self->rows; row += self->row_stride) {
        for (int column = 0; column < self->columns; column += self->column_stride) {
            const OdCell *cell = od_table_cell(self->table, row, column + 1);
            const OdBox patch = patch_of(self, row, column);
            od_canvas_fill(canvas, patch, 0, colour_of(self, cell));
            od_canvas_add_spot(canvas, patch, row, column + 1);
            if (self->numbered) {
                g_autofree char *text = od_cell_show(cell, canvas->notation);
                od_canvas_text(canvas, patch, text, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                               od_canvas_ink(canvas, 1));
            }
            if (cell->marked)
                marked = od_box_inset(patch, -1, -1);
        }
    }
    if (marked.width > 0)
        od_canvas_outline(canvas, marked, 2, 2, od_canvas_ink(canvas, 1));
}

void od_paint_heat(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const int rows = od_table_height(chart->table), columns = od_table_width(chart->table) - 1;
    Heat self = {.canvas = canvas,
                 .table = chart->table,
                 .rows = rows,
                 .columns = columns,
                 .row_stride = 1 + (rows - 1) / MOST_PATCHES,
                 .column_stride = 1 + (columns - 1) / MOST_PATCHES};

    place(&self, (OdBox){box.x, box.y + LEGEND_HEIGHT, box.width, box.height - LEGEND_HEIGHT},
          chart);
    if (self.plot.area.width <= 0 || self.plot.area.height <= 0)
        return;
    self.numbered = numbers_fit(&self);
    paint_legend(&self, box);
    paint_labels(&self);
    paint_patches(&self);
}
