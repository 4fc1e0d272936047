/* The stage shows one step at a time, but a pupil with a worksheet sees them all. So a step hides
 * what the others ask for too, and the text that follows an answer is left to the key. */
#include "frame/lesson/worksheet.h"

#include "frame/lesson/lesson.h"
#include "frame/lesson/worksheet-step.h"
#include "report/cell-text.h"
#include "report/error.h"
#include "report/presentation.h"
#include "report/text.h"

#include <string.h>

/* What stands in the place of a value that a pupil is to find. A column may be narrow. */
#define TEXT_BLANK "_____"
#define CELL_BLANK "__"

/* Paper has no button for more rolls. */
static const OdRolls long_run = {.count = 1000, .seed = 1};

typedef struct {
    const OdEntry *entry;
    OdStep step;
    OdReport *report;
} Solved;

typedef struct {
    OdArena *arena;
    Solved *steps;
    int count;
    bool asks; /* the document has questions or blanks of its own */
} Lesson;

static OdReport *keep_report(OdArena *arena, OdReport *report) {
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static bool asks_anything(const OdDocument *document) {
    for (int i = 0; i < od_document_count(document); i++) {
        const OdStep *step = &od_document_entry(document, i)->step;
        if (step->question || step->blank)
            return true;
    }
    return false;
}

static bool solve(Lesson *lesson, const OdDocument *document, OdJob *job, GError **error) {
    g_auto(GStrv) labels = od_document_labels(document);
    for (int i = 0; i < lesson->count; i++) {
        const OdEntry *entry = od_document_entry(document, i);
        /* The note of a setup that is no step was not written with placeholders in mind. */
        const bool is_step =
            lesson->asks ||
            !od_step_equal(&entry->step, &(OdStep){.notation = entry->step.notation});
        g_autoptr(OdRequest) request = od_step_request(entry, entry->setup, long_run);
        g_autoptr(OdReport) report = od_request_compute(request, job, error);
        if (!report || (is_step && !od_step_check(entry, report, error))) {
            g_autofree char *place = g_strdup_printf(_("step %d, “%s”"), i + 1, labels[i]);
            g_prefix_error(error, "%s: ", place);
            return false;
        }
        lesson->steps[i] =
            (Solved){.entry = od_arena_keep(lesson->arena, od_entry_ref(entry),
                                            (GDestroyNotify)od_entry_unref),
                     .step = lesson->asks ? entry->step
                                          : od_worksheet_step(lesson->arena, &entry->step, report),
                     .report = keep_report(lesson->arena, od_step_view(&entry->step, report))};
    }
    return true;
}

/* Whether the ranges hold the same values, of the same meaning, in both steps. */
static bool mean_the_same(const char *ranges, const Solved *a, const Solved *b) {
    const OdStep step = {.blank = ranges};
    g_autoptr(GPtrArray) in_a = od_step_blanks(&step, a->report);
    g_autoptr(GPtrArray) in_b = od_step_blanks(&step, b->report);
    if (in_a->len == 0 || in_a->len != in_b->len)
        return false;

    for (guint i = 0; i < in_a->len; i++) {
        const OdCell *one = in_a->pdata[i], *other = in_b->pdata[i];
        if (one->number.value != other->number.value || g_strcmp0(one->label, other->label) != 0)
            return false;
    }
    return true;
}

/* The step, whose blanks now include every step's answer and the blanks of the earlier ones. Later
 * blanks stay in view, since a worked example may lead up to them. */
static OdStep hiding_step(const Lesson *lesson, int index) {
    const Solved *own = &lesson->steps[index];
    GString *ranges = g_string_new(own->step.blank);

    for (int i = 0; lesson->asks && i < lesson->count; i++) {
        const Solved *other = &lesson->steps[i];
        if (i != index && !od_step_typed_answer(&other->step) &&
            mean_the_same(other->step.answer, own, other))
            g_string_append_printf(ranges, " %s", other->step.answer);
        if (i < index && mean_the_same(other->step.blank, own, other))
            g_string_append_printf(ranges, " %s", other->step.blank);
    }
    OdStep step = own->step;
    const char *blank = od_keep(lesson->arena, g_strchug(g_string_free(ranges, FALSE)));
    step.blank = *blank ? blank : NULL;
    return step;
}

/* A case keeps its colour, which says whether it counts. */
static OdCell *filled_in(OdArena *arena, const OdCell *cell) {
    OdCell *copy = od_cell_copy(arena, cell);
    copy->marked = true;
    if (cell->is_case)
        return copy;
    copy->strong = true;
    return od_cell_tint(copy, OD_ROLE_FOURTH, 0);
}

static void put_table(OdArena *arena, OdBlock *card, const OdTable *table) {
    if (!card->chart) {
        card->table = table;
        return;
    }
    OdChart *chart = od_arena_array(arena, OdChart, 1);
    *chart = *card->chart;
    chart->table = table;
    card->chart = chart;
}

static OdCell *left_blank(OdArena *arena, const OdCell *cell) {
    OdCell *copy = od_cell_copy(arena, cell);
    copy->shown = CELL_BLANK;
    copy->marked = true;
    return od_cell_tint(copy, OD_ROLE_NONE, 0);
}

static bool is_shown(const OdBlock *card, int column) {
    for (int i = 0; card->chart && i < card->chart->series_count; i++)
        if (card->chart->series[i] == column)
            return true;
    return !card->chart || card->chart->series_count == 0;
}

/* Gives both copies their table. Returns whether it has blanks. */
static bool set_tables(OdArena *arena, OdExercise *exercise) {
    OdTable *key = od_table_copy(arena, od_block_table(&exercise->card[OD_COPY_KEY]));
    OdTable *pupil = od_table_copy(arena, od_block_table(&exercise->card[OD_COPY_PUPIL]));
    bool has_blanks = false;

    for (int i = 0; i < od_table_size(key); i++) {
        OdCell *cell = od_table_at(key, i);
        const OdCell *asked = od_table_at(pupil, i);
        if (!asked->hidden) {
            if (g_hash_table_contains(exercise->lit, cell))
                g_hash_table_add(exercise->lit, od_table_at(pupil, i));
            continue;
        }
        has_blanks |= is_shown(&exercise->card[OD_COPY_KEY], (int)(i % key->columns->len));
        od_table_replace(key, i, filled_in(arena, cell));
        od_table_replace(pupil, i, left_blank(arena, od_table_at(pupil, i)));
        if (g_hash_table_contains(exercise->lit, cell)) {
            g_hash_table_add(exercise->lit, od_table_at(key, i));
            g_hash_table_add(exercise->lit, od_table_at(pupil, i));
        }
    }
    put_table(arena, &exercise->card[OD_COPY_KEY], key);
    put_table(arena, &exercise->card[OD_COPY_PUPIL], pupil);
    return has_blanks;
}

static bool shows_common_chance(const OdTable *table) {
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (od_cell_is_lettered(cell) && cell->shown)
            return false;
    }
    return od_common_chance(table) != NULL;
}

