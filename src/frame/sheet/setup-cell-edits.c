/* The part of setup-cells.h that adds, removes and names cells. */
#include "frame/sheet/setup-cells.h"

#include "frame/sheet/key.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/text.h"

static bool sheet_has_name(const OdSheet *sheet, const char *name) {
    /* The tables that any report can have. */
    static const char *const tables[] = {"cells",         "cell_rolls", "class_tallies", "inputs",
                                         "results",       "sweep",      "last_roll",     "tallies",
                                         "value_tallies", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (const OdFormula *result = sheet->inputs.formula_results; result && result->name; result++)
        if (g_str_equal(result->name, lower))
            return true;
    return g_strv_contains(tables, lower) || od_key_find(sheet, "", false, lower).group ||
           od_question_with_result(sheet, lower);
}

bool od_setup_check_cell_name(const OdSetup *setup, int index, const char *name, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const char *problem = od_formula_name_problem(scratch, name);
    if (problem)
        return od_refuse(error, "%s", problem);
    const int holder = od_setup_cell_of_result(setup, name);
    if (holder >= 0 && holder != index)
        return od_refuse(error, _("Another cell has taken the name “%s”."), name);
    return !sheet_has_name(setup->sheet, name) ||
           od_refuse(error, _("The sheet has taken the name “%s”."), name);
}

char *od_setup_free_cell_name(const OdSetup *setup, const char *stem) {
    char *name = g_strdup(stem);
    for (int number = 2; number <= 2 * OD_MAX_CELLS; number++) {
        if (od_setup_check_cell_name(setup, -1, name, NULL))
            break;
        g_free(name);
        name = g_strdup_printf("%s%d", stem, number);
    }
    return name;
}

static bool read_name(OdArena *arena, const OdSetup *setup, int index, const char *text,
                      OdValue *name, GError **error) {
    return od_field_read(arena, od_cell_key(0, "name").field, text, OD_MARK_UNKNOWN, name, error) &&
           od_setup_check_cell_name(setup, index, name->text, error);
}

bool od_setup_add_cell(OdSetup *setup, const char *name, const char *formula, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int record = setup->cells;
    OdValue read[2];
    if (record == OD_MAX_CELLS)
        return od_refuse(error, _("A setup has at most %d cells."), OD_MAX_CELLS);
    if (!read_name(scratch, setup, -1, name, &read[0], error) ||
        !od_field_read(scratch, od_cell_key(0, "formula").field, formula, OD_MARK_UNKNOWN, &read[1],
                       error))
        return false;
    od_setup_put(setup, od_cell_key(record, "name"), read[0]);
    od_setup_put(setup, od_cell_key(record, "formula"), read[1]);
    return true;
}

void od_setup_remove_cell(OdSetup *setup, int index) {
    od_setup_remove(setup, &od_cell_group, od_setup_cell(setup, index).key.record);
}

bool od_setup_rename_cell(OdSetup *setup, int index, const char *name, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdValue read;
    if (!read_name(scratch, setup, index, name, &read, error))
        return false;

    const char *old = od_setup_cell(setup, index).name;
    /* A name that was not rightly the cell's own goes on meaning what it did. */
    const bool was_its_own = od_setup_check_cell_name(setup, index, old, NULL);
    for (int i = 0; was_its_own && i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        od_setup_put(
            setup, cell.key,
            (OdValue){.text = od_formula_rename(scratch, cell.formula, NULL, old, read.text)});
    }
    od_setup_put(setup, od_cell_key(od_setup_cell(setup, index).key.record, "name"), read);
    return true;
}
