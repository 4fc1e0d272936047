/* The steps of a reading that only this folder uses. */
#pragma once

#include "files/import/findings.h"
#include "files/import/header.h"
#include "files/import/reading.h"
#include "files/import/record.h"
#include "files/import/row.h"
#include "frame/sheet/list-form.h"

#include <stdbool.h>

/* delimited.c: Delimited text as rows. It is split here because libcsv either refuses a cell such
 * as `"Longshanks" Osk` or lets it swallow the lines that follow. */

/* Finds no header. Everything is in the arena. */
OdRows od_rows_split(OdArena *arena, const char *text, char separator, int most);

/* json-rows.c: JSON as rows: a list of objects, or an object of objects. */

enum { OD_MAX_JSON_VALUES = 500000 };

/* Whether the text starts as JSON does, and not as a title in brackets. */
bool od_is_json(const char *text);

/* The first row has the members' names, such as "stats.speed". A list is one cell, with commas.
 * Everything is in the arena. */
OdRows od_json_rows(OdArena *arena, const char *text, int most);

/* phrases.c: Finding a form's words in running text, such as a list of wargear. */

/* Sets `found[i]` for each of the phrases that the text has as whole words, in any letter case and
 * with or without a plural's "s". True if it has any that sets a key. */
bool od_phrases_find(const OdPhrase *phrases, const char *text, bool *found);

/* records.c: The rows under a header: which of them are records, and what is to be said about them
 * all. */

/* Fills the reading's records and skipped rows from the rows between `header` and `end`. Adds lines
 * to `notes` and `mistakes`. */
void od_records_read(OdReading *reading, const OdRow *header, const OdRow *end,
                     const OdMeaning *meaning, GString *notes, GString *mistakes);

/* "Name (2)", in the arena, and short enough to be a name. */
const char *od_numbered_name(OdArena *arena, const char *name, int number);

/* review.c: The last step of a reading: its form looks over the records as a whole. */

/* `rows` has the row of each record. Those that the form leaves out join the skipped rows and
 * `skip_notes`, and unread columns that it does not explain get a note. The form must have a
 * review. */
void od_review_records(OdReading *reading, const OdRecordReader *reader, const OdRow *const *rows,
                       GString *notes, GString *skip_notes);
