/* Importing rosters and items, from a file or the clipboard. */
#pragma once

#include "ui/window/window.h"

void od_window_add_import_actions(OdWindow *self);

/* Whether the file's name is that of a table. */
bool od_path_is_table(const char *path);

/* Whether the file holds a table with several headings of a roster or of items. */
bool od_file_has_headings(const char *path);

/* Imports a table as what it seems to be. One that needs any judgement is previewed first. */
void od_window_import(OdWindow *self, const char *path);
