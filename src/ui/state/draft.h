/* All that it takes to put one window back, kept as one file in the state folder.
 *
 * A draft is locked while a process has it, so that another process leaves it alone. The lock ends
 * with the process, however that ends. */
#pragma once

#include "frame/document/document.h"

/* The group of `looks` that holds the window's size, page and the like. */
#define OD_DRAFT_LOOKS "Window"

typedef struct {
    OdDocument *document;
    char *file;     /* NULL if the document has none */
    char *checksum; /* of the file as it was last read or written; NULL if that is not known */
    bool modified;  /* whether it has work that the file lacks */
    GKeyFile *looks;
    GPtrArray *supersedes; /* paths of files that are put away once the draft is safe */

    /* Private. */
    char *name;
    int lock;
    char *written;
} OdDraft;

/* An empty one, which is not on disk until it is written. */
OdDraft *od_draft_new(void);

/* Takes the draft of this name, which is empty if there is none. NULL if it is taken already. */
OdDraft *od_draft_claim(const char *name, GString *problems);

/* Takes every draft that is not taken, the last written last. The caller frees each, and unrefs the
 * array. One that cannot be read is set aside, and gets a line in `problems`. */
GPtrArray *od_drafts_claim(GString *problems);

/* Whether it has been read from disk, or written. */
bool od_draft_is_stored(const OdDraft *draft);

/* Writes it in one step, unless the disk has just that already. */
bool od_draft_write(OdDraft *draft, GError **error);

/* Removes it from the disk. */
void od_draft_delete(OdDraft *draft);

/* Lets go of it, and leaves it on disk. */
void od_draft_free(OdDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdDraft, od_draft_free)
