#include "cli/parts.h"

#include "cli/options.h"
#include "frame/request.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "sheets/list.h"

char *od_help(void) {
    GString *out = g_string_new(_("Exact odds for tabletop and role-playing games."));
    g_autofree char *options = od_options_help();
    g_autofree const OdSheet **matched = od_sheets_with_matchups();
    g_autofree char *by = od_sheet_ids(matched, "|");

    g_string_append_printf(out, "\n\n%s\n", _("Usage:"));
    g_string_append_printf(
        out,
        "  oddsheet-cli SHEET [KEY=VALUE]... [OPTION]...\n"
        "  oddsheet-cli open FILE [--setup NAME] [--sheet SHEET] [KEY=VALUE]... [OPTION]...\n"
        "  oddsheet-cli compare FILE [--sheet SHEET] [OPTION]...\n"
        "  oddsheet-cli lesson [NUMBER|FILE] [--answers] [OPTION]...\n"
        "  oddsheet-cli roster FILE [OPTION]...\n"
        "  oddsheet-cli matchups ROSTER [OTHER_ROSTER] [--by %s] [OPTION]...\n",
        by);
    g_string_append_printf(out, "\n%s\n", _("Sheets:"));
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        g_string_append_printf(out, "  %-8s%s\n", (*sheet)->id, _((*sheet)->summary));
    g_string_append_printf(out, "\n%s\n  %-9s%s\n  %-9s%s\n", _("Tables of compare:"),
                           OD_COMPARISON_ID, _("The inputs that differ, and every result"),
                           OD_COMPARISON_CARD_ID, _("The card on screen, for people to read"));
    g_string_append_printf(out, "\n%s\n\n%s\n", options,
                           _("Exit status: 0 for success, 2 for bad input, 1 for anything else."));
    return g_string_free(out, FALSE);
}

static void put_key(GString *out, OdKey key) {
    g_autofree char *name = od_key_text(key);
    g_autofree char *allowed = od_field_allowed(key.field);
    g_string_append_printf(out, "  %-23s %s\n  %-23s %s", name, _(key.field->help), "", allowed);
    if (key.field->initial)
        g_string_append_printf(out, _("; default %s"), key.field->initial);
    g_string_append_c(out, '\n');
}

static bool is_among(const GArray *keys, const OdGroup *group, const OdField *field) {
    for (guint i = 0; i < keys->len; i++)
        if (g_array_index(keys, OdKey, i).field == field &&
            g_str_equal(g_array_index(keys, OdKey, i).group->prefix, group->prefix))
            return true;
    return false;
}

/* Writes the keys that are not yet `said`, and adds them to it. */
static void put_groups(GString *out, const OdGroup *groups, GArray *said) {
    for (const OdGroup *group = groups; group && group->fields; group++) {
        for (OdKey key = {group, -1, group->fields}; key.field->key; key.field++) {
            if (is_among(said, group, key.field))
                continue;
            put_key(out, key);
            g_array_append_val(said, key);
        }
    }
}

static void put_keys(GString *out, const OdSheet *sheet) {
    g_autoptr(OdSetup) blank = od_setup_new(sheet);
    g_autoptr(GArray) said = sheet->inputs.usual ? od_setup_usual_keys(blank, sheet)
                                                 : g_array_new(FALSE, FALSE, sizeof(OdKey));

    g_string_append_printf(out, "\n%s\n", _("Keys:"));
    for (guint i = 0; i < said->len; i++) {
        const OdKey key = g_array_index(said, OdKey, i);
        put_key(out, (OdKey){key.group, -1, key.field});
    }
    if (!sheet->inputs.usual)
        put_groups(out, sheet->inputs.groups, said);
    if (sheet->inputs.derived)
        g_string_append_printf(out, "\n%s\n", _("More keys:"));
    put_groups(out, sheet->inputs.groups, said);
    put_groups(out, sheet->inputs.derived, said);
    for (const OdField *field = od_cell_group.fields; field->key; field++)
        put_key(out, (OdKey){&od_cell_group, -1, field});

    for (const OdGroup *group = sheet->inputs.groups; group; group = od_next_group(group)) {
        if (!group->record_size)
            continue;
        g_string_append_printf(out, "  %s.N: ", group->prefix);
        g_string_append_printf(out, _("N is from 1 to %d; leave it out for 1."), group->max);
        g_string_append_c(out, '\n');
    }
}

