/* Named setups of any sheets, in order. A copy is cheap, since it shares the entries. */
#pragma once

#include "frame/document/entry.h"

enum { OD_MAX_SETUPS = 200 };

typedef struct {
    GPtrArray *entries;
    char *title;   /* of the lesson that it is; "" for none. Set it with od_document_set_title() */
    guint showing; /* the id of the entry in front; 0 for none */
} OdDocument;

/* Empty. */
OdDocument *od_document_new(void);
OdDocument *od_document_copy(const OdDocument *document);
void od_document_free(OdDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdDocument, od_document_free)

/* Refuses what od_entry_set_name() does. */
bool od_document_set_title(OdDocument *document, const char *title, GError **error);

int od_document_count(const OdDocument *document);
const OdEntry *od_document_entry(const OdDocument *document, int index);

/* The place of the entry with this id, or -1; and that entry, or NULL. */
int od_document_index(const OdDocument *document, guint id);
const OdEntry *od_document_find(const OdDocument *document, guint id);

/* The entry in front, or failing that the first; NULL if there is none. */
const OdEntry *od_document_showing(const OdDocument *document);

/* The entries that the sheet can be asked of, in order. The caller unrefs the array, which borrows
 * them. */
GPtrArray *od_document_entries_of(const OdDocument *document, const OdSheet *sheet);

/* The same for the entry and those that it is compared with. */
GPtrArray *od_document_compared_with(const OdDocument *document, const OdEntry *entry);

/* A number that no entry has as its `comparison`. */
int od_document_new_comparison(const OdDocument *document);

/* The chosen baseline, or failing that the first entry; NULL if there is none. */
const OdEntry *od_baseline_among(const GPtrArray *entries);

/* What each entry is called, in order: its name, or else after its models. A number tells equal
 * ones apart. The caller frees the list. */
char **od_document_labels(const OdDocument *document);

/* The OdOfferedName of each tab but that of the entry `id`, in the arena. */
const GArray *od_tab_names(OdArena *arena, const OdDocument *document, guint id);

/* A copy with only those that the sheet can be asked of, which the caller frees. Its labels are
 * those of the sheet's tabs. */
OdDocument *od_document_part(const OdDocument *document, const OdSheet *sheet);

/* Puts the entry in place of the one with its id. A new one goes after the entry `after`, or at
 * the end if there is none such; it is refused past the limit. The document refs the entry.
 * This and the next two keep formulas in step, as links.h says. */
bool od_document_put(OdDocument *document, const OdEntry *entry, guint after, GError **error);

void od_document_remove(OdDocument *document, guint id);

/* Moves an entry to the place of another, which gives way. */
void od_document_move(OdDocument *document, guint id, guint onto);

/* Whether both hold the same work in the same order. Examples that were never edited are no work.
 */
bool od_document_same_work(const OdDocument *a, const OdDocument *b);
