/* SVG, PNG and PDF, through the painters that draw the window. */
#include "files/export/write-picture.h"

#include "chart/paper/pages.h"
#include "chart/paper/picture.h"
#include "chart/paper/worksheet-pages.h"
#include "chart/plots/paint-chart.h"
#include "core/platform.h"
#include "files/export/export.h"
#include "report/error.h"
#include "report/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

/* A PNG has twice the pixels each way, unless it is larger or taller than this already. */
#define TALLEST_DOUBLED 4000
#define LARGEST_DOUBLED 6e6
/* A chart by itself is at least as wide as a column of text. */
#define NARROWEST_CHART 640

#define POINTS_PER_MILLIMETRE (72 / 25.4)

static cairo_status_t append(void *out, const unsigned char *data, unsigned int length) {
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Finishes the file, which can still fail, and destroys the context and its surface. */
static cairo_status_t finish(cairo_t *cr, cairo_surface_t *surface) {
    const cairo_status_t painted = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    const cairo_status_t finished = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return painted == CAIRO_STATUS_SUCCESS ? finished : painted;
}

/* In points. A locale counts in whole millimetres, which Letter is not. */
static OdBox locale_paper(void) {
    const OdPaperSize size = od_locale_paper();
    const OdBox letter = {.width = 612, .height = 792};
    const OdBox paper = {.width = size.width * POINTS_PER_MILLIMETRE,
                         .height = size.height * POINTS_PER_MILLIMETRE};
    return hypot(paper.width - letter.width, paper.height - letter.height) < POINTS_PER_MILLIMETRE
               ? letter
               : paper;
}

/* Give the context and its target to finish(). */
static cairo_t *begin_pdf(GString *out, OdBox paper, const char *title) {
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, out, paper.width, paper.height);
    g_autofree char *printable = od_printable(title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Oddsheet");
    return cairo_create(surface);
}

static cairo_status_t write_pdf(GString *out, const OdReport *report, const OdBlock *only,
                                const OdPresentation *presentation) {
    const OdBox paper = locale_paper();
    g_autoptr(OdPages) pages = od_pages_new(report, only, presentation,
                                            od_box_inset(paper, OD_PAGE_MARGIN, OD_PAGE_MARGIN));
    cairo_t *cr = begin_pdf(out, paper, od_presentation_title(presentation, report));

    for (int page = 0; page < od_pages_count(pages); page++) {
        od_pages_paint(pages, cr, page);
        cairo_show_page(cr);
    }
    return finish(cr, cairo_get_target(cr));
}

static bool check_drawn(cairo_status_t status, GError **error) {
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, OD_ERROR, OD_ERROR_OUTPUT, _("could not draw the picture: %s"),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

bool od_write_worksheet_pdf(GString *out, const OdWorksheet *worksheet, OdCopy copy,
                            GError **error) {
    const OdBox paper = locale_paper();
    g_autofree char *name = od_worksheet_name(worksheet, copy);
    g_autoptr(OdWorksheetPages) pages = od_worksheet_pages_new(
        worksheet, copy, od_box_inset(paper, OD_PAGE_MARGIN, OD_PAGE_MARGIN));
    cairo_t *cr = begin_pdf(out, paper, name);

    for (int page = 0; page < od_worksheet_pages_count(pages); page++) {
        od_worksheet_pages_paint(pages, cr, page);
        cairo_show_page(cr);
    }
    return check_drawn(finish(cr, cairo_get_target(cr)), error);
}

static cairo_surface_t *new_svg_surface(GString *out, OdBox box) {
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, out, box.width, box.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static cairo_status_t write_svg(GString *out, const OdPicture *picture) {
    cairo_surface_t *surface = new_svg_surface(out, od_picture_box(picture));
    cairo_t *cr = cairo_create(surface);
    od_picture_paint(picture, cr);
    return finish(cr, surface);
}

static cairo_status_t write_png(GString *out, const OdPicture *picture) {
    const OdBox box = od_picture_box(picture);
    const int scale =
        box.width * box.height > LARGEST_DOUBLED || box.height > TALLEST_DOUBLED ? 1 : 2;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, scale * (int)box.width, scale * (int)box.height);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, scale, scale);
    od_picture_paint(picture, cr);
    const cairo_status_t written = cairo_surface_write_to_png_stream(surface, append, out);
    const cairo_status_t painted = finish(cr, surface);
    return painted == CAIRO_STATUS_SUCCESS ? written : painted;
}

bool od_write_picture(GString *out, const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdFormat format, GError **error) {
    cairo_status_t status;
    if (format == OD_FORMAT_PDF) {
        status = write_pdf(out, report, only, presentation);
    } else {
        g_autoptr(OdPicture) picture = od_picture_new(report, only, presentation);
        status = format == OD_FORMAT_SVG ? write_svg(out, picture) : write_png(out, picture);
    }
    return check_drawn(status, error);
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

    cairo_surface_t *surface = new_svg_surface(svg, box);
    const OdCanvas canvas = {
        .cr = cairo_create(surface), .typesetter = typesetter, .notation = notation};
    od_canvas_fill(&canvas, box, 0, od_canvas_paper(&canvas));
    od_paint_chart(&canvas, box, chart);
    finish(canvas.cr, surface);

    make_ids_unique(svg);
    return g_strdup(strstr(svg->str, "<svg"));
}
