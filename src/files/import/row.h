/* Rows of trimmed cells, whatever file they came from. */
#pragma once

#include "core/arena.h"

enum { OD_MAX_COLUMNS = 1024, OD_MAX_TITLE_ROWS = 100, OD_MAX_UNPACKED_MIB = 64 };

/* Empty rows are left out, and so are empty cells at a row's end. */
typedef struct {
    int line; /* where it starts, from 1 */
    int cells;
    const char **cell;
} OdRow;

typedef struct {
    GArray *rows;
    int most;              /* the limit on those under the header */
    const char *problem;   /* why the rows stop early, or NULL */
    const char *remark;    /* on what the reader had to leave out, or NULL */
    const char *worksheet; /* its name; NULL for rows that are not a workbook's */
    const OdRow *header;   /* one of the rows, or NULL if none scored above 1 */
    int score;             /* the header's, or 1 */
} OdRows;

/* No rows yet. They will be in the arena. */
OdRows od_rows_new(OdArena *arena, int most);

/* Adds a row, unless it is empty. A NULL cell is an empty one; the others are borrowed. */
void od_rows_add(OdArena *arena, OdRows *rows, int line, const char *const *cell, int cells);

/* No rows, and a copy of this problem. */
OdRows od_rows_refused(OdArena *arena, const char *problem);

/* Sets the problem of too many columns. */
void od_rows_refuse_width(OdArena *arena, OdRows *rows);

/* The cell, or "" past the row's end. */
const char *od_row_cell(const OdRow *row, int column);

/* Rows whose cells come with their headings, in any order. Everything is in the arena. */
typedef struct {
    OdArena *arena;
    OdRows table; /* without its header */
    GHashTable *column_of;
    int columns;
    const char *heading[OD_MAX_COLUMNS], *cell[OD_MAX_COLUMNS];
    gint64 room; /* the bytes that are left for cells */
} OdNamedRows;

OdNamedRows *od_named_rows_new(OdArena *arena, int most);

/* Sets a cell of the row that is being filled to a valid, trimmed copy of the text. */
void od_named_rows_put(OdNamedRows *rows, const char *heading, const char *text);
void od_named_rows_end(OdNamedRows *rows, int line);

/* The headings, and then the rows. */
OdRows od_named_rows_finish(const OdNamedRows *rows);
