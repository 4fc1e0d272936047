/* The records of the repeated group `group` as a table, with a search and buttons to add, duplicate
 * and delete. In a form it has the `columns`, and the form's rows edit the record that is chosen.
 * The text `group-by` keeps records together. Emits "widen" when the user asks for all columns. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_RECORD_TABLE (od_record_table_get_type())
G_DECLARE_FINAL_TYPE(OdRecordTable, od_record_table, OD, RECORD_TABLE, GtkBox)

void od_record_table_bind(OdRecordTable *self, OdCurrentSetup *current);

/* A table of the same records with all their fields, to fill a window. */
OdRecordTable *od_record_table_new_wide(OdRecordTable *narrow);

/* Takes what is being typed. False if that is refused. */
bool od_record_table_commit(OdRecordTable *self);

/* Drops what is being typed, or else the search. False if there is neither. */
bool od_record_table_cancel(OdRecordTable *self);
