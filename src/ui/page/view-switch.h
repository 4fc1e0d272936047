/* A row of buttons above a sheet's cards, one for each way of looking that its report offers. */
#pragma once

#include "report/report.h"
#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_VIEW_SWITCH (od_view_switch_get_type())
G_DECLARE_FINAL_TYPE(OdViewSwitch, od_view_switch, OD, VIEW_SWITCH, GtkBox)

/* A press edits `current`, which it borrows. It is hidden if `report` is NULL or offers nothing. */
void od_view_switch_show(OdViewSwitch *self, OdCurrentSetup *current, const OdReport *report);
