/* SVG, PNG and PDF, through the painters that draw the window. */
#include "files/export/write-picture.h"

#include "chart/handout.h"
#include "chart/paint-chart.h"
#include "files/export/export.h"
#include "report/error.h"
#include "report/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define PNG_SCALE 2
/* A chart by itself is at least as wide as a column of text. */
#define NARROWEST_CHART 640

/* In points. */
static const OdBox a4 = {0, 0, 595, 842};
#define PAGE_MARGIN 24

static cairo_status_t append(void *out, const unsigned char *data, unsigned int length) {
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_surface(GString *out, OdFormat format, const OdReport *report,
                                    const OdBlock *only, OdBox *page) {
    if (format == OD_FORMAT_PDF) {
        *page = od_box_inset(a4, PAGE_MARGIN, PAGE_MARGIN);
        return cairo_pdf_surface_create_for_stream(append, out, a4.width, a4.height);
    }
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    *page = od_paint_handout(&(OdCanvas){.typesetter = typesetter}, report, only);
    if (format == OD_FORMAT_SVG)
        return cairo_svg_surface_create_for_stream(append, out, page->width, page->height);
    page->width *= PNG_SCALE;
    page->height *= PNG_SCALE;
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)page->width, (int)page->height);
}

bool od_write_picture(GString *out, const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdFormat format, GError **error) {
    OdBox page;
    cairo_surface_t *surface = new_surface(out, format, report, only, &page);
    cairo_t *cr = cairo_create(surface);
    od_paint_page(cr, page, report, only);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);

    if (status == CAIRO_STATUS_SUCCESS && format == OD_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, append, out);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, OD_ERROR, OD_ERROR_OUTPUT, _("could not draw the picture: %s"),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

/* Cairo names the glyphs and clips of every drawing alike. The prefix that tells them apart comes
 * from the drawing too, as a page may hold charts from several runs of the program. */
static void make_ids_unique(GString *svg) {
    static int drawings;
    static const char *const openings[] = {" id=\"", "href=\"#", "url(#"};
    g_autofree char *prefix =
        g_strdup_printf("c%x-%d-", g_str_hash(svg->str), g_atomic_int_add(&drawings, 1));

    for (guint i = 0; i < G_N_ELEMENTS(openings); i++) {
        g_auto(GStrv) parts = g_strsplit(svg->str, openings[i], -1);
        g_autofree char *prefixed = g_strconcat(openings[i], prefix, NULL);
        g_autofree char *joined = g_strjoinv(prefixed, parts);
        g_string_assign(svg, joined);
    }
}

char *od_chart_svg(const OdChart *chart, OdNotation notation) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    g_autoptr(GString) svg = g_string_new(NULL);
    OdBox box = od_chart_natural_box(chart);
    box.width = MAX(box.width, NARROWEST_CHART);

    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, svg, box.width, box.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    const OdCanvas canvas = {
        .cr = cairo_create(surface), .typesetter = typesetter, .notation = notation};
    od_canvas_fill(&canvas, box, 0, od_canvas_paper(&canvas));
    od_paint_chart(&canvas, box, chart);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);

    make_ids_unique(svg);
    return g_strdup(strstr(svg->str, "<svg"));
}
