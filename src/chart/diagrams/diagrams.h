/* The diagrams of a textbook. Where things go never depends on which cells are hidden, so that a
 * pupil's copy and its key look alike. */
#pragma once

#include "chart/canvas.h"
#include "report/chart.h"

void od_paint_tree(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_venn(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_two_way(const OdCanvas *canvas, OdBox box, const OdChart *chart);

OdBox od_tree_natural_box(const OdChart *chart);
OdBox od_venn_natural_box(const OdChart *chart);
OdBox od_two_way_natural_box(const OdChart *chart);
