/* Lines of equal value over a grid, by marching squares, with arrows from one point. */
#include "chart/paint-chart.h"

#include "chart/plot.h"

#include <math.h>

/* The columns of the overlay, and its first row, which is the point that the arrows start from. */
enum { ARROW_NAME, ARROW_X, ARROW_Y };
enum { START_ROW = 0 };

/* An arrow's head: its length, and half its opening in radians. */
#define HEAD_LENGTH 11
#define HEAD_ANGLE 0.4
/* As a share of the plot's height. */
#define GRADIENT_LENGTH 0.55

typedef struct {
    double x, y, value;
} Node;

static double y_of_column(const OdTable *table, int column) {
    return g_ascii_strtod(od_table_column(table, column)->id, NULL);
}

static Node node_at(const OdPlot *plot, const OdTable *table, int row, int column) {
    return (Node){od_plot_x(plot, od_table_cell(table, row, 0)->number.value),
                  od_plot_y(plot, y_of_column(table, column)),
                  od_table_cell(table, row, column)->number.value};
}

/* Adds the level's path through one square, and keeps its rightmost point so far. */
static void trace_square(cairo_t *cr, const Node corner[4], double level, Node *end) {
    int crossings = 0;
    for (int i = 0; i < 4; i++) {
        const Node a = corner[i], b = corner[(i + 1) % 4];
        if ((a.value < level) == (b.value < level))
            continue;
        const double along = (level - a.value) / (b.value - a.value);
        const Node at = {a.x + along * (b.x - a.x), a.y + along * (b.y - a.y), level};
        /* The level enters the square at one crossing, and leaves it at the next. */
        if (crossings % 2 == 0)
            cairo_move_to(cr, at.x, at.y);
        else
            cairo_line_to(cr, at.x, at.y);
        crossings++;
        if (at.x > end->x)
            *end = at;
    }
}

static void paint_level(const OdCanvas *canvas, const OdPlot *plot, const OdTable *table,
                        const OdScale *levels, double level) {
    Node end = {.x = -INFINITY};
    cairo_new_path(canvas->cr);
    for (int row = 0; row + 1 < od_table_height(table); row++) {
        for (int column = 1; column + 1 < od_table_width(table); column++) {
            const Node corner[] = {
                node_at(plot, table, row, column), node_at(plot, table, row + 1, column),
                node_at(plot, table, row + 1, column + 1), node_at(plot, table, row, column + 1)};
            trace_square(canvas->cr, corner, level, &end);
        }
    }
    od_canvas_use(canvas, od_canvas_colour(canvas, OD_ROLE_FIRST, 0.45));
    cairo_set_line_width(canvas->cr, 1.2);
    cairo_stroke(canvas->cr);

    g_autofree char *text = od_scale_text(levels, level);
    const double width = od_canvas_text_width(canvas, text, OD_TEXT_SMALL) + 4;
    const OdBox label = {end.x - width - 2, end.y - 17, width, 15};
    if (label.x > plot->area.x && label.y > plot->area.y) {
        od_canvas_fill(canvas, label, 3, od_canvas_paper(canvas));
        od_canvas_text(canvas, label, text, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                       od_canvas_colour(canvas, OD_ROLE_FIRST, 1));
    }
}

static void paint_arrow(const OdCanvas *canvas, const OdPlot *plot, Node from, double right,
                        double down, const char *name, OdColour colour) {
    const double angle = atan2(down, right), x = from.x + right, y = from.y + down;
    const double width =
        fmin(od_canvas_text_width(canvas, name, OD_TEXT_SMALL | OD_TEXT_BOLD), 130);

    od_canvas_line(canvas, from.x, from.y, x - 6 * cos(angle), y - 6 * sin(angle), 2, colour);
    cairo_move_to(canvas->cr, x, y);
    cairo_line_to(canvas->cr, x - HEAD_LENGTH * cos(angle - HEAD_ANGLE),
                  y - HEAD_LENGTH * sin(angle - HEAD_ANGLE));
    cairo_line_to(canvas->cr, x - HEAD_LENGTH * cos(angle + HEAD_ANGLE),
                  y - HEAD_LENGTH * sin(angle + HEAD_ANGLE));
    cairo_fill(canvas->cr);
    od_canvas_text(
        canvas,
        (OdBox){CLAMP(x - width / 3, plot->area.x + 2, plot->area.x + plot->area.width - width),
                y + (down > 0 ? 4 : -20), width, 16},
        name, OD_TEXT_SMALL | OD_TEXT_BOLD, colour);
}

