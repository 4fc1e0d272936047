/* The dialog that shows how a table is read, and lets the user correct that before importing it. */
#pragma once

#include "files/import/reading.h"

#include <gtk/gtk.h>

#define OD_TYPE_IMPORT_PREVIEW (od_import_preview_get_type())
G_DECLARE_FINAL_TYPE(OdImportPreview, od_import_preview, OD, IMPORT_PREVIEW, GtkWindow)

/* A table that someone has brought. */
typedef struct {
    const OdListForm *form;
    GBytes *contents;
    const char *file_name; /* in UTF-8; NULL for pasted text, whose encoding is known */
    const char *title;     /* a roster's; NULL for items */
} OdBroughtTable;

/* Called on Import, with a reading that has no error. It is the one to close the dialog. */
typedef void (*OdPreviewAccepted)(GtkWindow *preview, const OdReading *reading, const char *title);

/* The reading that the dialog would start with. The caller frees it. */
OdReading *od_brought_table_read(const OdBroughtTable *table);

/* `reading` is the table's first. Neither has to outlive the call. */
void od_import_preview_present(GtkWindow *parent, const OdBroughtTable *table,
                               const OdReading *reading, OdPreviewAccepted accepted);
