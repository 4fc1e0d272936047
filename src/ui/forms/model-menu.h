/* The menu that takes a sheet's models elsewhere: to another sheet, or to a roster. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"

#include <gtk/gtk.h>

/* The setup's sheet must give profiles. */
GtkWidget *od_model_menu_new(OdCurrentSetup *current, OdRosterStore *store);
