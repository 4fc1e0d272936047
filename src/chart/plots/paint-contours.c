/* Lines of equal value over a grid, by marching squares, with arrows from one point.
 * The line through that point is bold. */
#include "chart/plots/paint-chart.h"

#include "chart/plots/label-room.h"
#include "chart/plots/plot.h"

#include <math.h>

/* The columns of the overlay, and its first row, which is the point that the arrows start from. */
enum { ARROW_NAME, ARROW_X, ARROW_Y, ARROW_VALUE };
enum { START_ROW, GRADIENT_ROW };

/* An arrow's head: its length, and half its opening in radians. */
#define HEAD_LENGTH 11
#define HEAD_ANGLE 0.4
#define UPHILL_LENGTH 24
#define LABEL_HEIGHT 15
#define WIDEST_LABEL 170
/* A label that is further than this from its point gets a line to it. */
#define NEAR 10
#define NAME_STYLE (OD_TEXT_SMALL | OD_TEXT_BOLD | OD_TEXT_CENTRE)

typedef struct {
    double x, y, value;
} Node;

/* Where a level's line ends on the left and on the right. */
typedef struct {
    Node left, right;
} Ends;

static double y_of_column(const OdTable *table, int column) {
    return g_ascii_strtod(od_table_column(table, column)->id, NULL);
}

static Node node_at(const OdPlot *plot, const OdTable *table, int row, int column) {
    return (Node){od_plot_x(plot, od_table_cell(table, row, 0)->number.value),
                  od_plot_y(plot, y_of_column(table, column)),
                  od_table_cell(table, row, column)->number.value};
}

/* Adds the level's path through one square, and keeps its ends so far. */
static void trace_square(cairo_t *cr, const Node corner[4], double level, Ends *ends) {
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
        if (at.x < ends->left.x)
            ends->left = at;
        if (at.x > ends->right.x)
            ends->right = at;
    }
}

static Ends paint_level(const OdCanvas *canvas, const OdPlot *plot, const OdTable *table,
                        double level, double width, OdColour colour) {
    Ends ends = {.left.x = INFINITY, .right.x = -INFINITY};
    cairo_new_path(canvas->cr);
    for (int row = 0; row + 1 < od_table_height(table); row++) {
        for (int column = 1; column + 1 < od_table_width(table); column++) {
            const Node corner[] = {
                node_at(plot, table, row, column), node_at(plot, table, row + 1, column),
                node_at(plot, table, row + 1, column + 1), node_at(plot, table, row, column + 1)};
            trace_square(canvas->cr, corner, level, &ends);
        }
    }
    od_canvas_use(canvas, colour);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
    return ends;
}

/* A level goes without its figure where that would lie on something else. */
static void label_level(const OdCanvas *canvas, OdLabelRoom *room, const OdScale *levels,
                        Node end) {
    g_autofree char *text = od_scale_text(canvas, levels, end.value);
    const double width = od_canvas_text_width(canvas, text, OD_TEXT_SMALL) + 4;
    const OdBox label = {end.x - width - 2, end.y - LABEL_HEIGHT - 2, width, LABEL_HEIGHT};
    if (!od_label_room_take(room, label))
        return;
    od_canvas_fill(canvas, label, 3, od_canvas_paper(canvas));
    od_canvas_text(canvas, label, text, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_canvas_colour(canvas, OD_ROLE_FIRST, 1));
}

static void label_point(const OdCanvas *canvas, OdLabelRoom *room, Node at, double angle,
                        const char *name, OdColour colour) {
    const double width = fmin(od_canvas_text_width(canvas, name, NAME_STYLE) + 4, WIDEST_LABEL);
    OdBox label = {at.x, at.y, width, LABEL_HEIGHT};
    if (!od_label_room_take_near(room, &label, angle))
        return;

    const double x = CLAMP(at.x, label.x, label.x + label.width),
                 y = CLAMP(at.y, label.y, label.y + label.height);
    if (hypot(x - at.x, y - at.y) > NEAR)
        od_canvas_line(canvas, at.x, at.y, x, y, 0.7, od_canvas_ink(canvas, 0.6));
    od_canvas_fill(canvas, label, 3, od_canvas_paper(canvas));
    od_canvas_text(canvas, label, name, NAME_STYLE, colour);
}

static double angle_of(Node from, Node to) {
    return atan2(to.y - from.y, to.x - from.x);
}

static Node between(Node from, Node to, double share) {
    return (Node){.x = from.x + share * (to.x - from.x), .y = from.y + share * (to.y - from.y)};
}

