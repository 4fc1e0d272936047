/* The side of the Matchups page: which rosters meet, and how. Emits "changed" when its request
 * has changed. */
#pragma once

#include "ui/state/roster-store.h"

#include <gtk/gtk.h>

#define OD_TYPE_MATCHUPS_FORM (od_matchups_form_get_type())
G_DECLARE_FINAL_TYPE(OdMatchupsForm, od_matchups_form, OD, MATCHUPS_FORM, GtkBox)

GtkWidget *od_matchups_form_new(OdRosterStore *store);

/* The request for what the form shows, which the caller frees. */
OdRequest *od_matchups_form_request(OdMatchupsForm *self);
