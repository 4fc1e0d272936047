/* `.oddsheet` files: JSON with a format version. The same in every locale. */
#pragma once

#include "frame/document/document.h"

#define OD_DOCUMENT_EXTENSION "oddsheet"

/* The document in the newest format. The caller unrefs the bytes. A document too large to be opened
 * again is refused. */
GBytes *od_document_encode(const OdDocument *document, GError **error);

/* The caller frees the document. A cut, foreign or newer file is refused with the reason. What is
 * odd but readable gets a line in `notes`, which may be NULL. */
OdDocument *od_document_decode(GBytes *contents, const OdSheet *const *sheets, GString *notes,
                               GError **error);

/* The same with a file, which errors name. Saving is atomic. */
bool od_document_save(const OdDocument *document, const char *path, GError **error);
OdDocument *od_document_load(const char *path, const OdSheet *const *sheets, GString *notes,
                             GError **error);

/* What to call the document in a file: its name, less this extension. The caller frees it. */
char *od_document_name(const char *path);

/* Whether the file claims to be a document, of any version. It need not be whole. */
bool od_document_is_in(const char *path);
