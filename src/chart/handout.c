#include "chart/handout.h"

#include "chart/paint-chart.h"
#include "chart/paint-table.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

#define MARGIN 20
#define GAP 22
#define TITLE_HEIGHT 26
#define LONE_CHART_SCALE 1.7
/* Of a longer or wider table, a picture shows the start, and says so. */
#define TALLEST_TABLE 700
#define WIDEST_TABLE 1400
/* The proportions of A4 and Letter paper. */
#define PAGE_SHAPE 1.4
#define WIDTH_STEP 30
#define NARROWEST_REPORT 780
/* One very tall chart would otherwise spread the rest over a wide and empty page. */
#define WIDEST_REPORT 1800
#define NARROWEST_BLOCK 320
#define SIDE_NOTE_WIDTH 200
#define FIGURES_HEIGHT 56
#define SHARES_HEIGHT 26

static OdBox natural_box(const OdCanvas *canvas, const OdBlock *block) {
    if (block->chart)
        return od_chart_natural_box(block->chart);
    if (block->note)
        return (OdBox){0, 0, block->place == OD_PLACE_BESIDE ? SIDE_NOTE_WIDTH : WIDEST_TABLE, 0};
    g_autoptr(OdTableLayout) layout = od_table_layout_new(canvas, block->table);
    return (OdBox){0, 0, fmin(od_table_layout_natural_width(layout), WIDEST_TABLE),
                   fmin(layout->y[layout->rows], TALLEST_TABLE)};
}

static double put_paragraph(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                            double opacity) {
    if (canvas->cr)
        od_canvas_text(canvas, box, text, style | OD_TEXT_WRAP, od_canvas_ink(canvas, opacity));
    return od_canvas_wrapped_height(canvas, text, style, box.width) + 4;
}

static double put_table(const OdCanvas *canvas, OdBox box, const OdTable *table) {
    g_autoptr(OdTableLayout) layout = od_table_layout_new(canvas, table);
    double height = 0;

    if (table->caption)
        height += put_paragraph(canvas, box, table->caption, OD_TEXT_SMALL, 0.7);
    od_table_layout_stretch(layout, box.width);
    if (canvas->cr) {
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, box.x, box.y + height);
        od_paint_table(canvas, layout, box.width, box.height, NULL);
        cairo_restore(canvas->cr);
    }
    height += box.height;
    if (layout->y[layout->rows] > box.height || layout->x[layout->columns] > box.width + 1)
        height += put_paragraph(canvas, (OdBox){box.x, box.y + height + 4, box.width, 0},
                                _("Cut to fit. Export the table as CSV for all of it."),
                                OD_TEXT_SMALL, 0.7);
    return height;
}

/* `box` has the height of the chart or the table alone. Returns the height with titles. */
static double put_block(const OdCanvas *canvas, OdBox box, const OdBlock *block) {
    if (block->note)
        return put_paragraph(canvas, box, block->note, OD_TEXT_PLAIN, 1);
    if (canvas->cr)
        od_canvas_text(canvas, (OdBox){box.x, box.y, box.width, TITLE_HEIGHT - 4},
                       block->chart ? block->chart->title : block->table->title, OD_TEXT_BOLD,
                       od_canvas_ink(canvas, 1));
    box.y += TITLE_HEIGHT;
    if (block->table)
        return TITLE_HEIGHT + put_table(canvas, box, block->table);
    if (canvas->cr)
        od_paint_chart(canvas, box, block->chart);
    return TITLE_HEIGHT + box.height;
}

static OdTextStyle figure_alignment(int figure, int figures) {
    if (figure == 0)
        return OD_TEXT_PLAIN;
    return figure == figures - 1 ? OD_TEXT_RIGHT : OD_TEXT_CENTRE;
}

