#include "files/import/workbook.h"

#include "report/text.h"

#include <string.h>

enum { MOST_WORKSHEET_ROWS = 1 << 24 };

OdWorkbook *od_workbook_new(OdArena *arena, int most) {
    OdWorkbook *book = od_arena_array(arena, OdWorkbook, 1);
    book->arena = arena;
    book->most = most;
    book->worksheets = od_arena_list(arena, OdRows);
    book->room = (gint64)OD_MAX_UNPACKED_MIB << 20;
    return book;
}

void od_workbook_add_worksheet(OdWorkbook *book, const char *name) {
    OdRows rows = od_rows_new(book->arena, book->most);
    rows.worksheet = name ? name : "";
    g_array_append_val(book->worksheets, rows);
}

/* NULL if no more can be added to it. */
static OdRows *open_worksheet(const OdWorkbook *book) {
    if (!book->worksheets->len || book->room < 0)
        return NULL;
    OdRows *rows = &g_array_index(book->worksheets, OdRows, book->worksheets->len - 1);
    return rows->problem ? NULL : rows;
}

void od_workbook_put(OdWorkbook *book, int column, const char *text) {
    OdRows *rows = open_worksheet(book);
    if (!rows || !*text)
        return;
    if (column >= OD_MAX_COLUMNS) {
        od_rows_refuse_width(book->arena, rows);
        return;
    }
    book->cell[column] = text;
    book->cells = MAX(book->cells, column + 1);
}

/* A cell that is shared or repeated takes no room in the file, so each use is counted here. */
static void spend_room(OdWorkbook *book) {
    for (int column = 0; column < book->cells && book->room >= 0; column++)
        book->room -=
            (gint64)(sizeof(char *) + (book->cell[column] ? strlen(book->cell[column]) : 0));
}

void od_workbook_end_row(OdWorkbook *book, int line, int times) {
    for (int i = 0; i < times && book->cells > 0 && open_worksheet(book); i++) {
        od_rows_add(book->arena, open_worksheet(book), line + i, book->cell, book->cells);
        spend_room(book);
    }
    memset(book->cell, 0, sizeof *book->cell * book->cells);
    book->cells = 0;
}

/* Spreadsheets show 15 digits, and may store 2.6 as 2.6000000000000001. */
const char *od_workbook_number(OdArena *arena, const char *stored, bool percent) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE], *end;
    const double number = g_ascii_strtod(stored, &end);
    if (*end || end == stored)
        return od_printf(arena, "%s", stored);
    g_ascii_formatd(digits, sizeof digits, "%.15g", percent ? 100 * number : number);
    return od_printf(arena, "%s%s", digits, percent ? "%" : "");
}

int od_workbook_count(const char *text, int otherwise) {
    const gint64 count = text ? g_ascii_strtoll(text, NULL, 10) : otherwise;
    return (int)CLAMP(count, 0, MOST_WORKSHEET_ROWS);
}
