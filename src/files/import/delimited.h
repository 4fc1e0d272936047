/* Delimited text as rows. It is split here because libcsv either refuses a cell such as
 * `"Longshanks" Osk` or lets it swallow the lines that follow. */
#pragma once

#include "files/import/row.h"

/* Finds no header. Everything is in the arena. */
OdRows od_rows_split(OdArena *arena, const char *text, char separator, int most);
