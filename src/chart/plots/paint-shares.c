/* One bar, split into shares. */
#include "chart/plots/paint-chart.h"

#include "report/cell-text.h"

#include <math.h>

#define GAP 2

/* The longest of "label value" and "label" that fits. */
static void paint_label(const OdCanvas *canvas, OdBox box, const OdResult *segment) {
    const OdTextStyle style = OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE;
    g_autofree char *value = od_cell_show(segment->cell, canvas->notation);
    g_autofree char *both = g_strdup_printf("%s  %s", segment->label, value);
    const char *text =
        od_canvas_text_width(canvas, both, style) + 8 <= box.width ? both : segment->label;

    if (od_canvas_text_width(canvas, text, style) + 4 <= box.width)
        od_canvas_text(canvas, box, text, style, od_canvas_paper(canvas));
}

void od_paint_shares(const OdCanvas *canvas, OdBox box, const OdHeadline *headline) {
    double share = 0;

    cairo_save(canvas->cr);
    od_canvas_trace(canvas, box, 7);
    cairo_clip(canvas->cr);
    for (int i = 0; i < headline->segments; i++) {
        const OdCell *cell = headline->segment[i].cell;
        const double left = round(box.x + box.width * share);
        share += cell->number.value;
        const double right = round(box.x + box.width * share);
        const bool ends_the_bar = share >= 0.9999;
        const OdBox part = {left, box.y, right - left - (ends_the_bar ? 0 : GAP), box.height};
        if (part.width <= 0)
            continue;
        od_canvas_fill(canvas, part, 0, od_canvas_colour(canvas, cell->role, 1));
        paint_label(canvas, part, &headline->segment[i]);
    }
    cairo_restore(canvas->cr);
}
