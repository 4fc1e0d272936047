/* A form's row that picks a side's model from a roster, once there is one.
 * It serves both sides, or only the one whose group the property "group" names. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"

#include <gtk/gtk.h>

#define OD_TYPE_PROFILE_ROW (od_profile_row_get_type())
G_DECLARE_FINAL_TYPE(OdProfileRow, od_profile_row, OD, PROFILE_ROW, GtkBox)

void od_profile_row_bind(OdProfileRow *self, OdCurrentSetup *current, OdRosterStore *store);
