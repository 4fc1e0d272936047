/* A table whose cells have been read, for its form to look over as a whole. */
#pragma once

#include "frame/sheet/field.h"

typedef struct {
    const char *heading; /* shortened */
    const char *key;     /* what it was read as; "" for nothing */
    bool chosen;         /* by the user */
    bool is_aside;       /* it is unread, since it is about something else than the record */
    bool is_idle;        /* it is unread, and known to be none of the form's fields */
    bool in_question;    /* the form sets this if only the user can say how to read it */
    bool explained;      /* the form sets this if an unread column needs no other note */
    const char *became;  /* the form sets this key if it has moved the column's values there */
} OdReviewedColumn;

typedef struct {
    int line;
    const char **cell;  /* one for each column */
    OdValue *value;     /* in the order of the form's fields, which may change them */
    const bool *stated; /* for each field, whether a column has given it */
    /* For each field, a cell of a lenient key that could not be read, or NULL. The form clears
     * those that it makes use of. */
    const char **unread;
    const char *skipped; /* the form sets why, translated, to leave the record out */
} OdReviewedRecord;

typedef struct {
    OdArena *arena;
    OdMark mark;
    bool in_preview; /* so advice names its controls, and not options */
    GString *notes;
    GString *questions; /* a line for each; the table cannot be used until there is none */
    OdReviewedColumn *column;
    int columns;
    OdReviewedRecord *record;
    int records;
    GPtrArray *entries; /* the form may add texts in the arena, for its `entries_key` */
} OdListReview;

/* The texts with commas between them, in the arena; of a long list, the first and how many more. */
const char *od_short_list(OdArena *arena, const GPtrArray *texts);

/* The same, with each text shortened and in quotes. */
const char *od_quoted_list(OdArena *arena, const GPtrArray *texts);

/* Whether the column has a heading, is read as nothing, and not by the user's choice. */
bool od_column_is_unread(const OdReviewedColumn *column);

/* Whether most of the column's cells that are not empty start as a number does. */
bool od_column_holds_numbers(const OdListReview *list, int column);
