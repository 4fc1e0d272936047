/* What the reader and the writer of documents agree on. docs/dev/formats.md describes it. */
#pragma once

#include "frame/document/step.h"
#include "frame/sweep/sweep.h"

#include <json-glib/json-glib.h>

#define OD_DOCUMENT_FORMAT "oddsheet"

typedef enum {
    OD_VERSION_ONE_SETUP = 1,
    OD_VERSION_MANY_SETUPS = 2,
    OD_VERSION_SHARED_SETUPS = 3,
    OD_VERSION_NEWEST = OD_VERSION_SHARED_SETUPS,
} OdDocumentVersion;

/* The members of "what_if" for each axis. */
static const struct {
    const char *key, *values;
} od_axis_members[OD_SWEEP_AXES] = {
    {.key = "key", .values = "values"},
    {.key = "second_key", .values = "second_values"},
};

/* The values of a step's "notation". */
static const char *const od_notation_names[] = {
    [OD_NOTATION_PERCENT] = "percent",
    [OD_NOTATION_FRACTION] = "fraction",
    [OD_NOTATION_ONE_IN] = "one-in",
    [OD_NOTATION_DECIMAL] = "decimal",
    NULL,
};

/* document-syntax.c: The JSON of a document, read with the care that a damaged or hand-written file
 * needs. */

/* The outermost object, which the caller unrefs. Numbers arrive as strings, just as they were
 * typed. A member that is given twice gets a line in `notes`, which may be NULL. */
JsonObject *od_document_parse(GBytes *contents, GString *notes, GError **error);
