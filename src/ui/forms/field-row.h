/* A form's row: a label, an editor for each of its `keys`, and their problems beneath.
 * With `named-above`, each editor has its own label over it, so a row can hold several fields.
 * With `shown-if`, such as "kind=cavalry", a record that is otherwise has no editor, unless its
 * value is off the default; and a row without editors is hidden. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/view-state.h"

#define OD_TYPE_FIELD_ROW (od_field_row_get_type())
G_DECLARE_FINAL_TYPE(OdFieldRow, od_field_row, OD, FIELD_ROW, GtkBox)

/* The editors are made when the row is first shown. */
void od_field_row_bind(OdFieldRow *self, OdCurrentSetup *current, OdViewState *view);

/* If any of its keys is off its default in any record, adds a copy of the row's label to `names`.
 * With `named-by-value`, it adds the labels of those choices instead. No name is added twice. */
void od_field_row_name_what_is_set(OdFieldRow *self, GPtrArray *names);
