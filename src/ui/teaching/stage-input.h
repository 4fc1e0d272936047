/* One input that a step offers, as a large control. Emits "changed" after it edits the setup. */
#pragma once

#include "frame/document/step.h"

#include <gtk/gtk.h>

#define OD_TYPE_STAGE_INPUT (od_stage_input_get_type())
G_DECLARE_FINAL_TYPE(OdStageInput, od_stage_input, OD, STAGE_INPUT, GtkBox)

/* It borrows the setup. */
GtkWidget *od_stage_input_new(OdSetup *setup, const OdOffer *offer);

/* Shows the setup's value again, which another input may have changed. */
void od_stage_input_follow(OdStageInput *self);

/* Moves a number or a choice by so many of its steps, within its range. */
void od_stage_input_nudge(OdStageInput *self, int steps);
