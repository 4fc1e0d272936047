/* SVG, PNG and PDF, through the painters that draw the window. */
#include "files/export/export.h"

#include "chart/handout.h"
#include "report/error.h"
#include "report/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define PNG_SCALE 2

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
