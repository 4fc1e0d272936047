#include "frame/lesson/lesson.h"

#include "frame/lesson/cell-range.h"
#include "frame/run/tallies.h"
#include "frame/sheet/setup-cells.h"
#include "report/cell-text.h"
#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

enum { SHORT_RUN = 10 };

bool od_step_is_rolled(const OdStep *step) {
    static const char *const rolled[] = {"last_roll",     "last_turn", "last_turns",
                                         "cell_rolls",    "tallies",   "tally_bars",
                                         "value_tallies", "run",       NULL};
    return step->card && g_strv_contains(rolled, step->card);
}

static bool shows_class(const OdStep *step) {
    return g_strcmp0(step->card, OD_CLASS_TABLE_ID) == 0 ||
           g_strcmp0(step->card, OD_CLASS_CHART_ID) == 0;
}

bool od_step_needs_rolls(const OdStep *step) {
    return od_step_is_rolled(step) || shows_class(step);
}

OdRequest *od_step_request(const OdEntry *entry, const OdSetup *setup, OdRolls rolls) {
    OdRequest *request = od_request_new_sheet(setup);
    if (od_step_typed_answer(&entry->step))
        od_setup_add_cell(request->setup, OD_ANSWER_CELL, od_step_typed_answer(&entry->step), NULL);
    if (od_step_needs_rolls(&entry->step)) {
        request->rolls =
            (OdRolls){.count = rolls.count ? rolls.count : SHORT_RUN, .seed = rolls.seed};
        od_request_add_class(request, entry);
    }
    return request;
}

OdReport *od_step_report(const OdEntry *entry, OdJob *job, GError **error) {
    g_autoptr(OdRequest) request = od_step_request(entry, entry->setup, (OdRolls){.seed = 1});
    return od_request_compute(request, job, error);
}

bool od_block_is_card(const OdBlock *block) {
    return block->chart || (block->table && block->place != OD_PLACE_NONE);
}

const OdBlock *od_step_card(const OdStep *step, const OdReport *report) {
    const OdBlock *found = NULL;
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (!step->card && od_block_is_card(block) && block->place == OD_PLACE_SHEET)
            return block;
        if (g_strcmp0(step->card, block->id) == 0 && (block->chart || (block->table && !found)))
            found = block;
    }
    return found;
}

const OdTable *od_step_table(const OdStep *step, const OdReport *report) {
    const OdBlock *card = od_step_card(step, report);
    return card ? od_block_table(card) : NULL;
}

static const OdCell *find_cell(const OdReport *report, const char *name, GError **error) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    if (!od_range_find(report, name, cells, error))
        return NULL;
    if (cells->len == 1)
        return cells->pdata[0];
    g_autofree char *quoted = od_excerpt(name);
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("“%s” is not a single value"), quoted);
    return NULL;
}

const OdCell *od_lesson_cell(const OdReport *report, const char *name) {
    return find_cell(report, name, NULL);
}

const OdCell *od_step_answer(const OdStep *step, const OdReport *report) {
    if (od_step_typed_answer(step))
        return od_lesson_cell(report, OD_ANSWER_CELL);
    return step->answer ? od_lesson_cell(report, step->answer) : NULL;
}

bool od_step_hides_event(const OdStep *step, const OdReport *report) {
    return step->find || (report->headline.figures > 0 &&
                          od_step_answer(step, report) == report->headline.figure[0].cell);
}

GPtrArray *od_step_lit(const OdStep *step, const OdReport *report) {
    GPtrArray *cells = g_ptr_array_new();
    od_ranges_find(report, step->lit, cells, NULL);
    return cells;
}

GPtrArray *od_step_blanks(const OdStep *step, const OdReport *report) {
    GPtrArray *cells = g_ptr_array_new();
    const OdCell *answer = od_step_answer(step, report);
    if (answer)
        g_ptr_array_add(cells, (OdCell *)answer);
    od_ranges_find(report, step->blank, cells, NULL);
    return cells;
}

/* The 15 of 15/36. */
static char *count_of(const OdCell *cell) {
    g_autoptr(OdArena) arena = od_arena_new();
    mpq_ptr whole = od_arena_rational(arena);
    mpz_srcptr own = mpq_denref(cell->number.exact);
    mpq_set_z(whole, cell->over && mpz_divisible_p(cell->over, own) ? cell->over : own);
    return od_fraction_text(od_mul(arena, cell->number.exact, whole), NULL);
}

/* `mark` is the sign that ends the placeholder, or '\0'. */
static char *in_words(const OdCell *cell, char mark, OdNotation notation) {
    if (mark)
        notation = mark == '%' ? OD_NOTATION_PERCENT : OD_NOTATION_FRACTION;
    if (cell->shown || !od_cell_is_number(cell))
        return od_cell_show(cell, notation);
    if (mark == '#' && cell->number.exact)
        return count_of(cell);
    if (notation != OD_NOTATION_PERCENT)
        return od_cell_show(cell, notation);
    g_autoptr(OdArena) arena = od_arena_new();
    return g_strdup(od_cell_words(arena, cell));
}

typedef struct {
    const OdStep *step;
    const OdSetup *setup;
    const OdReport *report;
} Source;

