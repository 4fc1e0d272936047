/* Where a table's rows and columns go, and in what order. */
#pragma once

#include "chart/canvas.h"
#include "report/table.h"

#define OD_HEADER_STYLE (OD_TEXT_BOLD | OD_TEXT_SMALL)

/* Row -1 is the header. It and the first column stay in place while the rest scrolls. */
typedef struct {
    const OdTable *table;
    int rows, columns;
    double *x; /* the columns' edges: columns + 1 of them */
    double *y; /* the rows' edges: rows + 1, starting below the header */
    double *natural;
    double *narrowest; /* what each column comes down to when its texts are cut or wrapped */
    int *order;        /* the table's row that is shown in each place */
    double padding;    /* beside a cell's text */
    bool still;        /* for a picture or a page: texts wrap, and are never cut short */
    bool scrolls;      /* it is still, but in a window: it need not squeeze as hard as on paper */
    bool terse;        /* the numbered columns leave out the per cent sign, and have small type */
    bool tight;        /* the labels and the rows' headings wrap */
    bool brief;        /* room is short, so columns go by their short labels */
    double scroll_x, scroll_y;
} OdTableLayout;

/* The layout borrows the table. */
OdTableLayout *od_table_layout_new(const OdCanvas *canvas, const OdTable *table);

/* A still layout of the table's first rows and columns. Every cell of those is measured. */
OdTableLayout *od_table_layout_new_still(const OdCanvas *canvas, const OdTable *table, int rows,
                                         int columns);
void od_table_layout_free(OdTableLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdTableLayout, od_table_layout_free)

double od_table_layout_natural_width(const OdTableLayout *layout);

/* The width with hardly any room between the columns. */
double od_table_layout_least_width(const OdTableLayout *layout);

/* Makes the columns fill `width`, short of pulling a narrow table apart. Prose is cut first where
 * room is short; the other columns keep their natural widths if they cannot fit. */
void od_table_layout_stretch(OdTableLayout *layout, double width);

/* Stretches a still layout, or tightens it if that makes it fit, and makes each row as tall as its
 * wrapped texts. A list of setups wraps down to single words if it must, but not long prose. */
void od_table_layout_wrap(OdTableLayout *layout, const OdCanvas *canvas, double width);

/* Sets `terse`, and measures the columns again unless they are `tight`. */
void od_table_layout_set_terse(OdTableLayout *layout, const OdCanvas *canvas, bool terse);

/* What is painted above a column. */
const char *od_table_layout_label(const OdTableLayout *layout, int column);

/* What is painted for a cell, by the table's own row. The caller frees it. */
char *od_table_layout_text(const OdTableLayout *layout, const OdCanvas *canvas, int row,
                           int column);

/* The same for the chance under a column's heading, in a table that has those. */
char *od_table_layout_column_chance(const OdTableLayout *layout, const OdCanvas *canvas,
                                    int column);

/* Names go up the alphabet and numbers down, unless `reverse`; blanks are last either way. A column
 * of -1 restores the order. */
void od_table_layout_sort(OdTableLayout *layout, int column, bool reverse);

/* These count rows as they are shown, and allow for scrolling. */
const OdCell *od_table_layout_cell(const OdTableLayout *layout, int row, int column);
OdBox od_table_layout_box(const OdTableLayout *layout, int row, int column);
int od_table_layout_row_at(const OdTableLayout *layout, double y);
int od_table_layout_column_at(const OdTableLayout *layout, double x);

/* A cell that shows what kind the column's are: not a blank, if that can be helped. NULL if there
 * are no rows. */
const OdCell *od_table_layout_sample(const OdTableLayout *layout, int column);

/* Bold or plain. */
OdTextStyle od_cell_weight(const OdCell *cell);

/* The type of a cell in that column: its weight, and perhaps small. */
OdTextStyle od_table_layout_style(const OdTableLayout *layout, const OdCell *cell, int column);
