#include "frame/cells/names.h"

#include "frame/sheet/key.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"
#include "report/text.h"

static GArray *names_new(OdArena *arena) {
    return od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdOfferedName)),
                         (GDestroyNotify)g_array_unref);
}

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
    if (key.record == 0 && key.group->record_size && key.group->min > 0)
        key.record = 0;
    return od_keep(arena, od_key_text(key));
}

const GArray *od_setup_names(OdArena *arena, const OdSetup *setup, const OdReport *report) {
    GArray *names = names_new(arena);
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        offer(arena, names, OD_NAME_CELL, od_setup_cell(setup, i).name,
              od_setup_cell(setup, i).formula);
    for (guint i = 0; report && i < report->results->len; i++)
        offer(arena, names, OD_NAME_RESULT, od_report_result_at(report, i)->key,
              od_report_result_at(report, i)->label);
    return names;
}

const GArray *od_tab_names(OdArena *arena, const OdDocument *document, guint id) {
    GArray *names = names_new(arena);
    g_auto(GStrv) labels = od_document_labels(document);
    for (int i = 0; labels[i]; i++)
        if (od_document_entry(document, i)->id != id)
            offer(arena, names, OD_NAME_TAB, od_printf(arena, "'%s'!", labels[i]), labels[i]);
    return names;
}

const char *od_result_name(const OdReport *report, const OdCell *cell) {
    for (guint i = 0; i < report->results->len; i++)
        if (od_report_result_at(report, i)->cell == cell)
            return od_report_result_at(report, i)->key;
    return NULL;
}

OdNamed od_formula_named(OdArena *arena, const char *formula, const OdSetup *setup,
                         const OdReport *report) {
    return (OdNamed){.results =
                         od_arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref),
                     .inputs = ""};
}
