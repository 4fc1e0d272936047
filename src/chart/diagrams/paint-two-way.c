/* A ruled table whose rows and columns each have a name, with totals beyond a heavier line. */
#include "chart/diagrams/diagrams.h"

#include "chart/diagrams/pieces.h"

#include <math.h>

#define NAME_HEIGHT 24
#define HEADER_HEIGHT 36
#define ROW_HEIGHT 46
#define NARROWEST_COLUMN 92
#define NARROWEST_HEADINGS 104
#define MOST_EXTRA_WIDTH 44
#define PADDING 10
#define TICK_SIZE 18

typedef struct {
    double heading, column;
} Widths;

static Widths natural_widths(const OdChart *chart) {
    const int rows = od_table_height(chart->table) - 1, columns = od_table_width(chart->table) - 2;
    Widths widths = {.heading = NARROWEST_HEADINGS, .column = NARROWEST_COLUMN};

    for (int i = 0; i < rows + columns; i++) {
        double *width = i < rows ? &widths.heading : &widths.column;
        *width = fmax(*width, od_outcome_natural_width(chart->diagram.outcomes[i]) + 2 * PADDING);
    }
    return widths;
}

OdBox od_two_way_natural_box(const OdChart *chart) {
    const Widths widths = natural_widths(chart);
    return (OdBox){.width = widths.heading + widths.column * (od_table_width(chart->table) - 1) + 2,
                   .height = NAME_HEIGHT + HEADER_HEIGHT +
                             ROW_HEIGHT * od_table_height(chart->table) + 2};
}

static void paint_cell(const OdCanvas *canvas, OdBox box, const OdCell *cell) {
    const OdPoint middle = {box.x + box.width / 2, box.y + box.height / 2};
    od_paint_ground(canvas, box, 0, cell);
    od_paint_figure(canvas, od_box_around(middle, OD_FIGURE_WIDTH, OD_FIGURE_HEIGHT), cell);
    od_paint_tick(canvas, (OdBox){box.x + box.width - TICK_SIZE, box.y, TICK_SIZE, TICK_SIZE},
                  cell);
}

/* `body` holds the figures, and the headings lie to its left and above it. */
static void paint_headings(const OdCanvas *canvas, const OdChart *chart, OdBox body,
                           Widths widths) {
    const OdTable *table = chart->table;
    const int rows = od_table_height(table) - 1, columns = od_table_width(table) - 2;
    const OdFace total = {.name = od_table_column(table, columns + 1)->label};
    const OdTextStyle small = OD_TEXT_BOLD | OD_TEXT_SMALL;
    const double left = body.x - widths.heading + PADDING, top = body.y - HEADER_HEIGHT;

    od_paint_words(canvas, (OdBox){left, top, widths.heading - 2 * PADDING, HEADER_HEIGHT},
                   chart->diagram.names[0], small, od_canvas_ink(canvas, 0.7));
    od_paint_words(canvas, (OdBox){body.x, top - NAME_HEIGHT, widths.column * columns, NAME_HEIGHT},
                   chart->diagram.names[1], small | OD_TEXT_CENTRE, od_canvas_ink(canvas, 0.7));
    for (int row = 0; row <= rows; row++)
        od_paint_outcome(
            canvas,
            (OdBox){left, body.y + row * ROW_HEIGHT, widths.heading - PADDING - 4, ROW_HEIGHT},
            row < rows ? chart->diagram.outcomes[row] : &total, OD_TEXT_BOLD, false);
    for (int column = 0; column <= columns; column++)
        od_paint_outcome(
            canvas,
            (OdBox){body.x + column * widths.column + 4, top, widths.column - 8, HEADER_HEIGHT},
            column < columns ? chart->diagram.outcomes[rows + column] : &total,
            OD_TEXT_BOLD | OD_TEXT_CENTRE, false);
}

static void paint_rules(const OdCanvas *canvas, const OdTable *table, OdBox body, Widths widths) {
    const int rows = od_table_height(table), columns = od_table_width(table) - 1;
    const OdColour ink = od_canvas_ink(canvas, 0.55);

    od_canvas_fill(canvas, (OdBox){body.x, body.y - HEADER_HEIGHT, body.width + 1, 1}, 0, ink);
    od_canvas_fill(canvas, (OdBox){body.x - widths.heading, body.y, 1, body.height}, 0, ink);
    for (int row = 0; row <= rows; row++)
        od_canvas_fill(canvas,
                       (OdBox){body.x - widths.heading, body.y + row * ROW_HEIGHT,
                               widths.heading + body.width + 1, row == rows - 1 ? 2 : 1},
                       0, ink);
    for (int column = 0; column <= columns; column++)
        od_canvas_fill(canvas,
                       (OdBox){body.x + column * widths.column, body.y - HEADER_HEIGHT,
                               column == columns - 1 ? 2 : 1, HEADER_HEIGHT + body.height},
                       0, ink);
}

static void paint(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const OdBox natural = od_two_way_natural_box(chart);
    const int rows = od_table_height(table), columns = od_table_width(table) - 1;
    const double extra = floor(fmin((box.width - natural.width) / (columns + 1), MOST_EXTRA_WIDTH));
    const Widths least = natural_widths(chart);
    const Widths widths = {.heading = least.heading + extra, .column = least.column + extra};
    const OdBox body = {floor((box.width + widths.heading - columns * widths.column - 1) / 2),
                        floor((box.height - natural.height) / 2) + NAME_HEIGHT + HEADER_HEIGHT,
                        columns * widths.column, rows * ROW_HEIGHT};

    for (int row = 0; row < rows; row++) {
        for (int column = 1; column <= columns; column++) {
            const OdBox cell = {body.x + (column - 1) * widths.column + 1,
                                body.y + row * ROW_HEIGHT + 1, widths.column - 1, ROW_HEIGHT - 1};
            paint_cell(canvas, cell, od_table_cell(table, row, column));
            od_canvas_add_spot(canvas, cell, row, column);
        }
    }
    paint_headings(canvas, chart, body, widths);
    paint_rules(canvas, table, body, widths);
}

void od_paint_two_way(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    od_paint_fitted(canvas, box, od_two_way_natural_box(chart), chart, paint);
}
