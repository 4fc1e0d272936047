#include "frame/cells/cells.h"

#include "formula/read/scanner.h"
#include "frame/cells/distribution.h"
#include "frame/cells/names.h"
#include "frame/cells/outside.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* An amount shows about this many digits, and has at least the usual decimals. */
enum { DIGITS = 4, MOST_PLACES = 9 };

static int first_own(const OdCells *cells) {
    return cells->count - cells->setup->cells;
}

static OdUnit unit_of(const OdCells *cells, int index);

static bool names_a_chance(const OdCells *cells, const OdFormulaName *name) {
    const int index = name->tab ? -1 : od_setup_find_cell(cells->setup, name->name);
    if (index < 0 || !cells->quantity[index])
        return od_outside_is_chance(cells->outside, name);
    const OdCell *value = cells->solved[index].value;
    return value ? od_cell_is_chance(value) : unit_of(cells, index) != OD_UNIT_AMOUNT;
}

/* Whether it only multiplies, adds and takes away chances and 1, and raises them to powers. */
static bool is_made_of_chances(const OdCells *cells, const char *formula) {
    int count = 0, next = 0;
    const OdFormulaName *names = od_formula_names(cells->arena, formula, &count);
    bool any = false, in_power = false;

    for (OdLexeme at = od_scan_first(formula); at.kind != OD_LEXEME_END;
         at = od_scan_next(formula, at)) {
        if (next < count && at.place.start == names[next].place.start) {
            if (!in_power && !names_a_chance(cells, &names[next]))
                return false;
            any = any || !in_power;
            next++;
        } else if (at.kind < OD_LEXEME_START && strchr("+-*()^", (int)at.kind)) {
            in_power = at.kind == OD_LEXEME_POWER;
        } else if (!in_power && !g_str_equal(od_span_text(cells->arena, formula, at.place), "1")) {
            return false;
        }
    }
    return any;
}

/* As in a spreadsheet, a number takes its format from what it is made of. */
static OdUnit unit_of(const OdCells *cells, int index) {
    const OdQuantity *quantity = cells->quantity[index];
    const char *formula = quantity->text;
    const char *start = formula + strspn(formula, "= ");
    const double value = quantity->number.value;

    if (quantity->kind == OD_QUANTITY_YES_NO)
        return OD_UNIT_CHANCE;
    if (quantity->kind != OD_QUANTITY_NUMBER || fabs(value) > 1)
        return OD_UNIT_AMOUNT;
    const bool is_percent = start[strspn(start, "0123456789. ")] == '%' && !strchr(start, '*');
    const bool is_asked =
        g_ascii_strncasecmp(start, "p(", 2) == 0 && g_str_has_suffix(formula, ")");
    if (!is_percent && !is_asked && !is_made_of_chances(cells, formula))
        return OD_UNIT_AMOUNT;
    const bool sets_tabs_apart = strstr(formula, "'!") && strchr(strrchr(formula, '!'), '-');
    return value < 0 || sets_tabs_apart ? OD_UNIT_CHANCE_GAIN : OD_UNIT_CHANCE;
}

static OdCell *value_of(const OdCells *cells, int index) {
    OdArena *arena = cells->arena;
    const OdQuantity *quantity = cells->quantity[index];
    OdCell *cell = od_cell_new(arena, unit_of(cells, index), quantity->number);
    const double size = fabs(cell->number.value);
    const bool is_plain = cells->setup->cell[index - first_own(cells)].number != NULL;

    if (!od_cell_is_chance(cell) && size < 1e6 && (is_plain || size == floor(size)))
        cell->places = OD_NATURAL_PLACES;
    else if (!od_cell_is_chance(cell))
        cell->places = size == floor(size)
                           ? 0
                           : (int)CLAMP(DIGITS - 1 - floor(log10(size)), cell->places, MOST_PLACES);

    const char *formula = od_formula_printed(arena, quantity->text);
    const char *working = od_formula_printed(arena, od_formulas_working(cells->formulas, quantity));
    if (quantity->kind == OD_QUANTITY_YES_NO)
        cell->formula = od_printf(arena, "P(%s)", formula);
    else if (!g_str_equal(formula, working))
        cell->formula = od_printf(arena, "%s = %s", formula, working);
    else
        cell->formula = formula;
    return od_cell_tint(cell, OD_CELL_ROLE, 0);
}

