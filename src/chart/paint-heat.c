/* A whole table as a picture: each cell is a patch in its own colour. */
#include "chart/paint-chart.h"

#include "chart/plot.h"
#include "report/cell-text.h"

#include <math.h>

/* A larger table is sampled: its patches would be smaller than a pixel. */
#define MOST_PATCHES 200
#define LEGEND_HEIGHT 22
/* A patch bears no text, so it can be this much deeper in colour than a table's cell. */
#define DEEPER 1.5

/* Returns the width that it takes. */
static double paint_swatch(const OdCanvas *canvas, double x, double y, const OdCell *cell) {
    g_autofree char *text = od_cell_show(cell, canvas->notation);
    const double width = od_canvas_text_width(canvas, text, OD_TEXT_SMALL);
    const OdBox swatch = {x, y + 3, 24, 12};

    od_canvas_fill(canvas, swatch, 2, od_canvas_shade(canvas, cell->role, cell->shade * DEEPER));
    od_canvas_outline(canvas, swatch, 2, 1, od_canvas_ink(canvas, 0.2));
    od_canvas_text(canvas, (OdBox){x + 30, y, width, 18}, text, OD_TEXT_SMALL,
                   od_canvas_ink(canvas, 1));
    return 46 + width;
}

static void paint_legend(const OdCanvas *canvas, OdBox box, const OdTable *table) {
    const OdCell *lowest = NULL, *highest = NULL;
    for (guint i = 0; i < table->cells->len; i++) {
        const OdCell *cell = table->cells->pdata[i];
        if (cell->heading || !od_cell_is_number(cell))
            continue;
        if (!lowest || cell->number.value < lowest->number.value)
            lowest = cell;
        if (!highest || cell->number.value > highest->number.value)
            highest = cell;
    }
    if (!lowest)
        return;
    const double width = paint_swatch(canvas, box.x, box.y, lowest);
    paint_swatch(canvas, box.x + width, box.y, highest);
}

static void paint_labels(const OdCanvas *canvas, const OdPlot *plot, const OdTable *table,
                         double label_width) {
    const int rows = od_table_height(table), columns = od_table_width(table) - 1;
    const double width = plot->area.width / columns, height = plot->area.height / rows;
    const int row_stride = (int)ceil(16 / height), column_stride = (int)ceil(38 / width);

    for (int row = 0; row < rows; row += row_stride)
        od_canvas_text(canvas,
                       (OdBox){plot->area.x - 6 - label_width, plot->area.y + row * height,
                               label_width, height},
                       od_table_cell(table, row, 0)->text, OD_TEXT_SMALL | OD_TEXT_RIGHT,
                       od_canvas_ink(canvas, 0.7));
    for (int column = 0; column < columns; column += column_stride)
        od_plot_x_label(canvas, plot, plot->area.x + (column + 0.5) * width, width * column_stride,
                        od_table_column(table, column + 1)->label, false);
}

void od_paint_heat(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const int rows = od_table_height(table), columns = od_table_width(table) - 1;
    const int row_stride = 1 + (rows - 1) / MOST_PATCHES,
              column_stride = 1 + (columns - 1) / MOST_PATCHES;
    double label_width = 0;

    for (int row = 0; row < rows; row += row_stride)
        label_width = fmax(
            label_width, fmin(110, od_canvas_text_width(canvas, od_table_cell(table, row, 0)->text,
                                                        OD_TEXT_SMALL)));
    paint_legend(canvas, box, table);
    const OdPlot plot = {.area = od_plot_titles(canvas,
                                                (OdBox){box.x, box.y + LEGEND_HEIGHT, box.width,
                                                        box.height - LEGEND_HEIGHT},
                                                chart, label_width)};
    const double width = plot.area.width / columns, height = plot.area.height / rows;
    OdBox marked = {0};
    if (width <= 0 || height <= 0)
        return;
    paint_labels(canvas, &plot, table, label_width);

    for (int row = 0; row < rows; row += row_stride) {
        for (int column = 0; column < columns; column += column_stride) {
            const OdCell *cell = od_table_cell(table, row, column + 1);
            const double x = round(plot.area.x + column * width),
                         y = round(plot.area.y + row * height);
            const OdBox patch = {
                x, y, round(plot.area.x + MIN(column + column_stride, columns) * width) - x,
                round(plot.area.y + MIN(row + row_stride, rows) * height) - y};
            od_canvas_fill(canvas, patch, 0,
                           od_canvas_shade(canvas, cell->role, cell->shade * DEEPER));
            od_canvas_add_spot(canvas, patch, row, column + 1);
            if (cell->marked)
                marked = od_box_inset(patch, -1, -1);
        }
    }
    if (marked.width > 0)
        od_canvas_outline(canvas, marked, 2, 2, od_canvas_ink(canvas, 1));
}
