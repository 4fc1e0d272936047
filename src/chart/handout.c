#include "chart/handout.h"

#include "chart/picture.h"

void od_paint_page(cairo_t *cr, OdBox page, const OdReport *report, const OdBlock *only) {
    g_autoptr(OdPicture) picture = od_picture_new(report, only, &(OdPresentation){0});
    const OdBox size = od_picture_box(picture);
    const double scale = MIN(page.width / size.width, page.height / size.height);

    cairo_save(cr);
    cairo_translate(cr, page.x + (page.width - size.width * scale) / 2, page.y);
    cairo_scale(cr, scale, scale);
    od_picture_paint(picture, cr);
    cairo_restore(cr);
}
