/* A range of cells in a table, and what a spreadsheet does with one. */
#pragma once

#include "chart/table/table-layout.h"
#include "report/presentation.h"

#include <gdk/gdk.h>

typedef struct {
    int row, column;
} OdSquare;

/* From the cell where it began to the one that moves. */
typedef struct {
    OdSquare anchor, cursor;
} OdSelection;

/* The top left and the bottom right corner. */
OdSelection od_selection_corners(OdSelection selection);

bool od_selection_is_range(OdSelection selection);

/* Brings both ends inside the table. */
void od_selection_clamp(OdSelection *selection, const OdTableLayout *layout);

/* The whole table, with its header. */
OdSelection od_selection_all(const OdTableLayout *layout);

/* Arrows, Home, End and the page keys; Shift extends. False for any other key, and for those that
 * are the window's: any with Alt, and the page keys with Ctrl. */
bool od_selection_press(OdSelection *selection, const OdTableLayout *layout, guint key,
                        GdkModifierType state);

/* Tab-separated, with every digit. A fraction is a formula, or a spreadsheet would take it for a
 * date. The caller frees the text. */
char *od_selection_text(OdSelection selection, const OdTableLayout *layout, OdNotation notation);

/* The whole table, tab-separated, with its cells as they are on screen, under its title, the
 * setup's words and its caption. The caller frees it. */
char *od_shown_table_text(const OdTableLayout *layout, const OdReport *report,
                          const OdPresentation *presentation);

/* "Sum of 6 cells: 100.0 %"; NULL unless it holds several numbers of one unit. Caller frees. */
char *od_selection_sum(OdSelection selection, const OdTableLayout *layout, OdNotation notation);
