/* Plays a lesson: one step at a time, with its words, its picture and the inputs that it offers.
 * Emits "finished" when the last step is passed, and "rewound" on going back from the first. */
#pragma once

#include "frame/document/document.h"
#include "frame/request.h"

#include <gtk/gtk.h>

#define OD_TYPE_STAGE (od_stage_get_type())
G_DECLARE_FINAL_TYPE(OdStage, od_stage, OD, STAGE, GtkWidget)

/* It copies the lesson, which has at least one step. With `has_sequel`, its end offers the next. */
OdStage *od_stage_new(const OdDocument *lesson, bool has_sequel);

/* Lets the first step be left backwards, for the lesson that led to this one. */
void od_stage_allow_rewinding(OdStage *self);

/* Shows a step, counted from 0, as it begins or as it ends. */
void od_stage_go_to(OdStage *self, int index, bool answered);

/* The index of the step on show. */
int od_stage_step(OdStage *self);

/* The step on show, which has rolled dice, goes on with this run. */
void od_stage_take_up_rolls(OdStage *self, OdRolls rolls);

/* Shows the answer if one is hidden, and otherwise goes to the next step. */
void od_stage_forward(OdStage *self);

/* The reverse: hides the answer again, or goes to the end of the step before. */
void od_stage_back(OdStage *self);

/* Moves the input that has the focus, or else the first, by so many of its steps. */
void od_stage_nudge(OdStage *self, int steps);

/* Whether + and − in this text field should move an input: it is a guess that is not yet begun. */
bool od_stage_prefers_nudging(OdStage *self, GtkWidget *field);
