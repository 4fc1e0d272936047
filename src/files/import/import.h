/* Rosters and item lists, as people save or paste them. Errors give line, column and cause; lines
 * on what was skipped or looks odd are added to `notes`, which may be NULL. */
#pragma once

#include "files/import/reading.h"

/* How many of the table's headings the form knows: a table is of the form that knows most. */
int od_import_likeness(const OdListForm *form, GBytes *contents);

/* The caller unrefs the roster. */
OdRoster *od_import_roster(const OdListForm *form, GBytes *contents, const char *title,
                           GString *notes, GError **error);

/* The reading of a file, which the caller frees; or NULL, with an error that names the file.
 * `choices` may be NULL. */
OdReading *od_import_file(const OdListForm *form, const char *path, const OdImportChoices *choices,
                          GString *notes, GError **error);

/* What to call the roster in a file: its name without the extension. The caller frees it. */
char *od_import_title(const char *path);
