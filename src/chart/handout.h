/* A report on one sheet of paper. */
#pragma once

#include "chart/canvas.h"
#include "report/report.h"

/* Paints the block, or the whole report if it is NULL, scaled to fit the page. */
void od_paint_page(cairo_t *cr, OdBox page, const OdReport *report, const OdBlock *only);
