#include "chart/paint-table.h"

#include "report/cell-text.h"

#include <math.h>
#include <string.h>

#define ROW_HEIGHT 25
#define LETTERED_ROW_HEIGHT 39
#define PADDING 8
#define LEAST_PADDING 2
#define WIDEST_HEADING 230
#define WIDEST_LABEL 150
/* Beyond this many cells, widths come from a sample and all rows are one line high. */
#define MEASURED_CELLS 600

static OdTextStyle weight_of(const OdCell *cell) {
    return cell->strong || (cell->heading && cell->role) ? OD_TEXT_BOLD : OD_TEXT_PLAIN;
}

/* Figures are tabular, so the longest text is the widest, and one measurement is enough. */
static double cells_width(const OdCanvas *canvas, const OdTable *table, int column, int stride) {
    g_autofree char *longest = g_strdup("");
    OdTextStyle style = OD_TEXT_PLAIN;

    for (int row = od_table_height(table) - 1; row >= 0; row -= stride) {
        const OdCell *cell = od_table_cell(table, row, column);
        char *text = od_cell_show(cell, canvas->notation);
        style |= weight_of(cell);
        if (g_utf8_strlen(text, -1) > g_utf8_strlen(longest, -1)) {
            g_free(longest);
            longest = text;
        } else {
            g_free(text);
        }
    }
    return od_canvas_text_width(canvas, longest, style) + (column == 0 ? PADDING : 0) +
           (stride > 1 ? PADDING : 0);
}

static void measure_columns(const OdCanvas *canvas, OdTableLayout *layout) {
    const OdTable *table = layout->table;
    const int stride = 1 + MIN(layout->rows / 3, (int)table->cells->len / MEASURED_CELLS);
    double widest = 0;

    for (int column = 0; column < layout->columns; column++) {
        const char *label = od_table_column(table, column)->label;
        const double header =
            layout->columns > MEASURED_CELLS / 4
                ? 7.0 * g_utf8_strlen(label, -1)
                : od_canvas_text_width(canvas, label, OD_TEXT_BOLD | OD_TEXT_SMALL);
        const double cells = cells_width(canvas, table, column, column == 0 ? 1 : stride);
        layout->natural[column] =
            ceil(fmax(fmin(header, WIDEST_LABEL), fmin(cells, WIDEST_HEADING))) + 2 * PADDING;
        if (od_table_column(table, column)->numeric_id)
            widest = fmax(widest, layout->natural[column]);
    }
    /* Numbered columns make a grid, which should be even. */
    for (int column = 0; column < layout->columns; column++)
        if (od_table_column(table, column)->numeric_id)
            layout->natural[column] = widest;
}

OdTableLayout *od_table_layout_new(const OdCanvas *canvas, const OdTable *table) {
    OdTableLayout *layout = g_new0(OdTableLayout, 1);
    layout->table = table;
    layout->rows = od_table_height(table);
    layout->columns = od_table_width(table);
    layout->x = g_new0(double, layout->columns + 1);
    layout->y = g_new0(double, layout->rows + 1);
    layout->natural = g_new0(double, layout->columns);
    layout->order = g_new0(int, layout->rows + 1);

    layout->y[0] = ROW_HEIGHT;
    for (int row = 0; row < layout->rows; row++) {
        bool lettered = false;
        for (int column = 0; table->cells->len <= MEASURED_CELLS && column < layout->columns;
             column++)
            lettered |= od_cell_is_lettered(od_table_cell(table, row, column));
        layout->y[row + 1] = layout->y[row] + (lettered ? LETTERED_ROW_HEIGHT : ROW_HEIGHT);
        layout->order[row] = row;
    }
    measure_columns(canvas, layout);
    od_table_layout_stretch(layout, 0);
    return layout;
}

void od_table_layout_free(OdTableLayout *layout) {
    g_free(layout->x);
    g_free(layout->y);
    g_free(layout->natural);
    g_free(layout->order);
    g_free(layout);
}

double od_table_layout_natural_width(const OdTableLayout *layout) {
    double width = 0;
    for (int column = 0; column < layout->columns; column++)
        width += layout->natural[column];
    return width;
}

