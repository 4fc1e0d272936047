#include "frame/cells/cells.h"

#include "formula/notation.h"
#include "frame/cells/outside.h"
#include "frame/sheet/setup-cells.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* In letters, of a formula. */
enum { LONGEST_IN_TITLE = 32 };

/* Each cell with any mistake of its name. */
static OdSolvedCell *named_cells(OdArena *arena, const OdSetup *setup) {
    OdSolvedCell *cells = od_arena_array(arena, OdSolvedCell, od_setup_cell_count(setup));
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        g_autoptr(GError) error = NULL;
        cells[i] = (OdSolvedCell){.name = cell.name, .formula = cell.formula};
        if (cell.is_built_in || od_setup_check_cell_name(setup, i, cell.name, &error))
            continue;
        cells[i].mistake = od_printf(arena, "%s", error->message);
        cells[i].is_misnamed = true;
    }
    return cells;
}

static void blame(OdSolvedCell *cell, const OdFormulaMistake *mistake) {
    cell->mistake = mistake->message;
    cell->start = mistake->place.start;
    cell->end = mistake->place.end;
    cell->culprit = mistake->culprit;
}

const OdSolvedCell *od_cells_read(OdArena *arena, const OdSetup *setup) {
    OdSolvedCell *cells = named_cells(arena, setup);
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        if (cells[i].mistake || !*cells[i].formula)
            continue;
        const OdFormulaMistake *mistake =
            od_formula_check(arena, cells[i].formula, od_setup_cell(setup, i).use);
        if (mistake)
            blame(&cells[i], mistake);
    }
    return cells;
}

static OdSolvedKind kind_of(const OdQuantity *quantity) {
    static const OdSolvedKind kinds[] = {
        [OD_QUANTITY_MISTAKE] = OD_SOLVED_NOTHING, [OD_QUANTITY_NUMBER] = OD_SOLVED_NUMBER,
        [OD_QUANTITY_YES_NO] = OD_SOLVED_CHANCE,   [OD_QUANTITY_RANDOM_NUMBER] = OD_SOLVED_RANDOM,
        [OD_QUANTITY_WORD] = OD_SOLVED_WORD,       [OD_QUANTITY_LIST] = OD_SOLVED_LIST,
        [OD_QUANTITY_HAND] = OD_SOLVED_LIST,
    };
    return kinds[quantity->kind];
}

static OdRandomValue *random_value_of(OdArena *arena, const OdSolvedCell *cell,
                                      const OdQuantity *quantity) {
    OdRandomValue *value = od_random_value(arena, cell->name, quantity->odds, OD_CELL_ROLE);
    if (g_utf8_strlen(cell->formula, -1) <= LONGEST_IN_TITLE)
        value->title =
            od_printf(arena, "%s = %s", cell->name, od_formula_printed(arena, cell->formula));
    return value;
}

/* Whether the name stands first in the brackets of nth(). */
static bool is_picked_from(const char *formula, const OdFormulaName *name) {
    g_autofree char *before = g_ascii_strdown(formula, name->place.start);
    const char *after = formula + name->place.end;
    return g_str_has_suffix(g_strchomp(before), "nth(") && after[strspn(after, " ")] == ',';
}

static void mark_never_added(OdCells *cells) {
    bool *is_added = od_arena_array(cells->arena, bool, cells->count);

    for (int i = 0; i < cells->count; i++) {
        const char *formula = cells->solved[i].formula;
        int count = 0;
        const OdFormulaName *names = od_formula_names(cells->arena, formula, &count);
        for (const OdFormulaName *name = names; name < names + count; name++) {
            const int named = name->tab ? -1 : od_setup_cell_of_result(cells->setup, name->name);
            if (named < 0 || !cells->random[named])
                continue;
            is_added[named] = is_added[named] || !is_picked_from(formula, name);
            cells->solved[named].is_never_added = !is_added[named];
        }
    }
}

OdCells *od_cells_solve(OdArena *arena, const OdSetup *setup, const OdReport *known, OdJob *job) {
    const int count = od_setup_cell_count(setup);
    OdCells *cells = od_arena_array(arena, OdCells, 1);
    bool *wanted = od_arena_array(arena, bool, count);

    *cells = (OdCells){.arena = arena,
                       .setup = setup,
                       .count = count,
                       .quantity = od_arena_array(arena, const OdQuantity *, count),
                       .solved = named_cells(arena, setup),
                       .random = od_arena_array(arena, OdRandomValue *, count),
                       .outside = od_outside_new(arena, setup, known, job)};
    for (int i = 0; i < count; i++)
        wanted[i] = !cells->solved[i].mistake;
    cells->formulas = od_outside_solve(cells->outside, wanted);
    if (!cells->formulas || od_job_cancelled(job))
        return NULL;

    for (int i = 0, next = 0; i < count; i++) {
        OdSolvedCell *solved = &cells->solved[i];
        const OdQuantity *quantity = wanted[i] ? od_formulas_cell(cells->formulas, next++) : NULL;
        if (!quantity || !*solved->formula)
            continue;
        if (quantity->mistake) {
            blame(solved, quantity->mistake);
            continue;
        }
        cells->quantity[i] = quantity;
        solved->kind = kind_of(quantity);
        solved->reading = od_formulas_words(cells->formulas, quantity);
        if (i >= count - setup->cells &&
            (solved->kind == OD_SOLVED_RANDOM || solved->kind == OD_SOLVED_WORD))
            cells->random[i] = random_value_of(arena, solved, quantity);
    }
    mark_never_added(cells);
    return cells;
}

const char *od_cell_mistake_words(OdArena *arena, const OdSolvedCell *cell) {
    const char *quoted = od_keep(arena, od_excerpt(cell->formula));
    if (cell->is_misnamed)
        return od_printf(arena, _("the cell with “%s”: %s"), quoted, cell->mistake);
    const char *place = cell->formula[cell->start]
                            ? od_printf(arena, _("at character %d of “%s”: "),
                                        (int)g_utf8_strlen(cell->formula, cell->start) + 1, quoted)
                            : od_printf(arena, _("at the end of “%s”: "), quoted);
    return od_printf(arena, "%s: %s%s", cell->name, place, cell->mistake);
}

const char *od_formula_printed(OdArena *arena, const char *formula) {
    static const char *const signs[][2] = {{">=", "≥"}, {"<=", "≤"}, {"!=", "≠"}, {"-", "−"}};
    GString *text = g_string_new(formula + strspn(formula, "= "));
    /* A tab's name or a quoted word is spelt as it is. */
    for (size_t i = 0; i < G_N_ELEMENTS(signs) && !strpbrk(formula, "'\""); i++)
        g_string_replace(text, signs[i][0], signs[i][1], 0);
    return od_keep(arena, g_string_free(text, FALSE));
}
