/* What the columns of a roster or an item list mean. */
#pragma once

#include "files/import/rows.h"
#include "model/list-form.h"

/* A column holds one field, by its index in the form's fields, or one of these. */
enum { OD_COLUMN_SKIPPED = -1, OD_COLUMN_JOINED = -2 };

/* How much the row looks like a header: the number of its cells that are known headings. */
int od_header_score(const OdListForm *form, const OdRow *row);

/* The meaning of each of the row's cells, in the arena. Skipped columns get a line in `notes`. */
const int *od_header_read(OdArena *arena, const OdListForm *form, const OdRow *row, GString *notes,
                          GError **error);
