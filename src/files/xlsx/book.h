/* A workbook in the making, and the ways to fill its current worksheet. */
#pragma once

#include "frame/sheet/setup.h"

#include <xlsxwriter.h>

/* Counted from 0. */
typedef struct {
    int row, column;
} OdAt;

/* A place as a formula names it: OD_AT('B', 4) is B4. */
#define OD_AT(letter, number) ((OdAt){(number)-1, (letter) - 'A'})

typedef enum {
    OD_LOOK_CELL,
    OD_LOOK_HEADER,
    OD_LOOK_TYPED,  /* orange */
    OD_LOOK_CHOSEN, /* blue */
    OD_LOOK_FIGURE,
    OD_LOOK_TITLE,
    OD_LOOK_SECTION,
    OD_LOOK_NOTE,
} OdLookKind;

typedef struct {
    OdLookKind kind;
    OdUnit unit; /* OD_UNIT_TEXT leaves a number as the spreadsheet shows it */
    OdRole role;
    float shade;
    bool strong;
    bool left;
    bool wraps;
    bool joins_above, joins_below; /* no line parts it from that neighbour */
} OdLook;

#define OD_LOOK(...) ((OdLook){__VA_ARGS__})

struct OdBook {
    OdArena *arena;
    OdJob *job; /* may be NULL */
    const OdReport *report;
    const OdSetup *setup; /* NULL where only values are written */
    const char *title;    /* the user's own, or NULL */
    lxw_workbook *workbook;
    lxw_worksheet *sheet;
    GHashTable *formats;
    GHashTable *names;   /* the cell of each defined name */
    GHashTable *results; /* their cells by their keys: a long list has thousands */
    GHashTable *live;    /* the ids of the tables that formulas stand for */
    lxw_error failure;   /* the first one */
};

/* Keeps the first failure, for the end. */
void od_book_check(OdBook *book, lxw_error status);

lxw_color_t od_book_colour(OdRole role);

/* Starts a worksheet with the user's title, or else this one, and a line under it. Its first column
 * is for labels. */
void od_book_add_sheet(OdBook *book, const char *name, const char *title, const char *caption);

/* Text is never read as a formula or as markup. */
void od_book_text(OdBook *book, OdAt at, OdLook look, const char *text);

/* Text for a chart or a property, in the book's arena. What XML cannot hold is replaced. */
const char *od_book_label(OdBook *book, const char *text);

/* A row of column headers, from a NULL-terminated list. */
void od_book_headers(OdBook *book, OdAt at, const char *const *labels);

/* Joins the cells into one, to be written afterwards at `first`. */
void od_book_merge(OdBook *book, OdAt first, OdAt last, OdLook look);

/* A number that is not finite is written as words. */
void od_book_number(OdBook *book, OdAt at, OdLook look, double value);

/* The cell's number, or else its text. */
void od_book_cell(OdBook *book, OdAt at, OdLook look, const OdCell *cell);

/* A formula, with the result that shows until the spreadsheet recalculates. */
void od_book_formula(OdBook *book, OdAt at, OdLook look, OdNumber cached, const char *formula, ...)
    G_GNUC_PRINTF(5, 6);
void od_book_text_formula(OdBook *book, OdAt at, OdLook look, const char *cached,
                          const char *formula, ...) G_GNUC_PRINTF(5, 6);

/* Gives the cell the defined names of an input's or a result's key, unless another has them. */
void od_book_name(OdBook *book, OdAt at, const char *key);

/* Whether a cell has been given the key's name. */
bool od_book_has_name(const OdBook *book, const char *key);

/* Writes the defined names, once all are given. */
void od_book_define_names(OdBook *book);

/* The report's result `key` as a named formula. The look takes the result's unit. */
void od_book_result(OdBook *book, OdAt at, OdLook look, const char *key, const char *formula, ...)
    G_GNUC_PRINTF(5, 6);
