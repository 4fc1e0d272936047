/* A sheet's inputs, laid out in data/ui/SHEET-form.ui and bound to a setup by key, and
 * under them its cells. Where it has cells built in, the cells come first.
 *
 * Sheets that share their setups share the first one's form. A part of it with the style class
 * "first-question" or "later-questions" is only on those sheets. One with "while-alone" shows only
 * on the first, while each side is one model, and one with "unless-alone" at all other times. One
 * with "unless-plain" also shows once those models have more than that sheet's usual inputs. */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"
#include "ui/state/view-state.h"

/* Appends the form to `box`, which is in the scrolled window of an overlay. */
void od_form_add(GtkBox *box, OdCurrentSetup *current, OdViewState *view, OdRosterStore *store);
