/* How a window's results are being looked at: notation, zoom, and the selected cell.
 *
 * Emits "restyled" when sizes may have changed, "selected" when the selection has, and
 * "activated" (edits, sheet id or NULL) when a cell that stands for a setup is clicked. */
#pragma once

#include "chart/canvas.h"
#include "report/report.h"

#include <gtk/gtk.h>

#define OD_TYPE_VIEWER (od_viewer_get_type())
G_DECLARE_FINAL_TYPE(OdViewer, od_viewer, OD, VIEWER, GObject)

OdViewer *od_viewer_new(void);

/* A canvas in the current style, without a `cr`. */
OdCanvas od_viewer_canvas(OdViewer *self);

/* The same with a `cr` that covers the widget at this scale, which the caller destroys. */
OdCanvas od_viewer_begin(OdViewer *self, GtkWidget *widget, GtkSnapshot *snapshot, double scale);

OdNotation od_viewer_notation(OdViewer *self);
void od_viewer_set_notation(OdViewer *self, OdNotation notation);
double od_viewer_zoom(OdViewer *self);
void od_viewer_set_zoom(OdViewer *self, double zoom);

bool od_viewer_as_area(OdViewer *self);
void od_viewer_set_as_area(OdViewer *self, bool as_area);

/* Shows a cell's working and lights its precedents. `owner` is the widget that it is in. Both may
 * be NULL, for no selection. `place` stands in for a missing label; `remark` may be NULL. */
void od_viewer_select(OdViewer *self, GtkWidget *owner, const OdCell *cell, const char *place,
                      const char *remark);

GtkWidget *od_viewer_owner(OdViewer *self);
const char *od_viewer_working(OdViewer *self);

/* The keys of the inputs that the selected cell is computed from. */
const char *od_viewer_inputs(OdViewer *self);

/* The set of cells to ring. Their addresses are only compared, never followed. */
GHashTable *od_viewer_lit(OdViewer *self);

/* Rings these cells in place of the selection's precedents. */
void od_viewer_light(OdViewer *self, const GPtrArray *cells);

/* Emits "activated" if the cell stands for a setup. */
void od_viewer_activate(OdViewer *self, const OdTable *table, int row, int column);
