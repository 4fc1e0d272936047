/* Painted cells are invisible to screen readers, so an empty widget stands over each one. */
#pragma once

#include "chart/table/table-layout.h"

#include <gtk/gtk.h>

#define OD_TYPE_CELL_PROXY (od_cell_proxy_get_type())
G_DECLARE_FINAL_TYPE(OdCellProxy, od_cell_proxy, OD, CELL_PROXY, GtkWidget)

/* Gives `parent` a named proxy for each cell of a small table, and none for a large one. */
void od_cell_proxies_update(GtkWidget *parent, GPtrArray *proxies, const OdTableLayout *layout,
                            OdNotation notation);

void od_cell_proxies_allocate(const GPtrArray *proxies, const OdTableLayout *layout, double scale);
