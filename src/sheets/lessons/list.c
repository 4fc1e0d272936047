#include "sheets/lessons/list.h"

#include "files/document-file.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "sheets/list.h"

#include <gio/gio.h>
#include <string.h>

#define FOLDER "/app/oddsheet/Oddsheet/lessons"

/* The build makes this of data/lessons.gresource.xml. */
GResource *od_lessons_get_resource(void);

typedef struct {
    int number;
    int least_age, most_age; /* 0 for any age */
    OdDocument *english;
} Lesson;

static char **files_in(const char *folder) {
    return g_resource_enumerate_children(od_lessons_get_resource(), folder, 0, NULL);
}

static int leading_number(const char *text) {
    return text ? (int)g_ascii_strtoull(text, NULL, 10) : 0;
}

/* `ages` is such as "11-14/", and `file` such as "02-add-two-dice.oddsheet". */
static Lesson read_lesson(const char *ages, const char *file) {
    g_autofree char *path = g_build_path("/", FOLDER, ages, file, NULL);
    g_autoptr(GBytes) contents = g_resource_lookup_data(od_lessons_get_resource(), path, 0, NULL);
    g_autoptr(GError) error = NULL;
    const char *dash = strchr(ages, '-');
    const Lesson lesson = {.number = leading_number(file),
                           .least_age = leading_number(ages),
                           .most_age = leading_number(dash ? dash + 1 : NULL),
                           .english = od_document_decode(contents, od_sheets, NULL, &error)};
    if (error)
        g_error("%s: %s", path, error->message);
    return lesson;
}

static int as_taught(gconstpointer one, gconstpointer other) {
    const Lesson *a = one, *b = other;
    return a->least_age != b->least_age ? a->least_age - b->least_age : a->number - b->number;
}

static gpointer read_lessons(gpointer unused) {
    GArray *lessons = g_array_new(FALSE, FALSE, sizeof(Lesson));
    g_auto(GStrv) groups = files_in(FOLDER);
    for (char **ages = groups; *ages; ages++) {
        g_autofree char *folder = g_build_path("/", FOLDER, *ages, NULL);
        g_auto(GStrv) files = files_in(folder);
        for (char **file = files; *file; file++) {
            const Lesson lesson = read_lesson(*ages, *file);
            g_array_append_val(lessons, lesson);
        }
    }
    g_array_sort(lessons, as_taught);
    return lessons;
}

static const GArray *all_lessons(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_lessons, NULL);
}

static const Lesson *lesson_at(int index) {
    return &g_array_index(all_lessons(), Lesson, index);
}

int od_built_in_lesson_count(void) {
    return (int)all_lessons()->len;
}

int od_built_in_lesson_number(int index) {
    return lesson_at(index)->number;
}

int od_built_in_lesson_find(int number) {
    for (int index = 0; index < od_built_in_lesson_count(); index++)
        if (lesson_at(index)->number == number)
            return index;
    return -1;
}

const char *od_built_in_lesson_title(int index) {
    return _(lesson_at(index)->english->title);
}

char *od_built_in_lesson_ages(int index) {
    const Lesson *lesson = lesson_at(index);
    if (lesson->least_age == 0)
        return NULL;
    return g_strdup_printf(_("Ages %d to %d"), lesson->least_age, lesson->most_age);
}

bool od_built_in_lesson_has_sequel(int index) {
    return index + 1 < od_built_in_lesson_count() &&
           lesson_at(index + 1)->least_age == lesson_at(index)->least_age;
}

static const char *translated(const char *text) {
    return text && *text ? _(text) : text;
}

static gboolean put_word(const GMatchInfo *match, GString *formula, gpointer unused) {
    g_autofree char *word = g_match_info_fetch(match, 1);
    g_string_append_printf(formula, "\"%s\"", od_translate("lesson word", word));
    return FALSE;
}

/* The words that a lesson's formulas have in quotes are shown in its pictures. */
static void translate_words(OdSetup *setup) {
    g_autoptr(GRegex) quoted = g_regex_new("\"([^\"]+)\"", 0, 0, NULL);
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        g_autofree char *formula =
            g_regex_replace_eval(quoted, cell.formula, -1, 0, 0, put_word, NULL, NULL);
        od_setup_put(setup, cell.key, (OdValue){.text = formula});
    }
}

/* build-aux/lesson-texts offers the same texts to translators. */
static OdEntry *translated_entry(const OdEntry *english) {
    OdEntry *entry = od_entry_duplicate(english);
    OdStep step = english->step;
    step.label = translated(step.label);
    step.question = translated(step.question);
    step.rows = translated(step.rows);
    step.columns = translated(step.columns);
    step.caption = translated(step.caption);
    od_step_assign(&entry->step, &step);
    translate_words(entry->setup);
    od_entry_set_name(entry, translated(english->name), NULL);
    od_entry_set_note(entry, translated(english->note), NULL);
    return entry;
}

OdDocument *od_built_in_lesson(int index) {
    const OdDocument *english = lesson_at(index)->english;
    OdDocument *document = od_document_new();

    od_document_set_title(document, od_built_in_lesson_title(index), NULL);
    for (int i = 0; i < od_document_count(english); i++) {
        g_autoptr(OdEntry) entry = translated_entry(od_document_entry(english, i));
        od_document_put(document, entry, 0, NULL);
    }
    return document;
}
