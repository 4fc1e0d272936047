/* One block of a report on screen: its title, its export menu and its contents. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_CARD (od_card_get_type())
G_DECLARE_FINAL_TYPE(OdCard, od_card, OD, CARD, GtkBox)

OdCard *od_card_new(OdViewState *view, const OdBlock *block);

/* Whether the block is a later version of the one that the card was made for. */
bool od_card_fits(OdCard *self, const OdBlock *block);

/* Shows a block that fits, and keeps its report alive. */
void od_card_show(OdCard *self, OdReport *report, const OdBlock *block);

/* If the user has sorted its table, gives that order to the bars drawn from it on cards beside it.
 */
void od_card_share_order(OdCard *self);

/* The width that the contents ask for; G_MAXINT for a note, which takes a row of its own. */
int od_card_wanted_width(OdCard *self);
