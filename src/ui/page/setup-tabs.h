/* A sheet's setups as a row of tabs, with the buttons that add to them. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_SETUP_TABS (od_setup_tabs_get_type())
G_DECLARE_FINAL_TYPE(OdSetupTabs, od_setup_tabs, OD, SETUP_TABS, GtkBox)

void od_setup_tabs_bind(OdSetupTabs *self, OdCurrentSetup *current);

/* Offers the name and the note of the setup in front for editing. */
void od_setup_tabs_edit(OdSetupTabs *self, bool on_note);
