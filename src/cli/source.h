/* The document that `open` or `compare` starts from, and the setup chosen in it. */
#pragma once

#include "frame/document/document.h"

/* All NULL for a command that reads no document. */
typedef struct {
    OdDocument *document;
    const OdEntry *entry;
} OdSource;

/* Chooses the setup with this label, or for NULL the one that was showing. An unknown label is
 * refused with a list of those there are. */
bool od_source_open(OdSource *source, const char *path, const char *label, GString *notes,
                    GError **error);
void od_source_clear(OdSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdSource, od_source_clear)

/* The entry that od_document_labels() calls so, or NULL. */
const OdEntry *od_labelled_entry(const OdDocument *document, const char *label);
