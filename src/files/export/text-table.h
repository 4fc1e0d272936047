/* Text and aligned tables, in plain text or in Markdown. */
#pragma once

#include "files/export/output.h"
#include "report/table.h"

typedef struct {
    OdOutput *output;
    OdArena *arena;
    bool markdown;
    OdNotation notation;
} OdTextWriter;

/* The text on one line, and with no meaning to Markdown if that is written. It is in the arena. */
const char *od_text_escaped(const OdTextWriter *writer, const char *text);

/* The headings, a rule and the rows, without the title. */
void od_text_put_table(const OdTextWriter *writer, const OdTable *table);

/* The text after an empty line; nothing if it is NULL or empty. */
void od_text_put_paragraph(const OdTextWriter *writer, const char *text);
