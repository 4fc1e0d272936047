/* The last step of a reading: its form looks over the records as a whole. */
#pragma once

#include "files/import/reading.h"
#include "files/import/record.h"

/* `rows` has the row of each record. Those that the form leaves out join the skipped rows and
 * `skip_notes`, and unread columns that it does not explain get a note. The form must have a
 * review. */
void od_review_records(OdReading *reading, const OdRecordReader *reader, const OdRow *const *rows,
                       GString *notes, GString *skip_notes);
