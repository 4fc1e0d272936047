/* The blocks of a report that belong in one place, as cards that flow in rows. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_BOARD (od_board_get_type())
G_DECLARE_FINAL_TYPE(OdBoard, od_board, OD, BOARD, GtkWidget)

/* Cards are reused from one report to the next, so focus and scroll stay put. */
void od_board_show(OdBoard *self, OdViewer *viewer, OdReport *report, OdPlace place);

/* Scrolls the card of this block into view, once it has been laid out. */
void od_board_reveal(OdBoard *self, const OdBlock *block);
