/* A rectangle of cells under one row of headers. */
#pragma once

#include "report/cell.h"

typedef struct {
    const char *id; /* never translated */
    const char *label;
    const char *short_label; /* stands in for it in a narrow window; may be NULL */
    OdRole role;
    bool marked;
    bool is_prose;     /* its texts may be long: it takes spare room, and gives it up first */
    bool is_typed;     /* the window takes a count for each of its cells */
    bool numeric_id;   /* the id is a number, and follows the decimal mark of a CSV file */
    const char *edits; /* see `row_edits` */
} OdColumn;

/* Stands in for the list of a table with millions of cells, of which a reader sees few. */
typedef struct {
    int height;
    int numbers; /* how many of the cells are numbers */
    /* Makes the cell when it is first asked for. Any thread may ask. */
    OdCell *(*cell)(void *data, int row, int column);
    void *data;
} OdCellSource;

typedef struct {
    OdArena *arena;
    const char *id;
    const char *title;
    const char *caption; /* a line on how to read it, or NULL */
    const char *hint;    /* what a click does, which only the window says; or NULL */
    GArray *columns;
    /* The cells are listed row by row, unless there is a source. Read them with the functions. */
    GPtrArray *cells;
    const OdCellSource *source;
    /* Where the rows' headings are ids for scripts: each one in a player's words. May be NULL. */
    const char *const *row_labels;

    /* Activating a cell applies the KEY=VALUE words of its row and its column: to a new setup of
     * the sheet `opens`, or to the current setup if that is NULL. */
    GPtrArray *row_edits;
    const char *opens;
    /* Or else it shows a setup of the document: the id of each row's. May be NULL. */
    const guint *row_entries;

    /* A view only arranges other tables' cells for the eye. Data files get those tables. */
    const char *const *view_of;
    const struct OdChart *as_area; /* what the window can show in its place, or NULL */
    /* A grid may show a chance under the heading of each row, and of each column but the first.
     * Both are NULL, or neither. */
    const OdCell *const *row_chances, *const *column_chances;
    bool sortable;
    int rule_above; /* a line sets this row and the later ones apart; 0 for none */
} OdTable;

/* The table is in the arena, and borrows its strings and cells. */
OdTable *od_table_new(OdArena *arena, const char *id, const char *title);

/* The result is valid until the next column is added. */
OdColumn *od_table_add_column(OdTable *table, const char *id, const char *label);

/* Adds a column for each whole number in the range. */
void od_table_add_numbered_columns(OdTable *table, int first, int last);

/* Fills the next place, row by row. Returns `cell`. */
OdCell *od_table_add(OdTable *table, OdCell *cell);

/* Starts a row with its number. */
OdCell *od_table_add_index(OdTable *table, long index);

int od_table_width(const OdTable *table);
int od_table_height(const OdTable *table);
OdColumn *od_table_column(const OdTable *table, int column);
OdCell *od_table_cell(const OdTable *table, int row, int column);

/* The same cells by their places, which run row by row from 0 to the size. */
int od_table_size(const OdTable *table);
OdCell *od_table_at(const OdTable *table, int place);

/* Not for a table with a source: change a copy. Returns `cell`. */
OdCell *od_table_replace(OdTable *table, int place, OdCell *cell);

/* The index of a column, or -1. */
int od_table_find_column(const OdTable *table, const char *id);

/* The row's heading as a player reads it; NULL if it has no text. */
const char *od_table_row_label(const OdTable *table, int row);

/* od_cell_show() of a cell, or its row's label if it is the heading. The caller frees it. */
char *od_table_show(const OdTable *table, int row, int column, OdNotation notation);

/* Whether it is small enough to take in at a glance, so that a picture of it adds nothing. */
bool od_table_fits_screen(const OdTable *table);

/* "row heading, column label", to say where a cell is. The caller frees it. */
char *od_table_place(const OdTable *table, int row, int column);

/* What activating the cell would apply, or NULL. The caller frees it. */
char *od_table_edits(const OdTable *table, int row, int column);

/* Some of its rows, in the order given, and `columns` columns from `first_column` on. The result is
 * in the arena, and borrows from the table. */
OdTable *od_table_part(OdArena *arena, const OdTable *table, const int *rows, int count,
                       int first_column, int columns);

/* The same table in the arena, with its own list of cells, so that some can be replaced. */
OdTable *od_table_copy(OdArena *arena, const OdTable *table);
