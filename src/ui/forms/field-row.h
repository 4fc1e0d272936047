/* A form's row: a label, an editor for each of its `keys`, and their problems beneath.
 * With `shown-if`, such as "kind=cavalry", a record that is otherwise has no editor, unless its value
 * is off the default; and a row without editors is hidden. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/view-state.h"

#define OD_TYPE_FIELD_ROW (od_field_row_get_type())
G_DECLARE_FINAL_TYPE(OdFieldRow, od_field_row, OD, FIELD_ROW, GtkBox)

/* The editors are made when the row is first shown. */
void od_field_row_bind(OdFieldRow *self, OdCurrentSetup *current, OdViewState *view);

/* The row's label if it is shown and any of its keys is off its default, otherwise NULL. The caller
 * frees it. */
char *od_field_row_name_if_set(OdFieldRow *self);
