/* A table whose cells have been read, for its form to look over as a whole. */
#pragma once

#include "frame/sheet/field.h"

typedef struct {
    const char *heading; /* shortened */
    const char *key;     /* what it was read as; "" for nothing */
    bool chosen;         /* by the user */
    bool scaled;         /* by a factor of the user's */
    bool explained;      /* the form sets this if an unread column needs no other note */
    const char *became;  /* the form sets this key if it has moved the column's values there */
} OdReviewedColumn;

typedef struct {
    int line;
    const char **cell;   /* one for each column */
    OdValue *value;      /* in the order of the form's fields, which may change them */
    const char *skipped; /* the form sets why, translated, to leave the record out */
} OdReviewedRecord;

typedef struct {
    OdArena *arena;
    OdMark mark;
    bool in_preview; /* so advice names its controls, and not options */
    GString *notes;
    OdReviewedColumn *column;
    int columns;
    OdReviewedRecord *record;
    int records;
    GPtrArray *entries; /* the form may add texts in the arena, for its `entries_key` */
} OdListReview;
