/* Matchups show the same cell many times over, so a writer remembers the texts of recent cells. */
#pragma once

#include "report/cell.h"

/* From a cell to its text. The caller unrefs the table. */
GHashTable *od_cell_memo_new(void);

/* Takes the text and returns it. It lasts until the next call, which may forget all the others. */
const char *od_cell_memo_keep(GHashTable *memo, const OdCell *cell, char *text);