static void paint_arrow(const OdCanvas *canvas, OdLabelRoom *room, Node from, Node to,
                        OdColour colour) {
    const double angle = angle_of(from, to);
    const int stretches = 1 + (int)(hypot(to.x - from.x, to.y - from.y) / HEAD_LENGTH);

    od_canvas_line(canvas, from.x, from.y, to.x - 6 * cos(angle), to.y - 6 * sin(angle), 2, colour);
    cairo_move_to(canvas->cr, to.x, to.y);
    cairo_line_to(canvas->cr, to.x - HEAD_LENGTH * cos(angle - HEAD_ANGLE),
                  to.y - HEAD_LENGTH * sin(angle - HEAD_ANGLE));
    cairo_line_to(canvas->cr, to.x - HEAD_LENGTH * cos(angle + HEAD_ANGLE),
                  to.y - HEAD_LENGTH * sin(angle + HEAD_ANGLE));
    cairo_fill(canvas->cr);
    for (int i = 0; i <= stretches; i++) {
        const Node at = between(from, to, (double)i / stretches);
        od_label_room_block(room, (OdBox){at.x - 3, at.y - 3, 6, 6});
    }
}

static double arrow_part(const OdTable *arrows, int row, int column) {
    return od_table_cell(arrows, row, column)->number.value;
}

static const char *arrow_name(const OdTable *arrows, int row) {
    return od_table_cell(arrows, row, ARROW_NAME)->text;
}

/* The tip of a row's arrow; for the first row, the start of them all. */
static Node tip_of(const OdPlot *plot, const OdTable *arrows, int row) {
    double x = arrow_part(arrows, START_ROW, ARROW_X), y = arrow_part(arrows, START_ROW, ARROW_Y);
    if (row != START_ROW) {
        x += arrow_part(arrows, row, ARROW_X);
        y += arrow_part(arrows, row, ARROW_Y);
    }
    return (Node){.x = od_plot_x(plot, x), .y = od_plot_y(plot, y)};
}

/* A gradient's angle on the page hangs on the axes' scales, so it must not be read against the
 * other arrows. It stands apart from them, and only shows which side of the line is higher. */
static void mark_uphill(const OdCanvas *canvas, const OdPlot *plot, OdLabelRoom *room,
                        const OdTable *arrows, Node foot) {
    const double right = arrow_part(arrows, GRADIENT_ROW, ARROW_X) * (plot->x.high - plot->x.low) /
                         plot->area.width,
                 up = arrow_part(arrows, GRADIENT_ROW, ARROW_Y) * (plot->y.high - plot->y.low) /
                      plot->area.height;
    const double angle = atan2(-up, right);
    const Node tip = {.x = foot.x + UPHILL_LENGTH * cos(angle),
                      .y = foot.y + UPHILL_LENGTH * sin(angle)};
    const OdColour ink = od_canvas_ink(canvas, 0.8);
    if (hypot(right, up) == 0 || !od_box_contains(plot->area, tip.x, tip.y))
        return;
    paint_arrow(canvas, room, foot, tip, ink);
    label_point(canvas, room, tip, angle, arrow_name(arrows, GRADIENT_ROW), ink);
}

static void paint_overlay(const OdCanvas *canvas, const OdPlot *plot, OdLabelRoom *room,
                          const OdChart *chart) {
    const OdTable *arrows = chart->overlay;
    const Node here = tip_of(plot, arrows, START_ROW);
    const OdColour ink = od_canvas_ink(canvas, 1),
                   colour = od_canvas_colour(canvas, OD_ROLE_SECOND, 1);
    const Ends ends =
        paint_level(canvas, plot, chart->table, arrow_part(arrows, START_ROW, ARROW_VALUE), 2,
                    od_canvas_ink(canvas, 0.6));

    for (int row = OD_FIRST_ARROW; row < od_table_height(arrows); row++)
        paint_arrow(canvas, room, here, tip_of(plot, arrows, row), colour);
    od_plot_marker(canvas, here.x, here.y, 4.5, 0, ink);
    label_point(canvas, room, here, 0.75 * G_PI, arrow_name(arrows, START_ROW), ink);
    for (int row = OD_FIRST_ARROW; row < od_table_height(arrows); row++) {
        const Node tip = tip_of(plot, arrows, row);
        label_point(canvas, room, tip, angle_of(here, tip), arrow_name(arrows, row), colour);
    }
    if (!isfinite(ends.left.x))
        return;
    const bool left_is_longer = hypot(ends.left.x - here.x, ends.left.y - here.y) >
                                hypot(ends.right.x - here.x, ends.right.y - here.y);
    mark_uphill(canvas, plot, room, arrows,
                between(here, left_is_longer ? ends.left : ends.right, 0.65));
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
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(Ends));
    g_auto(OdLabelRoom) room = od_label_room(plot.area);

    for (int i = 1; levels.low + i * levels.step < high; i++) {
        const Ends line = paint_level(canvas, &plot, table, levels.low + i * levels.step, 1.2,
                                      od_canvas_colour(canvas, OD_ROLE_FIRST, 0.45));
        g_array_append_val(ends, line);
    }
    paint_overlay(canvas, &plot, &room, chart);
    for (guint i = 0; i < ends->len; i++)
        label_level(canvas, &room, &levels, g_array_index(ends, Ends, i).right);
}
