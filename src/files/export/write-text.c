/* Plain text and Markdown: the same report, with and without marks. */
#include "files/export/export.h"

#include "files/export/card-tables.h"
#include "files/export/text-table.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

/* A longer fraction is left to JSON. */
#define LONGEST_FRACTION 60

static void put_titled(const OdTextWriter *writer, const OdTable *table, const char *caption) {
    g_string_append_printf(writer->output->text, writer->markdown ? "\n## %s\n" : "\n%s\n",
                           od_text_escaped(writer, table->title));
    od_text_put_paragraph(writer, caption);
    if (writer->markdown)
        g_string_append_c(writer->output->text, '\n');
    od_text_put_table(writer, table);
}

static void put_opening(const OdTextWriter *writer, const char *title, const char *words) {
    g_string_append_printf(writer->output->text, writer->markdown ? "# %s\n" : "%s\n",
                           od_text_escaped(writer, title));
    if (writer->markdown)
        od_text_put_paragraph(writer, words);
    else if (*words)
        g_string_append_printf(writer->output->text, "%s\n", od_text_escaped(writer, words));
}

static OdTable *results_with_fractions(OdArena *arena, const OdReport *report) {
    OdTable *table = od_table_new(arena, "results", _("Results"));
    od_table_add_column(table, "label", _("Result"));
    od_table_add_column(table, "key", _("Key"));
    od_table_add_column(table, "value", _("Value"));
    od_table_add_column(table, "exact", C_("a result as a fraction", "Exactly"));

    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        OdExact exact = result->cell->number.exact;
        const char *fraction =
            exact ? od_keep(arena, od_fraction_text(exact, NULL)) : _("approximate");
        od_table_add(table, od_cell_heading(arena, result->label));
        od_table_add(table, od_cell_text(arena, result->key));
        od_table_add(table, od_cell_copy(arena, result->cell));
        od_table_add(table, od_cell_text(arena, strlen(fraction) <= LONGEST_FRACTION
                                                    ? fraction
                                                    : _("long: see JSON")));
    }
    return table;
}

static void put_report(const OdTextWriter *writer, const OdReport *report, const OdTable *only) {
    if (only) {
        od_text_put_table(writer, only);
        return;
    }
    put_opening(writer, report->title, report->setup_words);
    if (report->results->len)
        put_titled(writer, results_with_fractions(writer->arena, report), NULL);

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (od_block_data(block))
            put_titled(writer, block->table, NULL);
        else
            od_text_put_paragraph(writer, od_block_note(block, writer->notation));
    }
}

void od_write_text(OdOutput *output, const OdReport *report, const OdTable *only,
                   OdNotation notation) {
    g_autoptr(OdArena) arena = od_arena_new();
    put_report(&(OdTextWriter){.output = output, .arena = arena, .notation = notation}, report,
               only);
}

void od_write_markdown(OdOutput *output, const OdReport *report, const OdTable *only,
                       OdNotation notation) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdTextWriter writer = {
        .output = output, .arena = arena, .markdown = true, .notation = notation};
    put_report(&writer, report, only);
}

void od_write_shown_markdown(OdOutput *output, const OdReport *report, const OdBlock *only,
                             const OdPresentation *presentation) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GPtrArray) blocks = od_cards_to_write(report, only, presentation);
    g_autofree char *answer = od_presentation_answer(presentation, report);
    const OdTextWriter writer = {
        .output = output, .arena = arena, .markdown = true, .notation = presentation->notation};

    put_opening(&writer, od_presentation_title(presentation, report), report->setup_words);
    if (*answer)
        g_string_append_printf(output->text, "\n**%s**\n",
                               od_text_escaped(&writer, g_strstrip(answer)));
    if (only)
        od_text_put_paragraph(&writer, od_presentation_reason(presentation, report));
    for (guint i = 0; i < blocks->len; i++) {
        const OdBlock *block = g_ptr_array_index(blocks, i);
        if (od_card_is_repeat(blocks, block))
            continue;
        od_text_put_paragraph(&writer, od_block_note(block, writer.notation));
        for (const OdTable *const *table = od_card_tables(arena, block); *table; table++)
            put_titled(&writer, *table, (*table)->caption);
    }
}
