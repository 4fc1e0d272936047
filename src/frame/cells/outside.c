#include "frame/cells/outside.h"

#include "frame/cells/names.h"
#include "frame/sheet/key.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup-tabs.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* A cell of one tab that names a cell of another is one level. */
enum { MOST_LEVELS = 20 };

typedef struct {
    const char *title; /* "'Sword'!gain", for a circle's message */
    bool under_way;
    bool found, is_chance;
    OdNumber number;
    const char *why; /* it was not found; may be NULL */
} Answer;

struct OdOutsideNames {
    OdArena *arena;
    const OdSetup *setup;
    const OdReport *known;
    OdJob *job;
    GHashTable *answers; /* by key_of() */
    GHashTable *reports; /* the latest of each question about `setup` itself */
    GPtrArray *path;     /* the answers that are under way */
};

/* The setup whose formulas are being solved. */
typedef struct {
    OdOutsideNames *names;
    const OdSetup *setup;
} Scope;

OdOutsideNames *od_outside_new(OdArena *arena, const OdSetup *setup, const OdReport *known,
                               OdJob *job) {
    OdOutsideNames *names = od_arena_array(arena, OdOutsideNames, 1);
    *names = (OdOutsideNames){.arena = arena,
                              .setup = setup,
                              .known = known,
                              .job = job,
                              .answers = od_arena_map(arena, g_str_hash, g_str_equal),
                              .reports = od_arena_map(arena, NULL, NULL),
                              .path = od_arena_pointers(arena)};
    return names;
}

static void take_result(Answer *answer, const OdReport *report, const char *name) {
    const OdResult *result = report ? od_report_result(report, name) : NULL;
    if (!result || !od_cell_is_number(result->cell))
        return;
    answer->found = true;
    answer->number = result->cell->number;
    answer->is_chance = od_cell_is_chance(result->cell);
}

static void ask_question(OdOutsideNames *names, const OdSetup *setup, const OdSheet *question,
                         const char *name, Answer *answer) {
    const bool is_own = setup == names->setup;
    if (is_own)
        take_result(answer, g_hash_table_lookup(names->reports, question), name);
    if (answer->found)
        return;

    g_autoptr(OdSetup) asked = od_setup_as(setup, question);
    g_autoptr(GError) error = NULL;
    if (!od_setup_check(asked, &error)) {
        answer->why = od_printf(names->arena, _("%s has no answer: %s."), od_sheet_title(question),
                                error->message);
    } else if (is_own) {
        OdReport *report =
            od_arena_keep(names->arena, od_setup_ask(setup, question, name, names->job),
                          (GDestroyNotify)od_report_unref);
        g_hash_table_insert(names->reports, (gpointer)question, report);
        take_result(answer, report, name);
    } else {
        take_result(answer, od_tabs_results(names->setup->tabs, setup, question, names->job), name);
    }
}

/* Where several questions have a result, another tab gives that of the question in view. */
static const OdSheet *first_question(const OdOutsideNames *names, const OdSetup *setup) {
    if (od_sheets_share_setups(setup->sheet, names->setup->sheet))
        return names->setup->sheet;
    return od_first_question(setup->sheet);
}

static void ask_sheet(OdOutsideNames *names, const OdSetup *setup, const char *name,
                      Answer *answer) {
    const OdSheet *first = first_question(names, setup);
    const OdReport *known = setup == names->setup ? names->known : NULL;
    OdKey key;

    take_result(answer, known, name);
    if (answer->found)
        return;
    if (od_question_with_result(first, name)) {
        ask_question(names, setup, od_question_with_result(first, name), name, answer);
    } else if (od_setup_named_input(setup, name, &key)) {
        answer->found = true;
        answer->number =
            od_exactly(od_field_number(names->arena, key.field, od_setup_counted(setup, key)));
    } else if (!known && !first->inputs.cell_keys) {
        /* Some results are not among those of the defaults. */
        ask_question(names, setup, first, name, answer);
    }
}

static bool find(void *data, const char *tab, const char *name, OdNumber *number, const char **why);

static void list(void *data, GPtrArray *texts) {
    const Scope *scope = data;
    const OdReport *known = scope->setup == scope->names->setup ? scope->names->known : NULL;
    const GArray *offered = od_setup_names(scope->names->arena, scope->setup, known);

    for (guint i = 0; i < offered->len; i++)
        g_ptr_array_add(texts, (gpointer)g_array_index(offered, OdOfferedName, i).text);
}

static bool is_named(OdArena *arena, const char *formula, const char *name) {
    if (strlen(formula) < strlen(name))
        return false;
    int count = 0;
    const OdFormulaName *names = od_formula_names(arena, formula, &count);
    for (int i = 0; i < count; i++)
        if (!names[i].tab && g_str_equal(names[i].name, name))
            return true;
    return false;
}

/* `asked` is a name that the caller will ask for, or NULL. */
static OdFormulas *solve(OdOutsideNames *names, const OdSetup *setup, const bool *wanted,
                         const char *asked) {
    OdArena *arena = names->arena;
    GArray *cells = od_arena_list(arena, OdFormula);
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        const OdFormula formula = {.name = cell.name, .text = cell.formula, .use = cell.use};
        if (wanted[i])
            g_array_append_val(cells, formula);
    }
    const guint own = cells->len;
    for (const OdFormula *result = setup->sheet->inputs.formula_results; result && result->name;
         result++) {
        bool is_used = g_strcmp0(asked, result->name) == 0;
        for (guint i = 0; i < own && !is_used; i++)
            is_used = is_named(arena, g_array_index(cells, OdFormula, i).text, result->name);
        if (is_used)
            g_array_append_vals(cells, result, 1);
    }

    Scope *scope = od_arena_array(arena, Scope, 1);
    OdOutside *outside = od_arena_array(arena, OdOutside, 1);
    *scope = (Scope){.names = names, .setup = setup};
    *outside = (OdOutside){.find = find, .data = scope, .list = list};
    return od_formulas_solve(arena, (const OdFormula *)(void *)cells->data, (int)cells->len,
                             outside, names->job);
}

