/* One cell of a roster's table: an entry, a tick or a menu, as its field needs. Emits "typed" at
 * each key, and "entered" at Enter or when a tick or a menu is changed. */
#pragma once

#include "model/field.h"

#include <adwaita.h>

#define OD_TYPE_ROSTER_CELL (od_roster_cell_get_type())
G_DECLARE_FINAL_TYPE(OdRosterCell, od_roster_cell, OD, ROSTER_CELL, AdwBin)

OdRosterCell *od_roster_cell_new(const OdField *field);

/* Shows a value of the model with this name, without a signal. */
void od_roster_cell_show(OdRosterCell *self, const char *model, OdValue value);

/* What the user has made of it, for od_field_read(). The caller frees it. */
char *od_roster_cell_text(OdRosterCell *self);

void od_roster_cell_focus(OdRosterCell *self);
