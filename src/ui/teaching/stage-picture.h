/* A lesson's one table or chart, painted as large as its room allows. It never scrolls. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_STAGE_PICTURE (od_stage_picture_get_type())
G_DECLARE_FINAL_TYPE(OdStagePicture, od_stage_picture, OD, STAGE_PICTURE, GtkWidget)

/* Shows a card of the report, which it refs, and rings the cells in `lit`. With NULL for the
 * report and the card it shows nothing. */
void od_stage_picture_show(OdStagePicture *self, OdReport *report, const OdBlock *card,
                           const GPtrArray *lit, OdNotation notation);
