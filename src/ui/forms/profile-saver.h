/* The button that saves a sheet's model to a roster. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"

#include <gtk/gtk.h>

#define OD_TYPE_PROFILE_SAVER (od_profile_saver_get_type())
G_DECLARE_FINAL_TYPE(OdProfileSaver, od_profile_saver, OD, PROFILE_SAVER, GtkBox)

/* It saves the model of that side which the form is editing. */
GtkWidget *od_profile_saver_new(OdCurrentSetup *current, OdRosterStore *store, int side);
