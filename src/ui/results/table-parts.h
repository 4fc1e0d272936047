/* What a table view puts over its painted cells. */
#pragma once

#include "chart/table/table-layout.h"
#include "ui/results/selection.h"
#include "ui/state/view-state.h"

#include <gtk/gtk.h>

/* cell-proxy.c: Painted cells are invisible to screen readers, so an empty widget stands over each
 * one. */

#define OD_TYPE_CELL_PROXY (od_cell_proxy_get_type())
G_DECLARE_FINAL_TYPE(OdCellProxy, od_cell_proxy, OD, CELL_PROXY, GtkWidget)

/* Adds proxies to `parent`, or takes them away, until there are so many. */
void od_cell_proxies_resize(GtkWidget *parent, GPtrArray *proxies, guint count);

void od_cell_proxy_name(GtkWidget *proxy, const OdCell *cell, const char *place, const char *value);
void od_cell_proxy_allocate(GtkWidget *proxy, OdBox box, double scale);

/* Gives `parent` a named proxy for each cell of a small table, and none for a large one. */
void od_cell_proxies_update(GtkWidget *parent, GPtrArray *proxies, const OdTableLayout *layout,
                            OdNotation notation);

void od_cell_proxies_allocate(const GPtrArray *proxies, const OdTableLayout *layout, double scale);

/* table-marks.c: What the window paints over a table. */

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

/* table-typing.c: Typing counts into a column that takes them. */

/* The count is kept here, since the table on show may lag behind quick keys. */
typedef struct {
    bool is_under_way;
    int count;
} OdTyping;

/* The first digit replaces the cursor's count, Backspace and Delete take it back, and Enter moves
 * down. False for any other key or column. */
bool od_typing_press(OdTyping *typing, OdSelection *selection, const OdTableLayout *layout,
                     OdViewState *view, guint key, GdkModifierType state);
