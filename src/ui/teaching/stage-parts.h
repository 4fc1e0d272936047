/* The parts of the stage. */
#pragma once

#include "frame/document/step.h"
#include "ui/state/view-state.h"
#include "ui/teaching/stage.h"

#include <gtk/gtk.h>

/* stage-input.c: One input that a step offers, as a large control. Emits "changed" after it edits
 * the setup. */

#define OD_TYPE_STAGE_INPUT (od_stage_input_get_type())
G_DECLARE_FINAL_TYPE(OdStageInput, od_stage_input, OD, STAGE_INPUT, GtkBox)

/* It borrows the setup. */
GtkWidget *od_stage_input_new(OdSetup *setup, const OdOffer *offer);

/* Shows the setup's value again, which another input may have changed. */
void od_stage_input_follow(OdStageInput *self);

/* Moves a number or a choice by so many of its steps, within its range. */
void od_stage_input_nudge(OdStageInput *self, int steps);

/* stage-layout.c: Shares the window out among the stage's parts, and scales each so that nothing
 * scrolls. */

/* For a widget with four children, in this order: the bar along the top, the words, the controls
 * below those, and the picture beside both. */
GtkLayoutManager *od_stage_layout_new(void);

/* stage-picture.c: A lesson's one table or chart, painted as large as its room allows. It never
 * scrolls. */

#define OD_TYPE_STAGE_PICTURE (od_stage_picture_get_type())
G_DECLARE_FINAL_TYPE(OdStagePicture, od_stage_picture, OD, STAGE_PICTURE, GtkWidget)

/* Shows a card of the report, which it refs, and rings the cells in `lit`. With NULL for the
 * report and the card it shows nothing. */
void od_stage_picture_show(OdStagePicture *self, OdReport *report, const OdBlock *card,
                           const GPtrArray *lit, OdNotation notation);

/* Lets the cells that can be marked be picked, by a click or, with the focus, by the keys. It then
 * emits "picked" with the cell's place among the OdCase. It refs the array, which may be NULL. */
void od_stage_picture_offer(OdStagePicture *self, GArray *cases);

/* stage-keys.c: The keys of the stage, which work wherever the focus is. */

/* For the stage's window, from which the caller removes it when the stage goes. It also keeps the
 * window's shortcuts from the document that is out of sight. */
GtkEventController *od_stage_keys_new(OdStage *stage);
