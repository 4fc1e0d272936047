/* JSON as rows: a list of objects, or an object of objects. */
#pragma once

#include "files/import/row.h"

#include <stdbool.h>

enum { OD_MAX_JSON_VALUES = 500000 };

/* Whether the text starts as JSON does, and not as a title in brackets. */
bool od_is_json(const char *text);

/* The first row has the members' names, such as "stats.speed". A list is one cell, with commas.
 * Everything is in the arena. */
OdRows od_json_rows(OdArena *arena, const char *text, int most);
