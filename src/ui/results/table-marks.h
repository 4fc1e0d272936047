/* What the window paints over a table. */
#pragma once

#include "ui/results/selection.h"

/* Outlines the selected cells. */
void od_paint_selection(const OdCanvas *canvas, const OdTableLayout *layout, OdSelection selection,
                        bool has_focus);

/* A triangle beside the sorted column's heading, which points up if the values rise. */
void od_paint_sort_mark(const OdCanvas *canvas, const OdTableLayout *layout, int column,
                        bool reversed);

/* Shades each side of a view of this size beyond which there are more columns, since the scrollbar
 * under a tall table is out of sight. */
void od_paint_scroll_shadows(const OdCanvas *canvas, const OdTableLayout *layout, double width,
                             double height);
