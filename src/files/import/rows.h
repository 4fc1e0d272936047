/* Delimited text, split into rows of trimmed cells. */
#pragma once

#include "core/arena.h"

enum { OD_MAX_ROWS = 2000, OD_MAX_COLUMNS = 1024, OD_MAX_TITLE_ROWS = 100 };

/* Empty rows are left out, and so are empty cells at a row's end. */
typedef struct {
    int line; /* where it starts, from 1 */
    int cells;
    const char **cell;
} OdRow;

typedef struct {
    GArray *rows;
    const char *problem; /* why the rows stop early, or NULL */
} OdRows;

/* Everything is in the arena. */
OdRows od_rows_split(OdArena *arena, const char *text, char separator);

/* The cell, or "" past the row's end. */
const char *od_row_cell(const OdRow *row, int column);