static double put_headline(const OdCanvas *canvas, OdBox box, const OdReport *report) {
    const OdHeadline *headline = &report->headline;
    const double top = box.y, width = box.width / MAX(headline->figures, 1);

    box.y += put_paragraph(canvas, box, report->title, OD_TEXT_BOLD | OD_TEXT_LARGE, 1);
    if (report->setup_line && *report->setup_line)
        box.y += put_paragraph(canvas, box, report->setup_line, OD_TEXT_SMALL, 0.7) + 8;
    for (int i = 0; canvas->cr && i < headline->figures; i++) {
        const OdCell *cell = headline->figure[i].cell;
        const OdTextStyle side = figure_alignment(i, headline->figures);
        g_autofree char *value = od_cell_show(cell, canvas->notation);
        od_canvas_text(canvas, (OdBox){box.x + i * width, box.y, width, 20},
                       headline->figure[i].label, side, od_canvas_ink(canvas, 1));
        od_canvas_text(canvas, (OdBox){box.x + i * width, box.y + 20, width, 32}, value,
                       side | OD_TEXT_BOLD | OD_TEXT_LARGE,
                       od_canvas_colour(canvas, cell->role, 1));
    }
    if (headline->figures)
        box.y += FIGURES_HEIGHT;
    if (canvas->cr && headline->segments)
        od_paint_shares(canvas, (OdBox){box.x, box.y, box.width, SHARES_HEIGHT}, headline);
    if (headline->segments)
        box.y += SHARES_HEIGHT;
    return box.y + GAP - top;
}

/* Fills rows with as many blocks as fit, and shares out what is left. A block with no natural width
 * is not shown. Returns the height. */
static double put_rows(const OdCanvas *canvas, const OdReport *report, const OdBox *natural,
                       double width) {
    double y = MARGIN + put_headline(canvas, (OdBox){MARGIN, MARGIN, width, 0}, report);

    for (guint first = 0, end = 0; first < report->blocks->len; first = end) {
        double used = -GAP, x = MARGIN, height = -GAP;
        int count = 0;
        for (; end < report->blocks->len; end++) {
            if (natural[end].width == 0)
                continue;
            if (count > 0 && used + GAP + natural[end].width > width)
                break;
            used += GAP + natural[end].width;
            count++;
        }
        for (guint i = first; i < end; i++) {
            if (natural[i].width == 0)
                continue;
            const OdBox box = {x, y, floor(natural[i].width + (width - used) / count),
                               natural[i].height};
            height = fmax(height, put_block(canvas, box, od_report_block(report, i)));
            x += box.width + GAP;
        }
        y += height + GAP;
    }
    return y - GAP + MARGIN;
}

/* The width at which the whole shrinks least to fit a page. Rows break in jumps, so that may be
 * one that is a little too tall. */
static double best_width(const OdCanvas *ruler, const OdReport *report, const OdBox *natural,
                         double narrowest) {
    double best = narrowest, least = INFINITY;
    for (int width = (int)ceil(narrowest); width < fmin(least, WIDEST_REPORT);
         width += WIDTH_STEP) {
        const double page = fmax(width, put_rows(ruler, report, natural, width) / PAGE_SHAPE);
        if (page < least) {
            least = page;
            best = width;
        }
    }
    return best;
}

static OdBox put_report(const OdCanvas *canvas, const OdReport *report) {
    g_autofree OdBox *natural = g_new0(OdBox, report->blocks->len + 1);
    OdCanvas ruler = *canvas;
    double width = NARROWEST_REPORT;

    ruler.cr = NULL;
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place != OD_PLACE_NONE)
            natural[i] = natural_box(canvas, block);
        if (block->table)
            width = fmax(width, natural[i].width);
    }
    width = best_width(&ruler, report, natural, width);
    return (OdBox){0, 0, width + 2 * MARGIN, ceil(put_rows(canvas, report, natural, width))};
}

OdBox od_paint_handout(const OdCanvas *canvas, const OdReport *report, const OdBlock *only) {
    if (!only)
        return put_report(canvas, report);

    const OdBox natural = natural_box(canvas, only);
    const double scale = only->chart ? LONE_CHART_SCALE : 1;
    const OdBox box = {MARGIN, MARGIN, fmax(NARROWEST_BLOCK, round(natural.width * scale)),
                       round(natural.height * sqrt(scale))};
    return (OdBox){0, 0, box.width + 2 * MARGIN, ceil(put_block(canvas, box, only)) + 2 * MARGIN};
}

void od_paint_page(cairo_t *cr, OdBox page, const OdReport *report, const OdBlock *only) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    OdCanvas canvas = {.typesetter = typesetter};
    const OdBox size = od_paint_handout(&canvas, report, only);
    const double scale = fmin(page.width / size.width, page.height / size.height);

    canvas.cr = cr;
    cairo_save(cr);
    cairo_translate(cr, page.x + (page.width - size.width * scale) / 2, page.y);
    cairo_scale(cr, scale, scale);
    od_canvas_fill(&canvas, size, 0, od_canvas_paper(&canvas));
    od_paint_handout(&canvas, report, only);
    cairo_restore(cr);
}
