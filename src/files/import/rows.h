/* A file to rows, whatever its format, and the header among them. */
#pragma once

#include "files/import/header.h"

typedef struct {
    OdRows rows;
    bool is_text;          /* the file is neither an archive nor XML */
    const char *encoding;  /* NULL unless it is text in one */
    bool has_strays;       /* some bytes are not letters in it */
    GPtrArray *worksheets; /* the names of those that are not empty */
    GPtrArray *rivals;     /* those, other than the one read, that have such a table too */
} OdFoundTable;

/* The header is the first row with the most known or chosen headings, if that is two or more. The
 * separator and the worksheet are those that give the best header. Everything is in the arena. */
OdFoundTable od_table_find(OdArena *arena, const OdListForm *form, const OdImportChoices *choices,
                           GBytes *contents);
