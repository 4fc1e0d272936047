/* A grid of chances as one square, each cell with exactly its share of the area. Columns are as
 * wide as their sums, so where cells are edge times edge the rows line up too. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/plot.h"
#include "report/cell-text.h"

#include <math.h>

#define NARROWEST_LABEL 14
#define LIGHTEST_SHADE 0.1
#define LABEL_STYLE (OD_TEXT_SMALL | OD_TEXT_BOLD)

static double share_at(const OdCanvas *canvas, const OdTable *table, int row, int column) {
    const double now = od_table_cell(table, row, column)->number.value;
    if (!canvas->before)
        return now;
    const double before = canvas->before[row * od_table_width(table) + column];
    return before * (1 - canvas->progress) + now * canvas->progress;
}

static double shade_of(const OdChart *chart, const OdCell *cell) {
    if (chart->strong_label)
        return cell->shade + LIGHTEST_SHADE;
    return cell->role == OD_ROLE_TIE ? 0.5 : 0.8;
}

static void paint_patch(const OdCanvas *canvas, OdBox box, const OdCell *cell, double shade) {
    const OdBox tile = od_box_inset(box, fmin(0.5, box.width / 4), fmin(0.5, box.height / 4));
    g_autofree char *value = od_cell_show(cell, canvas->notation);
    const bool both =
        box.height >= 36 && box.width >= od_canvas_text_width(canvas, value, OD_TEXT_SMALL) + 4;
    const OdColour ink = od_canvas_ink(canvas, cell->ruled_out ? 0.6 : 1);

    if (cell->ruled_out)
        od_canvas_fill_hatched(canvas, tile);
    else
        od_canvas_fill(canvas, tile, 0, od_canvas_shade(canvas, cell->role, shade));
    if (box.width >= 14 && box.height >= 15 &&
        od_canvas_fits(canvas, cell->text, OD_TEXT_BOLD, box.width))
        od_canvas_text(canvas, (OdBox){box.x, box.y - (both ? 8 : 0), box.width, box.height},
                       cell->text, OD_TEXT_BOLD | OD_TEXT_CENTRE, ink);
    if (both)
        od_canvas_text(canvas, (OdBox){box.x, box.y + 9, box.width, box.height}, value,
                       OD_TEXT_SMALL | OD_TEXT_CENTRE, ink);
}

static double row_labels_width(const OdCanvas *canvas, const OdTable *table) {
    double width = NARROWEST_LABEL;
    for (int row = 0; row < od_table_height(table); row++)
        width =
            fmax(width, od_canvas_text_width(canvas, od_table_row_label(table, row), LABEL_STYLE));
    return width;
}

static void paint_row_labels(const OdCanvas *canvas, OdBox square, const OdTable *table) {
    const double width = row_labels_width(canvas, table);
    double y = square.y;
    for (int row = 0; row < od_table_height(table); row++) {
        double height = 0;
        for (int column = 1; column < od_table_width(table); column++)
            height += square.height * share_at(canvas, table, row, column);
        if (height >= 9)
            od_canvas_text(canvas, (OdBox){square.x - width - 6, y, width, height},
                           od_table_cell(table, row, 0)->text, LABEL_STYLE | OD_TEXT_RIGHT,
                           od_canvas_colour(canvas, OD_ROLE_V, 1));
        y += height;
    }
}

void od_paint_area(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const double size = fmin(box.width, box.height + 8);
    OdBox square = od_plot_titles(
        canvas, (OdBox){round(box.x + (box.width - size) / 2), box.y, size, size - 8}, chart,
        row_labels_width(canvas, table));
    double x = square.x;

    paint_row_labels(canvas, square, table);
    for (int column = 1; column < od_table_width(table); column++) {
        double sum = 0, y = square.y;
        for (int row = 0; row < od_table_height(table); row++)
            sum += share_at(canvas, table, row, column);
        const double width = square.width * sum;

        for (int row = 0; sum > 0 && row < od_table_height(table); row++) {
            const OdBox patch = {x, y, width,
                                 square.height * share_at(canvas, table, row, column) / sum};
            const OdCell *cell = od_table_cell(table, row, column);
            paint_patch(canvas, patch, cell, shade_of(chart, cell));
            od_canvas_add_spot(canvas, patch, row, column);
            y += patch.height;
        }
        if (width >= 8 &&
            od_canvas_fits(canvas, od_table_column(table, column)->label, LABEL_STYLE, width))
            od_canvas_text(canvas, (OdBox){x - 4, square.y + square.height + 3, width + 8, 18},
                           od_table_column(table, column)->label, LABEL_STYLE | OD_TEXT_CENTRE,
                           od_canvas_colour(canvas, OD_ROLE_H, 1));
        x += width;
    }
}
