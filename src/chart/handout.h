/* A report, or one chart or table of it, as a single picture with its titles. */
#pragma once

#include "chart/canvas.h"
#include "report/report.h"

/* Paints the block, or the whole report if it is NULL, from the origin. Returns the size. With a
 * canvas that has no `cr`, it only measures. */
OdBox od_paint_handout(const OdCanvas *canvas, const OdReport *report, const OdBlock *only);

/* Paints it in light colours, scaled to fit a page. */
void od_paint_page(cairo_t *cr, OdBox page, const OdReport *report, const OdBlock *only);
