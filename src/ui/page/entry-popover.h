/* The name and the note of the setup in front. What is typed is stored at once. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_ENTRY_POPOVER (od_entry_popover_get_type())
G_DECLARE_FINAL_TYPE(OdEntryPopover, od_entry_popover, OD, ENTRY_POPOVER, GtkPopover)

GtkWidget *od_entry_popover_new(OdCurrentSetup *current);

/* `usual_name` is what the setup is called while it has no name of its own. */
void od_entry_popover_open(OdEntryPopover *self, const char *usual_name, bool on_note);
