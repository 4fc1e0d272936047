/* The control for one key: an entry, a spin button, a drop-down or ticks, as its field asks.
 * Emits "judged" when its problem changes. */
#pragma once

#include "ui/state/current-setup.h"

#include <adwaita.h>

#define OD_TYPE_FIELD_EDITOR (od_field_editor_get_type())
G_DECLARE_FINAL_TYPE(OdFieldEditor, od_field_editor, OD, FIELD_EDITOR, AdwBin)

/* In a repeated group it edits the record under the setup's cursor. */
OdFieldEditor *od_field_editor_new(OdCurrentSetup *current, OdKey key);

OdKey od_field_editor_key(OdFieldEditor *self);

/* What is wrong with the text in it, or NULL. The setup keeps the last good value. */
const char *od_field_editor_problem(OdFieldEditor *self);

/* A blank editor shows nothing, but keeps its place in a row. */
void od_field_editor_set_blank(OdFieldEditor *self, bool blank);
