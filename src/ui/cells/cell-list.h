/* A setup's cells in its form. */
#pragma once

#include "ui/cells/typing.h"
#include "ui/state/view-state.h"

/* cell-list.c: "My cells", with the menu that adds to them. Where the sheet has cells built in, it
 * has those too: things first, and then the event and what is given. */
GtkWidget *od_cell_list_new(OdCurrentSetup *current, OdViewState *view);

/* cell-row.c: One cell: its name and formula, how that was read, its value and its controls. */
#define OD_TYPE_CELL_ROW (od_cell_row_get_type())
G_DECLARE_FINAL_TYPE(OdCellRow, od_cell_row, OD, CELL_ROW, GtkBox)

/* A row keeps its index for life. The names of the rows that share a size group line up. */
OdCellRow *od_cell_row_new(OdCurrentSetup *current, OdViewState *view, int index,
                           GtkSizeGroup *names);

/* Shows the cell as it is now. The row hides while the setup has no such cell, or it is a built-in
 * roll that is empty. */
void od_cell_row_follow(OdCellRow *self);

int od_cell_row_index(OdCellRow *self);
OdFormulaEntry *od_cell_row_entry(OdCellRow *self);
