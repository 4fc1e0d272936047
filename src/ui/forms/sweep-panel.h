/* The controls of a sweep: one or two inputs, their values, and a result. Emits "changed". */
#pragma once

#include "model/request.h"

#include <gtk/gtk.h>

#define OD_TYPE_SWEEP_PANEL (od_sweep_panel_get_type())
G_DECLARE_FINAL_TYPE(OdSweepPanel, od_sweep_panel, OD, SWEEP_PANEL, GtkGrid)

/* Offers the inputs of the request's setup, and adds the chosen sweep to the request. `results`
 * has the results to offer. */
void od_sweep_panel_fill(OdSweepPanel *self, OdRequest *request, const OdReport *results);

/* The user's own choices, as keys of a group. */
void od_sweep_panel_save(OdSweepPanel *self, GKeyFile *keys, const char *group);
void od_sweep_panel_restore(OdSweepPanel *self, GKeyFile *keys, const char *group);