static void add_precedents(OdCell *value, const OdSolvedCell *solved, const OdSetup *setup,
                           OdReport *report) {
    const OdNamed named = od_formula_named(report->arena, solved->formula, setup, report);
    for (guint i = 0; i < named.results->len; i++)
        od_cell_depend(report->arena, value, named.results->pdata[i]);
    value->inputs = named.inputs;
}

void od_cells_add_results(OdCells *cells, OdReport *report) {
    OdCell **values = od_arena_array(cells->arena, OdCell *, cells->count);

    for (int i = first_own(cells); i < cells->count; i++) {
        OdSolvedCell *solved = &cells->solved[i];
        if (solved->kind == OD_SOLVED_NUMBER || solved->kind == OD_SOLVED_CHANCE) {
            values[i] =
                od_report_add_result(report, solved->name, solved->name, value_of(cells, i));
        } else if (cells->random[i]) {
            od_random_value_add_results(cells->random[i], report);
            values[i] = cells->random[i]->mean;
        }
        solved->value = values[i];
    }
    report->cells = cells->solved;
    report->cell_count = cells->count;
    for (int i = first_own(cells); i < cells->count; i++)
        if (values[i])
            add_precedents(values[i], &cells->solved[i], cells->setup, report);
}

static void add_list(const OdCells *cells, OdReport *report) {
    OdArena *arena = cells->arena;
    OdTable *table = od_table_new(arena, OD_CELLS_ID, _("My cells"));
    od_table_add_column(table, "name", _("Name"));
    od_table_add_column(table, "formula", _("Formula"))->is_prose = true;
    od_table_add_column(table, "value", _("Value"));

    for (int i = first_own(cells); i < cells->count; i++) {
        const OdSolvedCell *solved = &cells->solved[i];
        od_table_add(table, od_cell_heading(arena, solved->name));
        od_table_add(table, od_cell_text(arena, solved->formula));
        od_table_add(table, solved->value ? (OdCell *)solved->value : od_cell_text(arena, ""));
        if (solved->kind == OD_SOLVED_RANDOM)
            table->caption = _("The value of a random number is its mean.");
    }
    od_report_add_table(report, OD_PLACE_FORM, table);
}

static void add_distribution(OdCells *cells, int index, OdReport *report) {
    OdSolvedCell *solved = &cells->solved[index];
    if (!od_report_table(report, solved->name)) {
        od_random_value_add_cards(cells->random[index], report);
        return;
    }
    solved->mistake =
        od_printf(cells->arena, _("A table of this sheet has taken the name “%s”."), solved->name);
    solved->is_misnamed = true;
}

void od_cells_add_cards(OdCells *cells, OdReport *report) {
    if (cells->setup->cells > 0)
        add_list(cells, report);
    for (int i = first_own(cells); i < cells->count; i++)
        if (cells->random[i] && !cells->solved[i].is_never_added)
            add_distribution(cells, i, report);
    for (int i = 0; i < cells->count; i++) {
        if (!cells->solved[i].mistake)
            continue;
        const OdBlock block = {.id = od_printf(cells->arena, "mistake_%d", i + 1),
                               .place = OD_PLACE_FORM,
                               .note = od_cell_mistake_words(cells->arena, &cells->solved[i]),
                               .warning = true};
        g_array_append_val(report->blocks, block);
    }
}

void od_cells_add(const OdSetup *setup, OdReport *report, OdJob *job) {
    OdCells *cells = od_cells_solve(report->arena, setup, report, job);
    if (!cells)
        return;
    od_cells_add_results(cells, report);
    od_cells_add_cards(cells, report);
}

void od_setup_evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const OdSheet *sheet = setup->sheet;
    if (sheet->inputs.cell_keys || od_setup_cell_of_result(setup, key) < 0 ||
        od_question_with_result(sheet, key)) {
        sheet->what_if.evaluate(setup, key, report, job);
        return;
    }
    OdCells *cells = od_cells_solve(report->arena, setup, NULL, job);
    if (cells)
        od_cells_add_results(cells, report);
}
