/* The steps of a reading that only this folder uses. */
#pragma once

#include "files/import/findings.h"
#include "files/import/header.h"
#include "files/import/reading.h"
#include "files/import/record.h"
#include "files/import/row.h"
#include "frame/sheet/list-form.h"

#include <stdbool.h>

/* delimited.c: Delimited text as rows. */

/* Finds no header. Everything is in the arena. */
OdRows od_rows_split(OdArena *arena, const char *text, char separator, int most);

/* json-rows.c: JSON as rows: one for each object that is a record, however they are grouped. */

enum { OD_MAX_JSON_VALUES = 500000 };

/* Whether the text starts as JSON does, and not as a title in brackets. */
bool od_is_json(const char *text);

/* The first row has the members' names, such as "stats.speed". A list is one cell, with commas.
 * Everything is in the arena. */
OdRows od_json_rows(OdArena *arena, const char *text, OdHeadings *headings, int most);

/* battlescribe-rows.c: BattleScribe's XML as rows: one for each profile of a model. */

/* The first row has the headings. Everything is in the arena. */
OdRows od_battlescribe_rows(OdArena *arena, GBytes *contents, OdHeadings *headings, int most);

/* labels.c: Cells that have a choice as the window shows it, in English or in German. */

/* The text with ids in place of the field's labels, in the arena; or NULL if it is no such text. */
const char *od_ids_for_labels(OdArena *arena, const OdListForm *form, const OdField *field,
                              const char *text);

/* records.c: The rows under a header: which of them are records, and what is to be said about them
 * all. */

/* The lines that a reading has to say. */
typedef struct {
    GString *notes, *mistakes, *questions;
} OdVerdicts;

/* Fills the reading's records and skipped rows from the rows between `header` and `end`. */
void od_records_read(OdReading *reading, const OdRow *header, const OdRow *end,
                     const OdMeaning *meaning, const OdVerdicts *verdicts);

/* "Name (2)", in the arena, and short enough to be a name. */
const char *od_numbered_name(OdArena *arena, const char *name, int number);

/* review.c: The last step of a reading: its form looks over the records as a whole. */

/* Those that the form leaves out join the skipped rows. A stat that has no column, and the unread
 * columns that the form does not explain, get a note or a question. */
void od_review_records(OdReading *reading, const OdRecordReader *reader, OdReviewedRecord *records,
                       const OdVerdicts *verdicts);