double od_table_layout_least_width(const OdTableLayout *layout) {
    return od_table_layout_natural_width(layout) - 2 * (PADDING - LEAST_PADDING) * layout->columns;
}

void od_table_layout_stretch(OdTableLayout *layout, double width) {
    const double extra = width + 1 < od_table_layout_least_width(layout)
                             ? 0
                             : (width - od_table_layout_natural_width(layout)) / layout->columns;
    double edge = 0;

    layout->padding = fmin(PADDING, floor(PADDING + extra / 2));
    for (int column = 0; column < layout->columns; column++) {
        edge += layout->natural[column] + extra;
        layout->x[column + 1] = floor(edge + 1e-6);
    }
}

typedef struct {
    const OdTable *table;
    int column, direction;
} Sort;

static int compare_rows(gconstpointer first, gconstpointer second, gpointer data) {
    const Sort *sort = data;
    const OdCell *a = od_table_cell(sort->table, *(const int *)first, sort->column);
    const OdCell *b = od_table_cell(sort->table, *(const int *)second, sort->column);
    if (!od_cell_is_number(a) && !od_cell_is_number(b))
        return sort->direction * g_utf8_collate(a->text, b->text);
    return sort->direction *
           ((a->number.value < b->number.value) - (a->number.value > b->number.value));
}

void od_table_layout_sort(OdTableLayout *layout, int column, bool reverse) {
    Sort sort = {layout->table, column, reverse ? -1 : 1};
    for (int row = 0; row < layout->rows; row++)
        layout->order[row] = row;
    if (column >= 0 && column < layout->columns)
        g_qsort_with_data(layout->order, layout->rows, sizeof(int), compare_rows, &sort);
}

const OdCell *od_table_layout_cell(const OdTableLayout *layout, int row, int column) {
    return od_table_cell(layout->table, layout->order[row], column);
}

OdBox od_table_layout_box(const OdTableLayout *layout, int row, int column) {
    const double x = layout->x[column] - (column > 0 ? layout->scroll_x : 0);
    const double width = layout->x[column + 1] - layout->x[column];
    if (row < 0)
        return (OdBox){x, 0, width, layout->y[0]};
    return (OdBox){x, layout->y[row] - layout->scroll_y, width,
                   layout->y[row + 1] - layout->y[row]};
}

static int span_at(const double *edges, int count, double place) {
    int index = 0;
    while (index + 1 < count && edges[index + 1] <= place)
        index++;
    return index;
}

int od_table_layout_row_at(const OdTableLayout *layout, double y) {
    return y < layout->y[0] || layout->rows == 0
               ? -1
               : span_at(layout->y, layout->rows, y + layout->scroll_y);
}

int od_table_layout_column_at(const OdTableLayout *layout, double x) {
    return x < layout->x[1] ? 0 : span_at(layout->x, layout->columns, x + layout->scroll_x);
}

/* Headings start at the left and plain figures line up at the right; grids are centred. */
static OdTextStyle alignment_of(const OdTableLayout *layout, int column) {
    if (column == 0)
        return OD_TEXT_PLAIN;
    const OdCell *sample =
        layout->rows ? od_table_cell(layout->table, layout->rows / 2, column) : NULL;
    if (sample && (od_cell_is_lettered(sample) || !od_cell_is_number(sample)) && !sample->heading)
        return OD_TEXT_CENTRE;
    return OD_TEXT_RIGHT;
}

static void paint_header(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    const OdColumn *header = od_table_column(layout->table, column);
    const OdBox box = od_table_layout_box(layout, -1, column);
    const OdColour colour = header->role ? od_canvas_colour(canvas, header->role, 1)
                                         : od_canvas_ink(canvas, header->marked ? 1 : 0.68);

    od_canvas_text(canvas, od_box_inset(box, layout->padding, 0), header->label,
                   OD_TEXT_BOLD | OD_TEXT_SMALL | alignment_of(layout, column), colour);
    od_canvas_fill(canvas, (OdBox){box.x, box.height - 1, box.width, 1}, 0,
                   od_canvas_ink(canvas, 0.16));
    if (header->marked)
        od_canvas_fill(canvas, (OdBox){box.x + 1, box.height - 3, box.width - 2, 3}, 0, colour);
}

