/* The control for one key: an entry, a spin button or a drop-down, as its field asks.
 * Emits "judged" when its problem changes. */
#pragma once

#include "ui/state/document.h"

#include <adwaita.h>

#define OD_TYPE_EDITOR (od_editor_get_type())
G_DECLARE_FINAL_TYPE(OdEditor, od_editor, OD, EDITOR, AdwBin)

/* In a repeated group it edits the record under the document's cursor. */
OdEditor *od_editor_new(OdDocument *document, OdKey key);

/* What is wrong with the text in it, or NULL. The document keeps the last good value. */
const char *od_editor_problem(OdEditor *self);
