/* One card alone, scaled to fill a room of any size, for reading from far away. */
#pragma once

#include "chart/canvas.h"
#include "report/report.h"

/* Paints the block with its title, from the origin and never beyond the size. A tall table is
 * folded into strips side by side. Cells in the set `lit` are ringed. */
void od_paint_poster(const OdCanvas *canvas, double width, double height, const OdBlock *block,
                     GHashTable *lit);

/* The cell that such a poster has at a point, counted row by row in its table; or -1. The canvas
 * needs no `cr`. */
int od_poster_place_at(const OdCanvas *canvas, double width, double height, const OdBlock *block,
                       double x, double y);
