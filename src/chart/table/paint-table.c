#include "chart/table/paint-table.h"

#include "report/cell-text.h"

#include <math.h>

#define EDGE_CHANCE_HEIGHT 16

/* Headings and prose start at the left and plain figures line up at the right; grids are centred.
 */
static OdTextStyle alignment_of(const OdTableLayout *layout, int column) {
    if (column == 0 || od_table_column(layout->table, column)->is_prose)
        return OD_TEXT_PLAIN;
    const OdCell *sample = od_table_layout_sample(layout, column);
    if (sample && (od_cell_is_lettered(sample) || !od_cell_is_number(sample)) && !sample->heading)
        return OD_TEXT_CENTRE;
    return OD_TEXT_RIGHT;
}

/* Centred on the box's height. */
static void paint_text(const OdCanvas *canvas, const OdTableLayout *layout, OdBox box,
                       const char *text, OdTextStyle style, OdColour colour) {
    if (layout->table->sortable)
        style |= OD_TEXT_NAME;
    if (layout->still && !od_canvas_fits(canvas, text, style, box.width)) {
        box.y += (box.height - od_canvas_wrapped_height(canvas, text, style, box.width)) / 2;
        style |= OD_TEXT_WRAP;
    }
    od_canvas_text(canvas, box, text, style, colour);
}

/* Under a heading. Returns the room that is left for that. */
static OdBox paint_edge_chance(const OdCanvas *canvas, OdBox box, const char *text,
                               OdTextStyle alignment) {
    const double middle = box.y + floor(box.height / 2);

    od_canvas_text(canvas, (OdBox){box.x, middle + 1, box.width, EDGE_CHANCE_HEIGHT}, text,
                   OD_TEXT_SMALL | alignment, od_canvas_ink(canvas, 0.8));
    return (OdBox){box.x, middle - EDGE_CHANCE_HEIGHT, box.width, EDGE_CHANCE_HEIGHT + 2};
}

static void paint_header(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    const OdColumn *header = od_table_column(layout->table, column);
    const OdBox box = od_table_layout_box(layout, -1, column);
    const OdColour colour = header->role ? od_canvas_colour(canvas, header->role, 1)
                                         : od_canvas_ink(canvas, header->marked ? 1 : 0.68);
    OdBox inner = od_box_inset(box, layout->padding, 0);

    if (column > 0 && layout->table->column_chances) {
        g_autofree char *chance = od_table_layout_column_chance(layout, canvas, column);
        inner = paint_edge_chance(canvas, inner, chance, alignment_of(layout, column));
    }
    paint_text(canvas, layout, inner, od_table_layout_label(layout, column),
               OD_HEADER_STYLE | alignment_of(layout, column), colour);
    od_canvas_fill(canvas, (OdBox){box.x, box.height - 1, box.width, 1}, 0,
                   od_canvas_ink(canvas, 0.16));
    if (header->marked)
        od_canvas_fill(canvas, (OdBox){box.x + 1, box.height - 3, box.width - 2, 3}, 0, colour);
}

static void paint_cell(const OdCanvas *canvas, const OdTableLayout *layout, int row, int column,
                       GHashTable *lit) {
    const OdCell *cell = od_table_layout_cell(layout, row, column);
    const OdBox box = od_table_layout_box(layout, row, column);
    const OdBox tile = od_box_inset(box, 1, 1);
    OdBox inner = od_box_inset(box, layout->padding, 0);
    const bool faint =
        od_cell_is_number(cell) && !cell->heading && cell->number.value == 0 && !cell->marked;
    const bool coloured = cell->role && cell->shade == 0 && !faint && !cell->ruled_out;
    const OdColour ink = coloured ? od_canvas_colour(canvas, cell->role, 1)
                                  : od_canvas_ink(canvas, faint || cell->ruled_out ? 0.6 : 1);
    g_autofree char *text = od_table_layout_text(layout, canvas, layout->order[row], column);

    if (cell->ruled_out)
        od_canvas_fill_hatched(canvas, tile);
    else if (cell->shade > 0)
        od_canvas_fill(canvas, tile, 0, od_canvas_shade(canvas, cell->role, cell->shade));
    if (row > 0 && row == layout->table->rule_above)
        od_canvas_fill(canvas, (OdBox){box.x, box.y, box.width, 1}, 0, od_canvas_ink(canvas, 0.16));

    if (column == 0 && layout->table->row_chances) {
        g_autofree char *chance =
            od_cell_show(layout->table->row_chances[layout->order[row]], canvas->notation);
        inner = paint_edge_chance(canvas, inner, chance, OD_TEXT_PLAIN);
    }
    if (od_cell_is_lettered(cell)) {
        const double middle = box.y + floor(box.height / 2);
        od_canvas_text(canvas, (OdBox){box.x, middle - 16, box.width, 18}, cell->text,
                       OD_TEXT_BOLD | OD_TEXT_CENTRE, ink);
        /* The stage and paper are read from further away. */
        const OdTextStyle size = layout->still && !layout->terse ? OD_TEXT_PLAIN : OD_TEXT_SMALL;
        od_canvas_text(canvas, (OdBox){box.x, middle + 1, box.width, 16}, text,
                       size | OD_TEXT_CENTRE, ink);
    } else {
        paint_text(canvas, layout, inner, text,
                   od_table_layout_style(layout, cell, column) | alignment_of(layout, column), ink);
    }

    if (cell->marked && cell->heading)
        od_canvas_fill(canvas,
                       (OdBox){box.x, box.y + 3, fmin(3, layout->padding - 1), box.height - 6}, 0,
                       ink);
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
    /* Cairo rounds these outwards, into the panes around. */
    left = fmax(left, pane.x);
    top = fmax(top, pane.y);
    right = fmin(right, pane.x + pane.width);
    bottom = fmin(bottom, pane.y + pane.height);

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
