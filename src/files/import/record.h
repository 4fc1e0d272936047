/* One row of a table, read as the values of a form's fields. */
#pragma once

#include "files/import/header.h"

/* Lists of allocated texts, for one note each on the whole table. */
typedef struct {
    GPtrArray *starred;    /* numbers with a star */
    GPtrArray *lone_stars; /* stars in place of a number */
} OdRemarks;

/* What holds for every row. */
typedef struct {
    const OdListForm *form;
    const OdRow *header;
    const OdMeaning *meaning; /* of each of the header's cells */
    OdMark mark;
    OdRemarks remarks;
    GString *mistakes; /* a line for each, up to OD_MAX_MISTAKES */
    int mistake_count;
} OdRecordReader;

enum { OD_MAX_MISTAKES = 2000 };

/* Whether a cell is empty or a dash. */
bool od_cell_is_blank(const char *text);

/* Whether any column gives the field. */
bool od_record_has_column(const OdRecordReader *reader, int field);

/* The first field that the form needs, that has a column, and that the row has no value for; or
 * NULL. */
const OdField *od_record_lack(const OdRecordReader *reader, const OdRow *row);

/* Puts what the row states over the defaults in `record`, with the values in the arena. `name` is
 * what remarks call the row. */
OdReviewedRecord od_record_read(OdRecordReader *reader, OdArena *arena, const OdRow *row,
                                const char *name, OdValue *record);
