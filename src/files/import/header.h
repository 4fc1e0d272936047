/* What the columns of a roster or an item list mean. */
#pragma once

#include "files/import/rows.h"
#include "model/field.h"

typedef enum { OD_LIST_ROSTER, OD_LIST_ITEMS } OdListKind;

/* A column holds one field, by its index in the kind's fields, or one of these. */
enum { OD_COLUMN_SKIPPED = -1, OD_COLUMN_MIGHT_WILL_FATE = -2 };

/* The first field of each kind is the name. */
const OdField *od_list_fields(OdListKind kind);
int od_list_field_index(OdListKind kind, const char *key);

/* How much the row looks like a header: the number of its cells that are known headings. */
int od_header_score(OdListKind kind, const OdRow *row);

/* The meaning of each of the row's cells, in the arena. Skipped columns get a line in `notes`. */
const int *od_header_read(OdArena *arena, OdListKind kind, const OdRow *row, GString *notes,
                          GError **error);
