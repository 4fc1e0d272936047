/* One cell of a table of records: an entry, a tick or a menu, as its field needs. Emits "typed" at
 * each key, and "entered" at Enter or when a tick or a menu is changed. */
#pragma once

#include "frame/sheet/field.h"

#include <adwaita.h>

#define OD_TYPE_RECORD_CELL (od_record_cell_get_type())
G_DECLARE_FINAL_TYPE(OdRecordCell, od_record_cell, OD, RECORD_CELL, AdwBin)

/* In a narrow table a text asks for little room, and takes what there is. */
OdRecordCell *od_record_cell_new(const OdField *field, bool narrow);

/* Shows a value of the record with this name, without a signal. */
void od_record_cell_show(OdRecordCell *self, const char *record, OdValue value);

/* What the user has made of it, for od_field_read(). The caller frees it. */
char *od_record_cell_text(OdRecordCell *self);

void od_record_cell_focus(OdRecordCell *self);