/* A chance that is said once, and not in each cell, makes the grid much less tall. */
static void shorten_grid(OdArena *arena, OdExercise *exercise, OdCopy copy) {
    const OdCell *chance = od_common_chance(exercise->card[copy].table);
    OdTable *grid = od_table_copy(arena, exercise->card[copy].table);
    g_autofree char *value = od_cell_show(chance, exercise->notation);
    g_autofree char *each = g_strdup_printf(_("Each cell has a chance of %s."), value);

    grid->caption = od_keep(arena, g_strjoin(" ", each, grid->caption, NULL));
    for (int i = 0; i < od_table_size(grid); i++) {
        OdCell *cell = od_table_at(grid, i);
        if (!od_cell_is_lettered(cell))
            continue;
        OdCell *mark = od_cell_tint(od_cell_text(arena, cell->text), cell->role, cell->shade);
        mark->ruled_out = cell->ruled_out;
        mark->hidden = cell->hidden;
        mark->is_case = cell->is_case;
        if (g_hash_table_contains(exercise->lit, cell))
            g_hash_table_add(exercise->lit, mark);
        od_table_replace(grid, i, mark);
    }
    exercise->card[copy].table = grid;
}

/* Returns whether the card has cells to fill in. */
static bool set_card(OdArena *arena, OdExercise *exercise, const Solved *own,
                     const OdReport *hidden) {
    const OdBlock *card = od_step_card(&own->step, own->report);
    g_autoptr(GPtrArray) lit = od_step_lit(&own->step, own->report);
    if (!card)
        return false;

    for (guint i = 0; i < lit->len; i++)
        g_hash_table_add(exercise->lit, lit->pdata[i]);
    exercise->card[OD_COPY_KEY] = *card;
    exercise->card[OD_COPY_PUPIL] = *od_step_card(&own->step, hidden);
    if (card->chart && card->chart->kind == OD_CHART_TRIAL)
        return false;
    if (card->table && shows_common_chance(exercise->card[OD_COPY_PUPIL].table)) {
        shorten_grid(arena, exercise, OD_COPY_KEY);
        shorten_grid(arena, exercise, OD_COPY_PUPIL);
    }
    return set_tables(arena, exercise);
}

