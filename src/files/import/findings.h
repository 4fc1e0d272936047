/* All that reading a table has found: its columns, its records, and what was left out. */
#pragma once

#include "frame/sheet/list-form.h"

typedef struct {
    const char *heading;
    const char *sample; /* its first value, shortened; or "" */
    const char *key;    /* one of od_reading_keys(), or OD_KEY_UNREAD */
    const char *factor; /* as it was chosen, or NULL */
    bool in_question;   /* only the user can say how to read it */
} OdReadColumn;

typedef struct {
    int line;
    const char *name; /* shortened; may be "" */
    const char *why;  /* translated */
    bool lacks_value; /* one that the form needs */
} OdSkippedRow;

/* After an error, it still has all that was found out. Everything is in its arena. */
typedef struct {
    OdArena *arena;
    const OdListForm *form;
    bool in_preview, takes_defaults; /* as in the choices */
    bool is_text;                    /* the file is neither an archive nor XML */
    const char *encoding;            /* NULL unless it is text in one */
    const char *worksheet;           /* the one that was read; NULL unless the file is a workbook */
    const GPtrArray *worksheets;     /* the names of all that are not empty */
    OdReadColumn *column;
    int columns; /* 0 if no header was found */
    OdSkippedRow *skipped;
    int skipped_rows;
    const char *skip_notes;  /* lines that name the skipped rows; may be "" */
    const char *notes;       /* those, and a line for each other remark */
    const char *other_notes; /* the others alone, to show beside `skipped` */
    const char *questions;   /* a line for each that the user must answer; may be "" */
    const char *mistakes;    /* likewise */
    const char *error;       /* NULL if it can be used; otherwise the questions and the mistakes */
    bool needs_judgement;    /* there is an error or a note */
    OdValue *value;          /* record by record, in the order of the form's fields */
    int records;
    GPtrArray *entries; /* texts for the form's `entries_key` */
} OdReading;
