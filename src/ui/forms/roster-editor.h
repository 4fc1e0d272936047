/* A window in which a stored roster is edited as a table. Each change is stored at once. */
#pragma once

#include "ui/state/roster-store.h"

#include <gtk/gtk.h>

/* Opens the roster at `index`, or with OD_NEW_ROSTER an empty one, which is stored when it is first
 * changed. The first change to the example makes a copy of it. */
void od_roster_editor_present(GtkWindow *parent, OdRosterStore *store, guint index);