/* A question has a card of its own, to mark the cases on. */
static bool repeats_card(const Solved *own, const Solved *before) {
    return od_setup_equal(own->entry->setup, before->entry->setup) && !own->step.blank &&
           !own->step.question && !before->step.question &&
           own->step.notation == before->step.notation &&
           own->step.hides_marks == before->step.hides_marks &&
           g_strcmp0(own->step.card, before->step.card) == 0 &&
           (!own->step.lit || g_strcmp0(own->step.lit, before->step.lit) == 0);
}

/* A hidden report for filling texts, where a question mark would read as punctuation. The caller
 * unrefs it. */
static OdReport *with_blanks(const OdStep *hiding, OdReport *report) {
    OdReport *hidden = od_step_hide(hiding, report);
    g_autoptr(GPtrArray) cells = od_step_blanks(hiding, hidden);
    for (guint i = 0; i < cells->len; i++) {
        OdCell *cell = cells->pdata[i];
        if (cell->hidden)
            cell->shown = TEXT_BLANK;
    }
    return hidden;
}

static const char *filled(OdArena *arena, const Solved *own, const char *text,
                          const OdReport *report) {
    return od_keep(arena, od_step_fill(&own->step, text, own->entry->setup, report));
}

static const char *answer_of(OdArena *arena, const Solved *own) {
    const OdCell *cell = od_step_answer(&own->step, own->report);
    return cell ? od_keep(arena, od_step_answer_words(&own->step, cell)) : "";
}

static void set_words(const Lesson *lesson, OdExercise *exercise, const Solved *own,
                      const OdReport *hidden) {
    OdArena *arena = lesson->arena;
    const char *note = own->entry->note;

    exercise->question = filled(arena, own, own->step.question, hidden);
    exercise->needs_room = own->step.question != NULL;
    exercise->answer = answer_of(arena, own);
    exercise->explanation = "";
    if (own->entry->step.question) {
        exercise->text[OD_COPY_PUPIL] = exercise->text[OD_COPY_KEY] = "";
        exercise->explanation = filled(arena, own, note, own->report);
    } else if (od_step_check(own->entry, own->report, NULL)) {
        exercise->text[OD_COPY_PUPIL] = filled(arena, own, note, hidden);
        exercise->text[OD_COPY_KEY] = filled(arena, own, note, own->report);
    } else {
        exercise->text[OD_COPY_PUPIL] = exercise->text[OD_COPY_KEY] = note;
    }

    const char *reason = od_worksheet_tree_working(arena, &own->step, own->report);
    if (!reason)
        reason =
            od_presentation_reason(&(OdPresentation){.notation = own->step.notation}, own->report);
    if (!lesson->asks && reason)
        exercise->explanation = reason;
}

