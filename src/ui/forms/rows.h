/* The widgets that a form is laid out from. */
#pragma once

#include "ui/forms/record-stats.h"
#include "ui/forms/record-table.h"
#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"
#include "ui/state/view-state.h"

#include <gtk/gtk.h>

/* field-row.c: A form's row: a label, an editor for each of its `keys`, and their problems beneath.
 * With `named-above`, each editor has its own label over it, so a row can hold several fields.
 * With `shown-if`, such as "weapon=lance|rend", a record that is otherwise has no editor, unless
 * its value is off the default; and a row without editors is hidden. */

#define OD_TYPE_FIELD_ROW (od_field_row_get_type())
G_DECLARE_FINAL_TYPE(OdFieldRow, od_field_row, OD, FIELD_ROW, GtkBox)

/* The editors are made when the row is first shown. */
void od_field_row_bind(OdFieldRow *self, OdCurrentSetup *current, OdViewState *view);

/* If any of its keys is off its default in any record, adds a copy of the row's label to `names`.
 * With `named-by-value`, it adds the labels of those choices instead. No name is added twice. */
void od_field_row_name_what_is_set(OdFieldRow *self, GPtrArray *names);

/* profile-row.c: A form's row that picks a side's model from a roster, once there is one.
 * A sheet that holds only a part of a model also offers the sides of the sheets that hold it whole.
 * It serves both sides, or only the one whose group the property "group" names. */

#define OD_TYPE_PROFILE_ROW (od_profile_row_get_type())
G_DECLARE_FINAL_TYPE(OdProfileRow, od_profile_row, OD, PROFILE_ROW, GtkBox)

void od_profile_row_bind(OdProfileRow *self, OdCurrentSetup *current, OdRosterStore *store);

/* record-list.c: The records of the repeated group `group`. The form's rows edit the one that is
 * chosen. With `heading`, its buttons share a line with that text, above the list. With
 * `extra-label` a second button adds a record with the one KEY=VALUE of `extra-edit`. */

#define OD_TYPE_RECORD_LIST (od_record_list_get_type())
G_DECLARE_FINAL_TYPE(OdRecordList, od_record_list, OD, RECORD_LIST, GtkBox)

void od_record_list_bind(OdRecordList *self, OdCurrentSetup *current);

/* record-window.c: The window in which a form's table has room for all its columns. */

/* Its edits are steps of the document's history, and its Undo goes back to where it was opened. */
void od_record_window_present(OdRecordTable *narrow, OdCurrentSetup *current);

/* side-letters.c: The row that heads a form's two columns with V and H, and has the button that
 * swaps them. */

#define OD_TYPE_SIDE_LETTERS (od_side_letters_get_type())
G_DECLARE_FINAL_TYPE(OdSideLetters, od_side_letters, OD, SIDE_LETTERS, GtkBox)

/* Keeps the letters at the top of the scrolled window while the rest of their form passes under
 * them. That window must be the child of an overlay. */
void od_side_letters_pin(OdSideLetters *self);
