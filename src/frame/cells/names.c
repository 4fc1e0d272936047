#include "frame/cells/names.h"

#include "formula/notation.h"
#include "frame/sheet/key.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"
#include "report/text.h"

static void offer(OdArena *arena, GArray *names, OdNameKind kind, const char *text,
                  const char *label) {
    const OdOfferedName name = {.kind = kind,
                                .text = od_keep(arena, g_strdup(text)),
                                .label = od_keep(arena, g_strdup(label ? label : ""))};
    g_array_append_val(names, name);
}

const char *od_input_name(OdArena *arena, const OdSetup *setup, OdKey key) {
    if (!od_field_is_number(key.field))
        return NULL;
    /* The first of a side's models goes without its number. */
    OdGroup group = *key.group;
    group.first_is_unnumbered = group.min > 0;
    key.group = &group;
    return od_keep(arena, od_key_text(key));
}

bool od_setup_named_input(const OdSetup *setup, const char *name, OdKey *key) {
    for (int i = 0; od_sheet_question(setup->sheet, i); i++)
        if (od_key_read(od_sheet_question(setup->sheet, i), name, key, NULL))
            return od_field_is_number(key->field) && od_setup_key_matters(setup, *key);
    return false;
}

static void offer_results(OdArena *arena, GArray *names, GHashTable *seen, const OdReport *report) {
    for (guint i = 0; report && i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        if (od_cell_is_number(result->cell) && !g_str_has_prefix(result->key, "rolled_") &&
            g_hash_table_add(seen, (gpointer)result->key))
            offer(arena, names, OD_NAME_RESULT, result->key, result->label);
    }
}

static void offer_inputs(OdArena *arena, GArray *names, GHashTable *seen, const OdSetup *setup) {
    g_autoptr(GArray) keys = od_setup_offered_keys(setup);
    g_autoptr(GArray) stored = od_setup_keys(setup);
    g_array_append_vals(keys, stored->data, stored->len);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        const char *name = key.field->is_view ? NULL : od_input_name(arena, setup, key);
        if (name && g_hash_table_add(seen, (gpointer)name))
            offer(arena, names, OD_NAME_INPUT, name,
                  od_keep(arena, od_setup_key_label(setup, key)));
    }
}

const GArray *od_setup_names(OdArena *arena, const OdSetup *setup, const OdReport *report) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *names = od_arena_list(arena, OdOfferedName);
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        if (*cell.name && g_hash_table_add(seen, (gpointer)cell.name))
            offer(arena, names, OD_NAME_CELL, cell.name, cell.formula);
    }
    offer_results(arena, names, seen, report);
    for (int i = 0; od_sheet_question(setup->sheet, i); i++)
        offer_results(arena, names, seen, od_sheet_sample(od_sheet_question(setup->sheet, i)));
    offer_inputs(arena, names, seen, setup);
    return names;
}

const char *od_result_name(const OdReport *report, const OdCell *cell) {
    for (guint i = 0; i < report->results->len; i++)
        if (od_report_result_at(report, i)->cell == cell)
            return od_report_result_at(report, i)->key;
    return NULL;
}

static const OdCell *shown_as(const OdSetup *setup, const OdReport *report, const char *name) {
    if (!report)
        return NULL;
    const int index = od_setup_find_cell(setup, name);
    if (index >= 0)
        return index < report->cell_count ? report->cells[index].value : NULL;
    const OdResult *result = od_report_result(report, name);
    return result ? result->cell : NULL;
}

OdNamed od_formula_named(OdArena *arena, const char *formula, const OdSetup *setup,
                         const OdReport *report) {
    OdNamed named = {.results = od_arena_pointers(arena), .inputs = ""};
    int count = 0;
    const OdFormulaName *names = od_formula_names(arena, formula, &count);

    for (const OdFormulaName *name = names; name < names + count; name++) {
        if (name->tab)
            continue;
        const OdCell *cell = shown_as(setup, report, name->name);
        const int index = od_setup_find_cell(setup, name->name);
        OdKey key = index >= 0 ? od_setup_cell(setup, index).key : (OdKey){0};
        if (cell && !g_ptr_array_find(named.results, cell, NULL))
            g_ptr_array_add(named.results, (gpointer)cell);
        if (index >= 0 || (!cell && od_setup_named_input(setup, name->name, &key)))
            named.inputs = od_printf(arena, "%s%s%s", named.inputs, *named.inputs ? " " : "",
                                     od_keep(arena, od_key_text(key)));
    }
    return named;
}
