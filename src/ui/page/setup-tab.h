/* The tab of one setup. A click brings it to the front, a double click renames it, and it can be
 * dragged onto another. A right click emits "menu-wanted". */
#pragma once

#include "ui/state/open-document.h"

#include <gtk/gtk.h>

#define OD_TYPE_SETUP_TAB (od_setup_tab_get_type())
G_DECLARE_FINAL_TYPE(OdSetupTab, od_setup_tab, OD, SETUP_TAB, GtkBox)

GtkWidget *od_setup_tab_new(OdOpenDocument *document);
void od_setup_tab_show(OdSetupTab *self, const OdEntry *entry, const char *label, bool in_front);
