#include "cli/parts.h"

#include "cli/options.h"
#include "frame/request.h"
#include "report/text.h"
#include "sheets/list.h"

char *od_help(void) {
    GString *out = g_string_new(_("Exact odds for tabletop and role-playing games."));
    g_autofree char *options = od_options_help();
    g_autofree const OdSheet **matched = od_sheets_with_matchups();
    g_autofree char *by = od_sheet_ids(matched, "|");

    g_string_append_printf(out, "\n\n%s\n", _("Usage:"));
    g_string_append_printf(out,
                           "  oddsheet-cli SHEET [KEY=VALUE]... [OPTION]...\n"
                           "  oddsheet-cli open FILE [--setup NAME] [KEY=VALUE]... [OPTION]...\n"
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

static void put_keys(GString *out, const OdSheet *sheet) {
    g_string_append_printf(out, "\n%s\n", _("Keys:"));
    for (const OdGroup *group = sheet->groups; group; group = od_sheet_next_group(sheet, group)) {
        if (group == sheet->derived)
            g_string_append_printf(out, "\n%s\n",
                                   _("Keys that read or rewrite a part of those texts:"));
        for (const OdField *field = group->fields; field->key; field++) {
            g_autofree char *key = od_key_text((OdKey){group, -1, field});
            g_autofree char *allowed = od_field_allowed(field);
            g_string_append_printf(out, "  %-23s %s\n  %-23s %s", key, _(field->help), "", allowed);
            if (field->initial)
                g_string_append_printf(out, _("; default %s"), field->initial);
            g_string_append_c(out, '\n');
        }
        if (group->record_size) {
            g_string_append(out, "  ");
            g_string_append_printf(out, _("N is from 1 to %d; leave it out for 1."), group->max);
            g_string_append_c(out, '\n');
        }
    }
}

static void list_once(GString *list, const char *id, const char *title) {
    g_autofree char *start = g_strdup_printf("\n  %-23s ", id);
    if (!strstr(list->str, start))
        g_string_append_printf(list, "%s%s", start, title);
}

/* The caller frees it. */
static char *block_title(const OdBlock *block) {
    if (block->note)
        return g_strdup(_("A note"));
    if (block->chart)
        return g_strdup(block->chart->title);
    if (block->table->view_of)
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

static void list_outputs(const Outputs *outputs, const OdSetup *setup, int rolls) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    request->rolls.count = rolls;
    g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);

    for (guint i = 0; i < report->results->len; i++)
        list_once(outputs->results, od_report_result_at(report, i)->key,
                  od_report_result_at(report, i)->label);
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        g_autofree char *title = block_title(block);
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
        if (sheet->finish || !sheet->roll)
            list_outputs(&outputs, setup, 0);
        if (sheet->roll)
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
