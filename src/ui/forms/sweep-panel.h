/* The controls of a sweep: one or two inputs, their values, and a result. The choices are kept
 * with the setup. */
#pragma once

#include "frame/request.h"
#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_SWEEP_PANEL (od_sweep_panel_get_type())
G_DECLARE_FINAL_TYPE(OdSweepPanel, od_sweep_panel, OD, SWEEP_PANEL, GtkGrid)

GtkWidget *od_sweep_panel_new(OdCurrentSetup *current);

/* Offers the inputs of the request's setup, and adds the chosen sweep to the request. `results`
 * has the results to offer. */
void od_sweep_panel_fill(OdSweepPanel *self, OdRequest *request, const OdReport *results);

/* Offers the results of the sweep's own report, whose names may be newer than those that it had. */
void od_sweep_panel_follow(OdSweepPanel *self, const OdRequest *request, const OdReport *report);
