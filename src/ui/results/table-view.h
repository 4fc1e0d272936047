/* A table that behaves as a spreadsheet's does: select, extend, copy, scroll. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_TABLE_VIEW (od_table_view_get_type())
G_DECLARE_FINAL_TYPE(OdTableView, od_table_view, OD, TABLE_VIEW, GtkWidget)

GtkWidget *od_table_view_new(OdViewState *view);

/* The report holds the table, and must stay alive until another is shown. Selection, order and
 * scroll are kept; until the user scrolls, its focal cell is kept in view. */
void od_table_view_show(OdTableView *self, OdReport *report, const OdTable *table);

const OdTable *od_table_view_table(OdTableView *self);

/* The table's rows as the user has sorted them, or NULL. The signal "sorted" tells of a change. */
const int *od_table_view_order(OdTableView *self);

/* The cell at this place in the widget; NULL for the header. */
const OdCell *od_table_view_cell_at(OdTableView *self, double x, double y);
