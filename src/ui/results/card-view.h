/* One block of a report on screen: its title, its export menu and its contents. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_CARD_VIEW (od_card_view_get_type())
G_DECLARE_FINAL_TYPE(OdCardView, od_card_view, OD, CARD_VIEW, GtkBox)

OdCardView *od_card_view_new(OdViewState *view, const OdBlock *block);

/* Whether the block is a later version of the one that the card was made for. */
bool od_card_view_fits(OdCardView *self, const OdBlock *block);

/* Shows a block that fits, and keeps its report alive. */
void od_card_view_show(OdCardView *self, OdReport *report, const OdBlock *block);

/* If the user has sorted its table, gives that order to the bars drawn from it on cards beside it.
 */
void od_card_view_share_order(OdCardView *self);

/* The width that the contents ask for; G_MAXINT for a note, which takes a row of its own. */
int od_card_view_wanted_width(OdCardView *self);
