/* Text to rows: JSON, or delimited text with whichever separator gives the best header. */
#pragma once

#include "files/import/row.h"

/* How many of a row's cells are headings that the caller knows. */
typedef int (*OdHeaderScore)(const OdRow *row, const void *context);

/* The header is the first row with the best score. At most `most` rows may follow it. Everything is
 * in the arena. */
OdRows od_rows_read(OdArena *arena, const char *text, int most, OdHeaderScore score,
                    const void *context);
