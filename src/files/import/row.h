/* Rows of trimmed cells, whatever text they came from. */
#pragma once

#include "core/arena.h"

enum { OD_MAX_COLUMNS = 1024, OD_MAX_TITLE_ROWS = 100 };

/* Empty rows are left out, and so are empty cells at a row's end. */
typedef struct {
    int line; /* where it starts, from 1 */
    int cells;
    const char **cell;
} OdRow;

typedef struct {
    GArray *rows;
    int most;            /* the limit on those under the header */
    const char *problem; /* why the rows stop early, or NULL */
    const OdRow *header; /* one of the rows, or NULL if none scored above 1 */
    int score;           /* the header's, or 1 */
} OdRows;

/* No rows yet. They will be in the arena. */
OdRows od_rows_new(OdArena *arena, int most);

/* Adds a row, unless it is empty. A NULL cell is an empty one; the others are borrowed. */
void od_rows_add(OdArena *arena, OdRows *rows, int line, const char *const *cell, int cells);

/* The cell, or "" past the row's end. */
const char *od_row_cell(const OdRow *row, int column);
