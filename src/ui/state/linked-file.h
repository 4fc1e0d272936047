/* The tie between an open document and its file. A checksum of what was last read or written
 * tells whether something else has changed the file since. */
#pragma once

#include "ui/state/draft.h"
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

/* Replaces the document with the draft's, tied to its file again. Without changes of its own it
 * shows the file as that is now. */
void od_linked_file_restore(OdOpenDocument *document, const OdDraft *draft);

/* Puts the document and its tie into the draft, in memory. */
void od_linked_file_describe(OdOpenDocument *document, OdDraft *draft);

/* Reads the file again if it has changed and the document has not. */
void od_linked_file_follow(OdOpenDocument *document);

/* Writes the document to `path`, whatever is there, which then is its file. */
bool od_linked_file_save(OdOpenDocument *document, const char *path, GError **error);

/* Whether `path` leads to the document's file, by whatever name. */
bool od_linked_file_is(OdOpenDocument *document, const char *path);

typedef enum {
    OD_FILE_KNOWN,   /* it is as it was last read or written, or there is none: saving is safe */
    OD_FILE_CHANGED, /* by something else */
    OD_FILE_UNSEEN,  /* the document may never have held what the file holds */
} OdFileState;

OdFileState od_linked_file_state(OdOpenDocument *document);

/* Whether the document has work that its file lacks, or its file is gone. */
bool od_linked_file_lacks_work(OdOpenDocument *document);
