/* A roster as a table to type in. It has widgets only for the rows in sight, and scrolling gives
 * them other models. Emits "edited" with the changed roster, which the handler is to show;
 * "refused" with a message; and "moved" when the current model may be another. */
#pragma once

#include "model/roster.h"

#include <gtk/gtk.h>

#define OD_TYPE_ROSTER_GRID (od_roster_grid_get_type())
G_DECLARE_FINAL_TYPE(OdRosterGrid, od_roster_grid, OD, ROSTER_GRID, GtkBox)

OdRosterGrid *od_roster_grid_new(const OdField *fields);

/* Shows this roster, and keeps a reference to it. It comes before any other call. */
void od_roster_grid_show(OdRosterGrid *self, OdRoster *roster);

/* Lists only the models with this text in their names. */
void od_roster_grid_search(OdRosterGrid *self, const char *text);

/* How many models are listed. */
int od_roster_grid_listed(OdRosterGrid *self);

/* The index of the model whose row is marked, or -1. */
int od_roster_grid_current(OdRosterGrid *self);

/* Marks a model, even one that the search leaves out, and puts the cursor in its name. */
void od_roster_grid_go_to(OdRosterGrid *self, int model);

/* The same for the first model that is listed, if there is one. */
void od_roster_grid_go_to_first(OdRosterGrid *self);

/* Takes what is being typed. If that is refused, the cell goes back to its value: then false. */
bool od_roster_grid_commit(OdRosterGrid *self);

/* Drops what is being typed. False if there is nothing. */
bool od_roster_grid_cancel(OdRosterGrid *self);
