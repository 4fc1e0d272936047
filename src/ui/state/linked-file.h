/* The tie between an open document and its file. A checksum of what was last read or written
 * tells whether something else has changed the file since. */
#pragma once

#include "ui/state/open-document.h"

/* A file as it was at one moment. */
typedef struct {
    char *path; /* absolute */
    char *checksum;
    OdDocument *document;
} OdFileCopy;

/* The caller frees it. `notes` may be NULL. */
OdFileCopy *od_file_copy_read(const char *path, GString *notes, GError **error);
void od_file_copy_free(OdFileCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdFileCopy, od_file_copy_free)

/* Replaces the document with the file's. */
void od_linked_file_adopt(OdOpenDocument *document, const OdFileCopy *copy);

/* Empties the document, and leaves it without a file. */
void od_linked_file_clear(OdOpenDocument *document);

/* Ties a restored document to its file again. Without changes of its own it follows the file. */
void od_linked_file_resume(OdOpenDocument *document, const char *path, const char *checksum,
                           bool modified);

/* Reads the file again if it has changed and the document has not. */
void od_linked_file_follow(OdOpenDocument *document);

/* Writes the document to `path`, whatever is there, which then is its file. */
bool od_linked_file_save(OdOpenDocument *document, const char *path, GError **error);

/* NULL without a file. */
const char *od_linked_file_checksum(OdOpenDocument *document);

/* Whether `path` leads to the document's file, by whatever name. */
bool od_linked_file_is(OdOpenDocument *document, const char *path);

/* Whether the file is there, and holds something other than what was last read or written. */
bool od_linked_file_has_changed(OdOpenDocument *document);

/* Whether the document has work that its file lacks, or its file is gone. */
bool od_linked_file_lacks_work(OdOpenDocument *document);