static OdExercise exercise_of(const Lesson *lesson, int index) {
    OdArena *arena = lesson->arena;
    const Solved *own = &lesson->steps[index], *before = index ? &lesson->steps[index - 1] : NULL;
    const OdStep hiding = hiding_step(lesson, index);
    const OdReport *hidden = hiding.answer || hiding.blank
                                 ? keep_report(arena, od_step_hide(&hiding, own->report))
                                 : own->report;
    /* A step's own text sets the scene, as it does on the stage. */
    const bool has_words = lesson->asks && *own->entry->note;
    const OdSetup *setup = own->entry->setup;
    OdExercise exercise = {.setup_words =
                               has_words ? "" : setup->sheet->words.describe(arena, setup),
                           .notation = own->step.notation,
                           .lit = od_arena_map(arena, NULL, NULL)};

    const bool has_card = !before || !lesson->asks || !repeats_card(own, before);
    const bool has_blanks = has_card && set_card(arena, &exercise, own, hidden) && own->step.blank;
    g_autoptr(OdReport) for_words = with_blanks(&hiding, own->report);
    set_words(lesson, &exercise, own, for_words);
    if (has_blanks || strstr(exercise.text[OD_COPY_PUPIL], TEXT_BLANK))
        exercise.question = od_keep(
            arena,
            g_strchomp(g_strdup_printf("%s %s", _("Fill in the blanks."), exercise.question)));
    return exercise;
}

OdWorksheet *od_worksheet_new(const OdDocument *document, const char *untitled, OdJob *job,
                              GError **error) {
    const int count = od_document_count(document);
    if (count == 0) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("the document has no setups"));
        return NULL;
    }
    g_autoptr(OdWorksheet) self = g_new0(OdWorksheet, 1);
    self->arena = od_arena_new();
    Lesson lesson = {.arena = self->arena,
                     .steps = od_arena_array(self->arena, Solved, count),
                     .count = count,
                     .asks = asks_anything(document)};
    if (!solve(&lesson, document, job, error))
        return NULL;

    g_auto(GStrv) labels = od_document_labels(document);
    self->title = od_keep(self->arena, g_strdup(*document->title ? document->title : untitled));
    self->exercises = od_arena_array(self->arena, OdExercise, count);
    self->count = count;
    for (int i = 0, questions = 0; i < count; i++) {
        OdExercise *exercise = &self->exercises[i];
        *exercise = exercise_of(&lesson, i);
        exercise->heading = od_keep(self->arena, g_strdup(labels[i]));
        exercise->number = *exercise->question ? ++questions : 0;
    }
    return g_steal_pointer(&self);
}

void od_worksheet_free(OdWorksheet *worksheet) {
    od_arena_free(worksheet->arena);
    g_free(worksheet);
}

const OdExercisePart *od_exercise_parts(OdArena *arena, const OdExercise *exercise, OdCopy copy) {
    enum { MOST_PARTS = 6 };
    OdExercisePart *parts = od_arena_array(arena, OdExercisePart, MOST_PARTS + 1), *next = parts;
    const bool is_key = copy == OD_COPY_KEY;

    *next++ = (OdExercisePart){OD_PART_HEADING, .text = exercise->heading};
    *next++ = (OdExercisePart){OD_PART_WORDS, .text = exercise->setup_words, .other_text = ""};
    *next++ = (OdExercisePart){OD_PART_WORDS, .text = exercise->text[copy],
                               .other_text = exercise->text[is_key ? OD_COPY_PUPIL : OD_COPY_KEY]};
    if (exercise->number)
        *next++ =
            (OdExercisePart){OD_PART_QUESTION, .label = od_printf(arena, "%d.", exercise->number),
                             .text = exercise->question};
    if (exercise->card[copy].table || exercise->card[copy].chart)
        *next++ = (OdExercisePart){OD_PART_CARD};
    if (exercise->needs_room)
        *next = (OdExercisePart){OD_PART_ANSWER, .label = _("Answer:"),
                                 .text = is_key ? exercise->answer : NULL};
    return parts;
}

char *od_worksheet_name(const OdWorksheet *worksheet, OdCopy copy) {
    return copy == OD_COPY_KEY ? g_strdup_printf(_("%s (answer key)"), worksheet->title)
                               : g_strdup(worksheet->title);
}
