/* The JSON of a document, read with the care that a damaged or hand-written file needs. */
#pragma once

#include <json-glib/json-glib.h>

/* The outermost object, which the caller unrefs. Numbers arrive as strings, just as they were
 * typed. A member that is given twice gets a line in `notes`, which may be NULL. */
JsonObject *od_document_parse(GBytes *contents, GString *notes, GError **error);
