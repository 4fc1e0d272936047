/* The worksheets of an .xlsx or .ods workbook, as rows of their cells' stored values. */
#pragma once

#include "files/import/archive.h"
#include "files/import/row.h"

/* Everything is in the arena. */
typedef struct {
    OdArena *arena;
    int most;           /* rows under a header */
    GArray *worksheets; /* an OdRows for each; the last is being filled */
    gint64 room;        /* for cells; below 0 once the workbook is past the limit */
    const char *cell[OD_MAX_COLUMNS];
    int cells; /* of the row that is being filled */
} OdWorkbook;

OdWorkbook *od_workbook_new(OdArena *arena, int most);
void od_workbook_add_worksheet(OdWorkbook *book, const char *name);

/* Borrows the text. Columns count from 0. */
void od_workbook_put(OdWorkbook *book, int column, const char *text);

/* Adds the row to the last worksheet, as this line and as `times` - 1 after it. */
void od_workbook_end_row(OdWorkbook *book, int line, int times);

/* A stored number as a spreadsheet shows it in full: "2.6", or "2%" for 0.02 as a percentage. */
const char *od_workbook_number(OdArena *arena, const char *stored, bool percent);

/* The whole number that the text starts with, kept within 0 and the rows of a worksheet; or
 * `otherwise` for NULL. */
int od_workbook_count(const char *text, int otherwise);

/* xlsx-rows.c and ods-rows.c */

bool od_is_xlsx(const OdArchive *archive);
bool od_xlsx_read(OdWorkbook *book, OdArchive *archive, GError **error);
bool od_is_ods(const OdArchive *archive);
bool od_ods_read(OdWorkbook *book, OdArchive *archive, GError **error);
