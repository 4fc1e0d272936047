/* The places where a chart's cells were drawn: which one is at a point, and how it is marked. */
#pragma once

#include "chart/canvas.h"
#include "report/table.h"

/* Of the OdSpot whose boxes hold the point, the one whose middle is nearest; failing that, the one
 * whose line or region is there. NULL if there is none. */
const OdSpot *od_spot_at(const GArray *spots, double x, double y);

/* The nearest spot that lies in a direction from another, such as {0, 1} for down; or NULL. */
const OdSpot *od_spot_beside(const GArray *spots, const OdSpot *from, OdPoint direction);

/* Rings the spot's box, and traces its line or the edge of its region. */
void od_mark_spot(const OdCanvas *canvas, const OdSpot *spot, OdColour colour);

/* Marks those of the canvas's spots whose cells are in the set `lit`. */
void od_ring_lit_spots(const OdCanvas *canvas, const OdTable *table, GHashTable *lit);

/* Narrows the canvas's clip to the region. */
void od_clip_to_region(const OdCanvas *canvas, const OdRegion *region);

/* Leaves the region's frame and its whole circles as the current path. */
void od_trace_region_edges(const OdCanvas *canvas, const OdRegion *region);
