/* How a window's results are being looked at: notation, zoom, and the selected cell.
 *
 * Emits "restyled" when sizes may have changed, "selected" when the selection has, and
 * "activated" (edits, sheet id or NULL) when a cell that stands for a setup is clicked, or
 * "entry-activated" (its id) if that setup is in the document. "tallied" (the row's heading, the
 * count) tells of a count that is typed into the selected cell. */
#pragma once

#include "chart/canvas.h"
#include "report/report.h"

#include <gtk/gtk.h>

#define OD_TYPE_VIEW_STATE (od_view_state_get_type())
G_DECLARE_FINAL_TYPE(OdViewState, od_view_state, OD, VIEW_STATE, GObject)

OdViewState *od_view_state_new(void);

/* A canvas in the current style, without a `cr`. */
OdCanvas od_view_state_canvas(OdViewState *self);

/* The same with a `cr` that covers the widget at this scale, which the caller destroys. */
OdCanvas od_view_state_begin(OdViewState *self, GtkWidget *widget, GtkSnapshot *snapshot,
                             double scale);

OdNotation od_view_state_notation(OdViewState *self);
void od_view_state_set_notation(OdViewState *self, OdNotation notation);
double od_view_state_zoom(OdViewState *self);
void od_view_state_set_zoom(OdViewState *self, double zoom);

/* How large to paint tables and charts: the zoom, times the size of the desktop's text. */
double od_view_state_scale(OdViewState *self);

bool od_view_state_as_area(OdViewState *self);
void od_view_state_set_as_area(OdViewState *self, bool as_area);

/* Shows a cell's working and lights its precedents. `owner` is the widget that it is in. Both may
 * be NULL, for no selection. `place` stands in for a missing label; `remark` may be NULL.
 * The selection ends when its owner leaves the screen. */
void od_view_state_select(OdViewState *self, GtkWidget *owner, const OdCell *cell,
                          const char *place, const char *remark);

GtkWidget *od_view_state_owner(OdViewState *self);
const char *od_view_state_working(OdViewState *self);

/* The keys of the inputs that the selected cell is computed from. */
const char *od_view_state_inputs(OdViewState *self);

/* The set of cells to ring. Their addresses are only compared, never followed. */
GHashTable *od_view_state_lit(OdViewState *self);

/* Rings these cells, and the inputs with these keys, in place of the selection's. `inputs` may be
 * NULL. */
void od_view_state_light(OdViewState *self, const GPtrArray *cells, const char *inputs);

/* Emits "activated" if the cell stands for a setup. */
void od_view_state_activate(OdViewState *self, const OdTable *table, int row, int column);
