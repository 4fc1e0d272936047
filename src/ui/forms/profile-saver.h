/* A bin with the popover that saves a sheet's model to a roster. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"

#include <adwaita.h>

#define OD_TYPE_PROFILE_SAVER (od_profile_saver_get_type())
G_DECLARE_FINAL_TYPE(OdProfileSaver, od_profile_saver, OD, PROFILE_SAVER, AdwBin)

/* Its action "saver.open" takes a side, and offers to save the model that is being edited there. */
GtkWidget *od_profile_saver_new(OdCurrentSetup *current, OdRosterStore *store);
