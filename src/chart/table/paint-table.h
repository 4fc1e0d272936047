/* Paints a table. Only the cells in view cost anything. */
#pragma once

#include "chart/table/table-layout.h"

/* Paints from the origin. Cells in the set `lit`, which may be NULL, are ringed. */
void od_paint_table(const OdCanvas *canvas, const OdTableLayout *layout, double width,
                    double height, GHashTable *lit);
