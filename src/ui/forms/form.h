/* A sheet's inputs, laid out in data/ui/SHEET-form.ui and bound to a setup by key. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"
#include "ui/state/view-state.h"

/* Appends the form to `box`, which is in the scrolled window of an overlay. */
void od_form_add(GtkBox *box, OdCurrentSetup *current, OdViewState *view, OdRosterStore *store);
