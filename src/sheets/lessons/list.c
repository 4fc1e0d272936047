#include "sheets/lessons/list.h"

#include "report/text.h"
#include "sheets/list.h"

/* Its texts, and the question, are untranslated. */
typedef struct {
    const char *sheet, *edits;
    const char *heading, *text;
    OdStep step;
} Step;

typedef struct {
    const char *title;
    bool is_for_older_pupils;
    const Step *steps; /* ends with a zeroed one */
} Lesson;

static const Step counting[] = {
    {.sheet = "duel",
     .edits = "",
     .heading = N_("Every case has a cell"),
     .text = N_("V and H roll one die each. Each cell has a chance of {chances[2,4]}."),
     .step = {.card = "board", .lit = "board[3,5]", .notation = OD_NOTATION_FRACTION}},
    {.sheet = "duel",
     .edits = "",
     .heading = N_("Count the cells"),
     .text = N_("Count the V cells: {v_outright}."),
     .step = {.card = "board",
              .inputs = "v.dice=1..3",
              .question = N_("How often does V roll higher than H?"),
              .answer = "v_outright",
              .notation = OD_NOTATION_FRACTION}},
    {0},
};

static const Lesson lessons[] = {{.title = N_("Count the 36 cases"), .steps = counting}};

int od_built_in_lesson_count(void) {
    return G_N_ELEMENTS(lessons);
}

const char *od_built_in_lesson_title(int index) {
    return _(lessons[index].title);
}

bool od_built_in_lesson_is_for_older_pupils(int index) {
    return lessons[index].is_for_older_pupils;
}

static OdEntry *entry_of(const Step *from) {
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, from->sheet, NULL));
    od_setup_apply(setup, from->edits);

    OdEntry *entry = od_entry_new(setup);
    OdStep step = from->step;
    step.question = step.question ? _(step.question) : NULL;
    od_step_assign(&entry->step, &step);
    od_entry_set_name(entry, _(from->heading), NULL);
    od_entry_set_note(entry, _(from->text), NULL);
    return entry;
}

OdDocument *od_built_in_lesson(int index) {
    OdDocument *document = od_document_new();
    od_document_set_title(document, od_built_in_lesson_title(index), NULL);
    for (const Step *step = lessons[index].steps; step->sheet; step++) {
        g_autoptr(OdEntry) entry = entry_of(step);
        od_document_put(document, entry, 0, NULL);
    }
    return document;
}
