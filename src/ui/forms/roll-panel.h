/* The buttons that roll dice. A long run is shown growing. Emits "changed". */
#pragma once

#include "frame/request.h"

#include <gtk/gtk.h>

#define OD_TYPE_ROLL_PANEL (od_roll_panel_get_type())
G_DECLARE_FINAL_TYPE(OdRollPanel, od_roll_panel, OD, ROLL_PANEL, GtkBox)

/* Only the buttons, on a seed of its own. A run has its first roll already, unless it
 * `starts_empty`. */
OdRollPanel *od_roll_panel_new_for_stage(bool starts_empty);

/* The same seed gives the same run, so a longer count carries the run on. */
OdRolls od_roll_panel_rolls(OdRollPanel *self);

/* Takes up another panel's run where that stands. */
void od_roll_panel_set_rolls(OdRollPanel *self, OdRolls rolls);

/* Tells it that those rolls are on screen, so that the run may grow again. */
void od_roll_panel_carry_on(OdRollPanel *self);
