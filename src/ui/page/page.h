/* One sheet in the window: inputs at the side, results that follow them, and its setups below.
 * Emits "shown" after it puts a report on screen. */
#pragma once

#include "frame/request.h"
#include "ui/state/current-setup.h"
#include "ui/state/roster-store.h"
#include "ui/state/view-state.h"

#define OD_TYPE_PAGE (od_page_get_type())
G_DECLARE_FINAL_TYPE(OdPage, od_page, OD, PAGE, GtkBox)

/* Without a setup it is the Matchups page. */
OdPage *od_page_new(OdViewState *view, OdRosterStore *store, OdCurrentSetup *current);

/* What is on screen, and the request that made it. NULL before the first result. */
OdReport *od_page_report(OdPage *self);
const OdRequest *od_page_request(OdPage *self);

/* Whether what is on screen follows from the inputs as they are now. */
bool od_page_is_current(OdPage *self);

void od_page_focus_inputs(OdPage *self);

/* Ends the selection, so that the first big figure has it. */
void od_page_select_headline(OdPage *self);

/* Whether what is on screen is about to be replaced. */
bool od_page_is_busy(OdPage *self);

/* The view on show: "sheet", "compare", "sweep" or "roll". One that the page lacks is ignored. */
const char *od_page_view(OdPage *self);
void od_page_show_tab(OdPage *self, const char *name);

/* Offers the name and the note of the setup in front for editing. */
void od_page_edit_entry(OdPage *self, bool on_note);
