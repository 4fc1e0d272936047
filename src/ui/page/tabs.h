/* The tabs of a page's setups. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/open-document.h"

#include <gtk/gtk.h>

/* setup-tabs.c: A sheet's setups as a row of tabs, with the buttons that add to them. */

#define OD_TYPE_SETUP_TABS (od_setup_tabs_get_type())
G_DECLARE_FINAL_TYPE(OdSetupTabs, od_setup_tabs, OD, SETUP_TABS, GtkBox)

void od_setup_tabs_bind(OdSetupTabs *self, OdCurrentSetup *current);

/* Offers the name and the note of the setup in front for editing. */
void od_setup_tabs_edit(OdSetupTabs *self, bool on_note);

/* setup-tab.c: The tab of one setup. A click brings it to the front, a double click renames it, and
 * it can be dragged onto another. A right click emits "menu-wanted". */

#define OD_TYPE_SETUP_TAB (od_setup_tab_get_type())
G_DECLARE_FINAL_TYPE(OdSetupTab, od_setup_tab, OD, SETUP_TAB, GtkBox)

GtkWidget *od_setup_tab_new(OdOpenDocument *document);
guint od_setup_tab_id(OdSetupTab *self);
void od_setup_tab_show(OdSetupTab *self, const OdEntry *entry, const char *label, bool in_front);

/* entry-popover.c: The name and the note of the setup in front. What is typed is stored at once. */

#define OD_TYPE_ENTRY_POPOVER (od_entry_popover_get_type())
G_DECLARE_FINAL_TYPE(OdEntryPopover, od_entry_popover, OD, ENTRY_POPOVER, GtkPopover)

GtkWidget *od_entry_popover_new(OdCurrentSetup *current);

/* `usual_name` is what the setup is called while it has no name of its own. */
void od_entry_popover_open(OdEntryPopover *self, const char *usual_name, bool on_note);
