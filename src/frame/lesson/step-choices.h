/* What the author of a step can choose from, each thing by its label. All is in the arena. */
#pragma once

#include "frame/lesson/lesson.h"

typedef struct {
    const char *name; /* as a step spells it; NULL for none */
    const char *label;
} OdStepChoice;

/* An array of OdStepChoice that has only the choice of nothing, with this label. */
GArray *od_step_choices_new(OdArena *arena, const char *nothing);

/* Adds the cards of a report that are not among the choices yet. */
void od_step_choices_add_cards(OdArena *arena, GArray *choices, const OdReport *report);

/* Adds the results that are numbers, and then those cells of the step's card, unless it is huge. */
void od_step_choices_add_values(OdArena *arena, GArray *choices, const OdStep *step,
                                const OdReport *report);

void od_step_choices_add_inputs(OdArena *arena, GArray *choices, const OdSetup *setup);

/* Adds ranges of the step's card: all its values, its marked cells, each column and each row. */
void od_step_choices_add_ranges(OdArena *arena, GArray *choices, const OdStep *step,
                                const OdReport *report);

/* The place of the choice with this name, which may be NULL. One that means the same cells takes
 * the name, and failing that a choice is added, so that what a step has is never lost. */
int od_step_choices_keep(OdArena *arena, GArray *choices, const char *name, const OdReport *report);

/* The place of the choice with that name, or -1. */
int od_step_choices_find(const GArray *choices, const char *name);
