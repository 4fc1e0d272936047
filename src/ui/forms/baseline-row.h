/* The choice of the setup that a sheet's others are compared with. */
#pragma once

#include "ui/state/open-document.h"

#include <gtk/gtk.h>

#define OD_TYPE_BASELINE_ROW (od_baseline_row_get_type())
G_DECLARE_FINAL_TYPE(OdBaselineRow, od_baseline_row, OD, BASELINE_ROW, GtkGrid)

GtkWidget *od_baseline_row_new(OdOpenDocument *document, const OdSheet *sheet);