static void paint_arrows(const OdCanvas *canvas, const OdPlot *plot, const OdTable *arrows) {
    const double x_unit = plot->area.width / (plot->x.high - plot->x.low),
                 y_unit = plot->area.height / (plot->y.high - plot->y.low);
    const Node here = {od_plot_x(plot, od_table_cell(arrows, START_ROW, ARROW_X)->number.value),
                       od_plot_y(plot, od_table_cell(arrows, START_ROW, ARROW_Y)->number.value)};

    for (int row = START_ROW + 1; row < od_table_height(arrows); row++) {
        const double x = od_table_cell(arrows, row, ARROW_X)->number.value,
                     y = od_table_cell(arrows, row, ARROW_Y)->number.value;
        const char *name = od_table_cell(arrows, row, ARROW_NAME)->text;
        /* The gradient is per pixel, not per unit, so that it stands square on the contours. */
        const double stretch = GRADIENT_LENGTH * plot->area.height / hypot(x / x_unit, y / y_unit);
        if (row >= OD_FIRST_ARROW)
            paint_arrow(canvas, plot, here, x * x_unit, -y * y_unit, name,
                        od_canvas_colour(canvas, OD_ROLE_SECOND, 1));
        else if (isfinite(stretch))
            paint_arrow(canvas, plot, here, stretch * x / x_unit, -stretch * y / y_unit, name,
                        od_canvas_ink(canvas, 1));
    }
    od_plot_marker(canvas, here.x, here.y, 4.5, 0, od_canvas_ink(canvas, 1));
    od_canvas_text(canvas, (OdBox){here.x - 66, here.y, 60, 16},
                   od_table_cell(arrows, START_ROW, ARROW_NAME)->text,
                   OD_TEXT_SMALL | OD_TEXT_BOLD | OD_TEXT_RIGHT, od_canvas_ink(canvas, 1));
}

void od_paint_contours(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const int rows = od_table_height(table), columns = od_table_width(table);
    const double left = od_table_cell(table, 0, 0)->number.value,
                 right = od_table_cell(table, rows - 1, 0)->number.value;
    const OdScale y = {.low = y_of_column(table, 1),
                       .high = y_of_column(table, columns - 1),
                       .step = y_of_column(table, 2) - y_of_column(table, 1)};
    OdPlot plot = od_plot_frame(canvas, box, chart, y);
    const double width = plot.area.width / (rows - 1), height = plot.area.height / (columns - 2);
    double low = INFINITY, high = -INFINITY;

    plot.x = (OdScale){
        .low = left, .high = right, .step = od_scale_spanning(left, right, 6, false).step};
    od_plot_x_ticks(canvas, &plot);
    for (int row = 0; row < rows; row++) {
        for (int column = 1; column < columns; column++) {
            const Node node = node_at(&plot, table, row, column);
            low = fmin(low, node.value);
            high = fmax(high, node.value);
            od_canvas_add_spot(canvas,
                               (OdBox){node.x - width / 2, node.y - height / 2, width, height}, row,
                               column);
        }
    }
    const OdScale levels = od_scale_spanning(low, high, 10, false);
    for (int i = 1; levels.low + i * levels.step < high; i++)
        paint_level(canvas, &plot, table, &levels, levels.low + i * levels.step);
    paint_arrows(canvas, &plot, chart->overlay);
}
