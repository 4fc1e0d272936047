#include "sheets/lessons/list.h"

#include "report/text.h"
#include "sheets/lessons/scripts.h"
#include "sheets/sheets.h"

static const OdScript *const scripts[] = {
    &od_counting_script,     &od_adding_script,  &od_best_of_two_script,
    &od_at_least_one_script, &od_bonuses_script, &od_mean_and_spread_script,
    &od_given_script,        &od_bell_script,    &od_slopes_script,
};

int od_built_in_lesson_count(void) {
    return G_N_ELEMENTS(scripts);
}

const char *od_built_in_lesson_title(int index) {
    return _(scripts[index]->title);
}

bool od_built_in_lesson_is_for_older_pupils(int index) {
    return scripts[index]->is_for_older_pupils;
}

static const char *translated(const char *text) {
    return text ? _(text) : NULL;
}

static OdEntry *entry_of(const OdScriptStep *from) {
    g_autoptr(OdSetup) setup = od_setup_new(&od_dice_sheet);
    od_setup_apply(setup, from->edits);

    OdEntry *entry = od_entry_new(setup);
    OdStep step = from->step;
    step.label = translated(step.label);
    step.question = translated(step.question);
    step.rows = translated(step.rows);
    step.columns = translated(step.columns);
    step.caption = translated(step.caption);
    od_step_assign(&entry->step, &step);
    od_entry_set_name(entry, _(from->heading), NULL);
    od_entry_set_note(entry, _(from->text), NULL);
    return entry;
}

OdDocument *od_built_in_lesson(int index) {
    const OdScript *script = scripts[index];
    OdDocument *document = od_document_new();

    od_document_set_title(document, od_built_in_lesson_title(index), NULL);
    for (int i = 0; i < script->step_count; i++) {
        g_autoptr(OdEntry) entry = entry_of(&script->steps[i]);
        od_document_put(document, entry, 0, NULL);
    }
    return document;
}
