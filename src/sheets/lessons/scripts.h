/* The built-in lessons as they are written down, a file each. list.c makes documents of them.
 *
 * A text must stay true over the whole range of every input that its step offers. A worksheet
 * leaves out the text that follows a question, so no later question may need it. */
#pragma once

#include "frame/document/step.h"

/* All that pupils read is untranslated. */
typedef struct {
    const char *heading;
    const char *edits; /* KEY=VALUE words, on top of the Dice sheet's defaults */
    OdStep step;
    const char *text;
} OdScriptStep;

typedef struct {
    const char *title; /* untranslated */
    bool is_for_older_pupils;
    const OdScriptStep *steps;
    int step_count;
} OdScript;

extern const OdScript od_counting_script;
extern const OdScript od_adding_script;
extern const OdScript od_best_of_two_script;
extern const OdScript od_at_least_one_script;
extern const OdScript od_bonuses_script;
extern const OdScript od_mean_and_spread_script;
extern const OdScript od_given_script;
extern const OdScript od_bell_script;
extern const OdScript od_slopes_script;
