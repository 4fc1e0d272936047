/* The rows under a header: which of them are records, and what is to be said about them all. */
#pragma once

#include "files/import/findings.h"
#include "files/import/header.h"

/* Fills the reading's records and skipped rows from the rows between `header` and `end`. Adds lines
 * to `notes` and `mistakes`. */
void od_records_read(OdReading *reading, const OdRow *header, const OdRow *end,
                     const OdMeaning *meaning, GString *notes, GString *mistakes);

/* "Name (2)", in the arena, and short enough to be a name. */
const char *od_numbered_name(OdArena *arena, const char *name, int number);