/* The value of what stands between two braces, or NULL. */
static char *value_of(const Source *source, const char *inside, size_t length, GError **error) {
    g_autofree char *name = g_strndup(inside, length);
    char mark = '\0';
    if (strchr("/%#", name[length - 1])) {
        mark = name[length - 1];
        name[length - 1] = '\0';
    }
    OdKey key;

    if (!od_report_result(source->report, name) &&
        od_setup_key_read(source->setup, name, &key, NULL) &&
        ((key.group->derivation && key.group->derivation->count) ||
         key.record < od_setup_count(source->setup, key.group)))
        return od_field_show(key.field, od_setup_get(source->setup, key));
    const OdCell *cell = find_cell(source->report, name, error);
    return cell ? in_words(cell, mark, source->step->notation) : NULL;
}

/* A note that was never meant for a lesson may have braces too, as in {1, 2, 3}. */
static bool is_placeholder(const char *at) {
    return *at == '{' && g_ascii_isalpha(at[1]) && at[1 + strcspn(at + 1, "{} \n")] == '}';
}

/* Goes on after a fault, and reports the first. */
static bool fill(const Source *source, const char *text, GString *filled, GError **error) {
    bool whole = true;
    for (const char *at = text ? text : ""; *at; at++) {
        if (!is_placeholder(at)) {
            g_string_append_c(filled, *at);
            if (g_str_has_prefix(at, "{{"))
                at++;
            continue;
        }
        const size_t length = strcspn(at + 1, "}");
        g_autofree char *value = value_of(source, at + 1, length, whole ? error : NULL);
        g_string_append(filled, value ? value : "?");
        whole = whole && value;
        at += length + 1;
    }
    return whole;
}

char *od_step_fill(const OdStep *step, const char *text, const OdSetup *setup,
                   const OdReport *report) {
    GString *filled = g_string_new(NULL);
    fill(&(Source){.step = step, .setup = setup, .report = report}, text, filled, NULL);
    return g_string_free(filled, FALSE);
}

static bool check_typed_answer(const char *typed, const OdReport *report, GError **error) {
    const OdSolvedCell *cell = report->cell_count ? &report->cells[report->cell_count - 1] : NULL;
    g_autofree char *quoted = od_excerpt(typed);
    if (!cell || !g_str_equal(cell->name, OD_ANSWER_CELL))
        return od_refuse(error, _("“%s” is too long, or the setup has no cell left for it"),
                         quoted);
    if (cell->mistake)
        return od_refuse(error, "“%s”: %s", quoted, cell->mistake);
    return od_lesson_cell(report, OD_ANSWER_CELL) ||
           od_refuse(error, _("“%s” is not a number"), quoted);
}

static bool check_question(const OdStep *step, const OdReport *report, GError **error) {
    if (!step->answer)
        return true;
    if (!step->question)
        return od_refuse(error, _("it has a value to ask for, but no question"));
    if (od_step_typed_answer(step))
        return check_typed_answer(od_step_typed_answer(step), report, error);
    const OdCell *answer = find_cell(report, step->answer, error);
    if (!answer)
        return false;
    g_autofree char *quoted = od_excerpt(step->answer);
    return od_cell_is_number(answer) || od_refuse(error, _("“%s” is not a number"), quoted);
}

/* Puts the part of the step before the cause. Always false. */
static bool blame(GError **error, const char *part) {
    g_prefix_error(error, "%s: ", part);
    return false;
}

bool od_step_check(const OdEntry *entry, const OdReport *report, GError **error) {
    const OdStep *step = &entry->step;
    const Source source = {.step = step, .setup = entry->setup, .report = report};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();

    if (!od_step_card(step, report)) {
        g_autofree char *quoted = od_excerpt(step->card ? step->card : "");
        return od_refuse(error, _("this setup has no card “%s”"), quoted);
    }
    g_autoptr(GArray) offers = od_step_offers(step, entry->setup, error);
    if (!offers)
        return blame(error, _("the inputs to offer"));
    if (!fill(&source, entry->note, text, error))
        return blame(error, _("the text"));
    if (!fill(&source, step->question, text, error))
        return blame(error, _("the question"));
    if (!check_question(step, report, error))
        return blame(error, step->question && od_step_typed_answer(step) ? _("the typed answer")
                                                                         : _("the question"));
    if (!od_ranges_find(report, step->find, cells, error))
        return blame(error, _("the cells to find"));
    if (!od_ranges_find(report, step->lit, cells, error))
        return blame(error, _("the cells to ring"));
    if (!od_ranges_find(report, step->blank, cells, error))
        return blame(error, _("the cells to leave blank"));
    return true;
}

bool od_lesson_check(const OdDocument *lesson, OdJob *job, GError **error) {
    if (od_document_count(lesson) == 0)
        return od_refuse(error, _("the lesson has no steps"));

    g_auto(GStrv) labels = od_document_labels(lesson);
    for (int i = 0; i < od_document_count(lesson); i++) {
        const OdEntry *entry = od_document_entry(lesson, i);
        g_autoptr(OdReport) report = od_step_report(entry, job, error);
        if (!report || !od_step_check(entry, report, error)) {
            g_autofree char *place = g_strdup_printf(_("step %d, “%s”"), i + 1, labels[i]);
            return blame(error, place);
        }
    }
    return true;
}