static void list_once(GString *list, const char *id, const char *title) {
    g_autofree char *start = g_strdup_printf("\n  %-23s ", id);
    if (!strstr(list->str, start))
        g_string_append_printf(list, "%s%s", start, title);
}

/* The caller frees it. */
static char *block_title(const OdReport *report, const OdBlock *block) {
    if (block->note)
        return g_strdup(_("A note"));
    if (block->chart)
        return g_strdup(block->chart->title);
    /* The id of a trimmed card gives its whole table. */
    if (od_report_table(report, block->id)->view_of)
        return g_strdup_printf(_("%s (as on screen, for people to read)"), block->table->title);
    return g_strdup(block->table->title);
}

/* The KEY=VALUE words of setups that have every result, table and chart between them. */
static GPtrArray *samples_of(const OdSheet *sheet) {
    GPtrArray *samples = g_ptr_array_new();
    g_ptr_array_add(samples, (gpointer) "");
    for (const OdExample *example = sheet->examples; example->title; example++)
        g_ptr_array_add(samples, (gpointer)example->edits);
    for (const char *const *edits = sheet->rare_setups; edits && *edits; edits++)
        g_ptr_array_add(samples, (gpointer)*edits);
    return samples;
}

typedef struct {
    GString *results, *tables, *charts, *cards;
} Outputs;

/* What an example's own cells give is not the sheet's. */
static bool is_of_users_cell(const OdSetup *setup, const char *id) {
    g_autofree char *name = g_strdup(id);
    if (g_str_has_suffix(name, "_bars"))
        *strrchr(name, '_') = '\0';
    const int index = od_setup_cell_of_result(setup, name);
    return index >= 0 && !od_setup_cell(setup, index).is_built_in;
}

static void list_outputs(const Outputs *outputs, const OdSetup *setup, int rolls) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    request->rolls.count = rolls;
    g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);

    for (guint i = 0; i < report->results->len; i++)
        if (!is_of_users_cell(setup, od_report_result_at(report, i)->key))
            list_once(outputs->results, od_report_result_at(report, i)->key,
                      od_report_result_at(report, i)->label);
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (is_of_users_cell(setup, block->id))
            continue;
        g_autofree char *title = block_title(report, block);
        if (block->table)
            list_once(outputs->tables, block->id, title);
        if (block->chart)
            list_once(outputs->charts, block->id, title);
        if (block->place != OD_PLACE_NONE)
            list_once(outputs->cards, block->id, title);
    }
}

static void put_outputs(GString *out, const OdSheet *sheet) {
    g_autoptr(GString) results = g_string_new(_("Results:"));
    g_autoptr(GString) tables = g_string_new(_("Tables:"));
    g_autoptr(GString) charts = g_string_new(_("Charts:"));
    g_autoptr(GString) cards = g_string_new(_("Cards:"));
    const Outputs outputs = {
        .results = results, .tables = tables, .charts = charts, .cards = cards};
    g_autoptr(GPtrArray) samples = samples_of(sheet);

    for (guint i = 0; i < samples->len; i++) {
        g_autoptr(OdSetup) setup = od_setup_new(sheet);
        od_setup_apply(setup, samples->pdata[i]);
        /* A run of rolls leaves a sheet's slow part out. */
        if (sheet->add_slow_part || !sheet->rolling.roll)
            list_outputs(&outputs, setup, 0);
        if (sheet->rolling.roll)
            list_outputs(&outputs, setup, 1);
    }
    g_string_append_printf(out, "\n%s\n\n%s\n\n%s\n\n%s\n", results->str, tables->str, charts->str,
                           cards->str);
}

char *od_help_sheet(const OdSheet *sheet) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "%s\n\n%s\n  oddsheet-cli %s [KEY=VALUE]... [OPTION]...\n",
                           _(sheet->summary), _("Usage:"), sheet->id);
    put_keys(out, sheet);
    put_outputs(out, sheet);
    g_string_append_printf(out, "\n%s\n  oddsheet-cli %s %s\n", _("Example:"), sheet->id,
                           sheet->examples[0].edits);
    return g_string_free(out, FALSE);
}