static void paint_cell(const OdCanvas *canvas, const OdTableLayout *layout, int row, int column,
                       GHashTable *lit) {
    const OdCell *cell = od_table_layout_cell(layout, row, column);
    const OdBox box = od_table_layout_box(layout, row, column);
    const OdBox tile = od_box_inset(box, 1, 1), inner = od_box_inset(box, layout->padding, 0);
    const bool faint =
        od_cell_is_number(cell) && !cell->heading && cell->number.value == 0 && !cell->marked;
    const bool coloured = cell->role && cell->shade == 0 && !faint;
    const OdColour ink =
        coloured ? od_canvas_colour(canvas, cell->role, 1) : od_canvas_ink(canvas, faint ? 0.6 : 1);
    g_autofree char *text = od_cell_show(cell, canvas->notation);

    if (cell->shade > 0)
        od_canvas_fill(canvas, tile, 0, od_canvas_shade(canvas, cell->role, cell->shade));
    if (row > 0 && row == layout->table->rule_above)
        od_canvas_fill(canvas, (OdBox){box.x, box.y, box.width, 1}, 0, od_canvas_ink(canvas, 0.16));

    if (od_cell_is_lettered(cell)) {
        od_canvas_text(canvas, (OdBox){box.x, box.y + 3, box.width, 18}, cell->text,
                       OD_TEXT_BOLD | OD_TEXT_CENTRE, ink);
        od_canvas_text(canvas, (OdBox){box.x, box.y + 20, box.width, 16}, text,
                       OD_TEXT_SMALL | OD_TEXT_CENTRE, ink);
    } else {
        od_canvas_text(
            canvas, inner, text,
            (cell->marked ? OD_TEXT_BOLD : weight_of(cell)) | alignment_of(layout, column), ink);
    }

    if (cell->marked && cell->heading)
        od_canvas_fill(canvas, (OdBox){box.x, box.y + 3, 3, box.height - 6}, 0, ink);
    else if (cell->marked)
        od_canvas_outline(canvas, tile, 3, 2, od_canvas_ink(canvas, 0.9));
    if (lit && g_hash_table_contains(lit, cell)) {
        od_canvas_fill(canvas, tile, 3,
                       od_canvas_colour(canvas, OD_ROLE_THIRD, cell->shade > 0 ? 0 : 0.14));
        od_canvas_outline(canvas, tile, 3, 2, od_canvas_colour(canvas, OD_ROLE_THIRD, 1));
    }
}

static void paint_pane(const OdCanvas *canvas, const OdTableLayout *layout, OdBox pane,
                       GHashTable *lit) {
    double left, top, right, bottom;
    cairo_save(canvas->cr);
    od_canvas_trace(canvas, pane, 0);
    cairo_clip(canvas->cr);
    cairo_clip_extents(canvas->cr, &left, &top, &right, &bottom);

    if (left < right && top < bottom) {
        const int first_column = od_table_layout_column_at(layout, left + 0.01),
                  last_column = od_table_layout_column_at(layout, right - 0.01);
        const int last_row = od_table_layout_row_at(layout, bottom - 0.01);
        for (int row = od_table_layout_row_at(layout, top + 0.01); row <= last_row; row++) {
            for (int column = first_column; column <= last_column; column++) {
                if (row < 0)
                    paint_header(canvas, layout, column);
                else
                    paint_cell(canvas, layout, row, column, lit);
            }
        }
    }
    cairo_restore(canvas->cr);
}

void od_paint_table(const OdCanvas *canvas, const OdTableLayout *layout, double width,
                    double height, GHashTable *lit) {
    const double x = layout->x[1], y = layout->y[0];
    paint_pane(canvas, layout, (OdBox){0, 0, x, y}, lit);
    paint_pane(canvas, layout, (OdBox){x, 0, width - x, y}, lit);
    if (layout->rows == 0)
        return;
    paint_pane(canvas, layout, (OdBox){0, y, x, height - y}, lit);
    paint_pane(canvas, layout, (OdBox){x, y, width - x, height - y}, lit);
}