OdFormulas *od_outside_solve(OdOutsideNames *names, const bool *wanted) {
    return solve(names, names->setup, wanted, NULL);
}

static const OdFormula *formula_result(const OdSetup *setup, const char *name) {
    for (const OdFormula *result = setup->sheet->inputs.formula_results; result && result->name;
         result++)
        if (g_str_equal(result->name, name))
            return result;
    return NULL;
}

/* Marks the cells that a formula rests on. Two tabs can then use each other's cells. */
static void want(OdArena *arena, const OdSetup *setup, const char *formula, bool *wanted) {
    int count = 0;
    const OdFormulaName *names = od_formula_names(arena, formula, &count);
    for (const OdFormulaName *name = names; name < names + count; name++) {
        const int index = name->tab ? -1 : od_setup_cell_of_result(setup, name->name);
        const OdFormula *result = name->tab ? NULL : formula_result(setup, name->name);
        if (result)
            want(arena, setup, result->text, wanted);
        if (index >= 0 && !wanted[index]) {
            wanted[index] = true;
            want(arena, setup, od_setup_cell(setup, index).formula, wanted);
        }
    }
}

static void ask_cell(OdOutsideNames *names, const OdSetup *setup, const char *name,
                     Answer *answer) {
    OdArena *arena = names->arena;
    bool *wanted = od_arena_array(arena, bool, od_setup_cell_count(setup));
    want(arena, setup, name, wanted);
    OdFormulas *formulas = solve(names, setup, wanted, name);
    if (!formulas)
        return;
    const OdQuantity *cell = od_formulas_find(formulas, name);
    const OdQuantity *quantity = cell ? cell : od_formulas_ask(formulas, name, OD_USE_CELL);

    answer->found = quantity->kind == OD_QUANTITY_NUMBER || quantity->kind == OD_QUANTITY_YES_NO;
    answer->number = quantity->number;
    answer->is_chance = quantity->kind == OD_QUANTITY_YES_NO || formula_result(setup, name);
    if (quantity->mistake)
        answer->why = od_printf(arena, "%s: %s", answer->title, quantity->mistake->message);
    else if (!answer->found)
        answer->why = od_printf(
            arena, _("%s is random or no number. Another tab can only lend a fixed number."),
            answer->title);
}

static const char *circle_words(const OdOutsideNames *names, const Answer *again) {
    guint start = 0;
    const char *titles = "";
    g_ptr_array_find(names->path, again, &start);
    for (guint i = start; i < names->path->len; i++)
        titles = od_printf(names->arena, "%s%s → ", titles,
                           ((const Answer *)names->path->pdata[i])->title);
    return od_printf(names->arena, _("These cells go round in a circle: %s%s."), titles,
                     again->title);
}

static const char *key_of(OdArena *arena, const OdSetup *setup, const char *name) {
    return od_printf(arena, "%p %s", (const void *)setup, name);
}

static const Answer *answer_of(OdOutsideNames *names, const OdSetup *setup, const char *tab,
                               const char *name) {
    OdArena *arena = names->arena;
    const char *key = key_of(arena, setup, name);
    Answer *answer = g_hash_table_lookup(names->answers, key);
    if (answer && answer->under_way)
        answer->why = circle_words(names, answer);
    if (answer)
        return answer;

    answer = od_arena_array(arena, Answer, 1);
    answer->title = tab ? od_formula_reference(arena, tab, name) : name;
    answer->under_way = true;
    g_hash_table_insert(names->answers, (gpointer)key, answer);
    g_ptr_array_add(names->path, answer);
    if (names->path->len > MOST_LEVELS)
        answer->why = od_printf(
            arena, _("A chain of cells goes from tab to tab more than %d times."), MOST_LEVELS);
    else if (tab && (od_setup_cell_of_result(setup, name) >= 0 || formula_result(setup, name)))
        ask_cell(names, setup, name, answer);
    else
        ask_sheet(names, setup, name, answer);
    g_ptr_array_remove_index(names->path, names->path->len - 1);
    answer->under_way = false;
    return answer;
}

/* Another tab's own dice are rolled there, so its inputs and results are all that is found. */
static bool find(void *data, const char *tab, const char *name, OdNumber *number,
                 const char **why) {
    const Scope *scope = data;
    OdOutsideNames *names = scope->names;
    const OdSetup *setup = tab ? od_setup_tab(names->setup, tab) : scope->setup;
    if (!setup) {
        *why = od_printf(names->arena, _("There is no tab “%s”."),
                         od_keep(names->arena, od_excerpt(tab)));
        return false;
    }
    const Answer *answer = answer_of(names, setup, tab, name);
    *number = answer->number;
    if (answer->why)
        *why = answer->why;
    else if (!answer->found && tab)
        *why = od_printf(names->arena, _("The tab “%s” has no number “%s”."), tab, name);
    return answer->found;
}

bool od_outside_is_chance(const OdOutsideNames *names, const OdFormulaName *name) {
    const OdSetup *setup = name->tab ? od_setup_tab(names->setup, name->tab) : names->setup;
    if (!setup)
        return false;
    const Answer *answer =
        g_hash_table_lookup(names->answers, key_of(names->arena, setup, name->name));
    return answer ? answer->is_chance : formula_result(setup, name->name) != NULL;
}
