/* A table's columns, each with what it is read as and a factor. Emits "changed" when the user
 * changes either. */
#pragma once

#include "files/import/reading.h"

#include <gtk/gtk.h>

#define OD_TYPE_IMPORT_COLUMNS (od_import_columns_get_type())
G_DECLARE_FINAL_TYPE(OdImportColumns, od_import_columns, OD, IMPORT_COLUMNS, GtkGrid)

/* The columns of a reading, which is not kept. */
OdImportColumns *od_import_columns_new(const OdReading *reading);

/* Shows another reading of the same columns. False, with nothing changed, if it has others. */
bool od_import_columns_update(OdImportColumns *self, const OdReading *reading);

/* What the user has chosen, in the arena. The other columns are left to the reader. */
OdImportChoices od_import_columns_choices(OdImportColumns *self, OdArena *arena);

/* Chooses to read nothing from the columns that are in question. */
void od_import_columns_leave_unread(OdImportColumns *self);
