#include "ui/results/table-parts.h"

#include <math.h>

#define SORT_MARK 3.0 /* half its width */
#define SHADOW_WIDTH 16
#define SHADOW_DEPTH 0.3

void od_paint_selection(const OdCanvas *canvas, const OdTableLayout *layout, OdSelection selection,
                        bool has_focus) {
    const OdSelection range = od_selection_corners(selection);
    const OdBox first = od_table_layout_box(layout, range.anchor.row, range.anchor.column);
    const OdBox last = od_table_layout_box(layout, range.cursor.row, range.cursor.column);
    /* What has scrolled under the fixed headings stays hidden. */
    const double left = fmax(first.x, range.anchor.column > 0 ? layout->x[1] : 0),
                 top = fmax(first.y, range.anchor.row >= 0 ? layout->y[0] : 0);
    const OdBox box = {left, top, last.x + last.width - left, last.y + last.height - top};

    if (box.width < 4 || box.height < 4)
        return;
    if (od_selection_is_range(selection))
        od_canvas_fill(canvas, box, 3, od_canvas_colour(canvas, OD_ROLE_NONE, 0.08));
    od_canvas_outline(canvas, box, 3, 2,
                      od_canvas_colour(canvas, OD_ROLE_NONE, has_focus ? 1 : 0.5));
}

void od_paint_sort_mark(const OdCanvas *canvas, const OdTableLayout *layout, int column,
                        bool reversed) {
    const OdBox heading = od_table_layout_box(layout, -1, column);
    const bool by_name = !od_cell_is_number(od_table_layout_sample(layout, column));
    const double tip = by_name != reversed ? -SORT_MARK : SORT_MARK;
    /* The heading of a column of numbers stands at its right, so the mark goes before it. */
    const char *label = od_table_column(layout->table, column)->label;
    const double label_room =
        by_name || column == 0
            ? 0
            : layout->padding + od_canvas_text_width(canvas, label, OD_HEADER_STYLE);
    const double x = heading.x + fmax(SORT_MARK, heading.width - label_room - 2.5 * SORT_MARK);
    const double y = heading.height / 2;

    if (column > 0 && x < layout->x[1])
        return;
    cairo_move_to(canvas->cr, x - SORT_MARK, y - tip);
    cairo_line_to(canvas->cr, x + SORT_MARK, y - tip);
    cairo_line_to(canvas->cr, x, y + tip);
    od_canvas_use(canvas, od_canvas_ink(canvas, 0.8));
    cairo_fill(canvas->cr);
}

/* It is darkest at `edge`, and gone at `end`. */
static void paint_shadow(const OdCanvas *canvas, double edge, double end, double height) {
    const OdColour ink = od_canvas_ink(canvas, 1);
    cairo_pattern_t *shadow = cairo_pattern_create_linear(edge, 0, end, 0);

    cairo_pattern_add_color_stop_rgba(shadow, 0, ink.red, ink.green, ink.blue, SHADOW_DEPTH);
    cairo_pattern_add_color_stop_rgba(shadow, 1, ink.red, ink.green, ink.blue, 0);
    cairo_set_source(canvas->cr, shadow);
    cairo_rectangle(canvas->cr, fmin(edge, end), 0, fabs(end - edge), height);
    cairo_fill(canvas->cr);
    cairo_pattern_destroy(shadow);
}

void od_paint_scroll_shadows(const OdCanvas *canvas, const OdTableLayout *layout, double width,
                             double height) {
    if (layout->scroll_x > 0)
        paint_shadow(canvas, layout->x[1], layout->x[1] + SHADOW_WIDTH, height);
    if (layout->x[layout->columns] - layout->scroll_x > width + 1)
        paint_shadow(canvas, width, width - SHADOW_WIDTH, height);
}
