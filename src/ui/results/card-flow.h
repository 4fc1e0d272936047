/* The blocks of a report that belong in one place, as cards that flow in rows. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_CARD_FLOW (od_card_flow_get_type())
G_DECLARE_FINAL_TYPE(OdCardFlow, od_card_flow, OD, CARD_FLOW, GtkWidget)

/* Cards are reused from one report to the next, so focus and scroll stay put. */
void od_card_flow_show(OdCardFlow *self, OdViewState *view, OdReport *report, OdPlace place);
