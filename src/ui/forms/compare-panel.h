/* Compare's controls: a tick for each tab, and the choice of the baseline. */
#pragma once

#include "ui/state/open-document.h"

#include <gtk/gtk.h>

#define OD_TYPE_COMPARE_PANEL (od_compare_panel_get_type())
G_DECLARE_FINAL_TYPE(OdComparePanel, od_compare_panel, OD, COMPARE_PANEL, GtkBox)

GtkWidget *od_compare_panel_new(OdOpenDocument *document, const OdSheet *sheet);
