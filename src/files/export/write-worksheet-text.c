/* A worksheet in plain text or Markdown. A chart becomes its table. */
#include "files/export/export.h"

#include "files/export/card-tables.h"
#include "files/export/text-table.h"
#include "report/cell-text.h"
#include "report/text.h"

#define WRITING_LINE "______________________________"

enum { MOST_CHART_ROWS = 31, SAMPLED_ROWS = 15 };

static void put_heading(const OdTextWriter *writer, const char *marks, const char *text) {
    if (!*text)
        return;
    if (writer->output->text->len)
        g_string_append(writer->output->text, writer->markdown ? "\n" : "\n\n");
    g_string_append_printf(writer->output->text, "%s%s\n", writer->markdown ? marks : "",
                           od_text_escaped(writer, text));
}

static void put_paragraphs(const OdTextWriter *writer, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        od_text_put_paragraph(writer, g_strstrip(*line));
}

/* It is bold in Markdown. */
static void put_labelled(const OdTextWriter *writer, const char *label, const char *text) {
    const char *bold = writer->markdown ? "**" : "";
    g_string_append_printf(writer->output->text, "\n%s%s%s %s\n", bold,
                           od_text_escaped(writer, label), bold, od_text_escaped(writer, text));
}

/* Text has no colours: a ringed cell has stars, and one that the key fills in has brackets. */
static const OdTable *with_signs(OdArena *arena, const OdExercise *exercise, OdCopy copy) {
    const OdTable *source = exercise->card[copy].table;
    OdTable *table = od_table_copy(arena, source);

    for (guint i = 0; i < source->cells->len; i++) {
        const OdCell *cell = source->cells->pdata[i];
        const bool filled = cell != exercise->card[OD_COPY_PUPIL].table->cells->pdata[i];
        if (!filled && !g_hash_table_contains(exercise->lit, cell))
            continue;
        g_autofree char *shown = od_cell_show(cell, exercise->notation);
        OdCell *signed_cell = od_cell_copy(arena, cell);
        signed_cell->shown = od_printf(arena, filled ? "[%s]" : "*%s*", shown);
        table->cells->pdata[i] = signed_cell;
    }
    return table;
}

/* A long chart is there for its shape, which a few evenly spaced rows show. */
static const OdTable *sample_of(OdArena *arena, const OdTable *table) {
    const int height = od_table_height(table);
    int rows[SAMPLED_ROWS];
    if (height <= MOST_CHART_ROWS)
        return table;

    for (int i = 0; i < SAMPLED_ROWS; i++)
        rows[i] = i * (height - 1) / (SAMPLED_ROWS - 1);
    OdTable *sample = od_table_part(arena, table, rows, SAMPLED_ROWS, 0, od_table_width(table));
    sample->caption = od_printf(arena, _("These are %d of its %d rows."), SAMPLED_ROWS, height);
    return sample;
}

static void put_card(const OdTextWriter *writer, const OdExercise *exercise, OdCopy copy) {
    OdBlock card = exercise->card[copy];
    if (card.table)
        card.table = with_signs(writer->arena, exercise, copy);

    od_text_put_paragraph(writer, od_block_note(&card, writer->notation));
    for (const OdTable *const *each = od_card_tables(writer->arena, &card); *each; each++) {
        const OdTable *table = card.chart ? sample_of(writer->arena, *each) : *each;
        od_text_put_paragraph(writer, table->title);
        od_text_put_paragraph(writer, table->caption);
        g_string_append_c(writer->output->text, '\n');
        od_text_put_table(writer, table);
    }
}

static void put_exercise(const OdTextWriter *writer, const OdExercise *exercise, OdCopy copy) {
    put_heading(writer, "## ", exercise->heading);
    od_text_put_paragraph(writer, exercise->setup_words);
    put_paragraphs(writer, exercise->text[copy]);
    put_card(writer, exercise, copy);
    if (exercise->number)
        put_labelled(writer, od_printf(writer->arena, "%d.", exercise->number), exercise->question);
    if (exercise->needs_room)
        put_labelled(writer, _("Answer:"), copy == OD_COPY_KEY ? exercise->answer : WRITING_LINE);
    if (copy == OD_COPY_KEY)
        put_paragraphs(writer, exercise->explanation);
}

void od_write_worksheet_text(GString *out, const OdWorksheet *worksheet, OdCopy copy,
                             bool markdown) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autofree char *name = od_worksheet_name(worksheet, copy);
    OdTextWriter writer = {
        .output = &(OdOutput){.text = out}, .arena = arena, .markdown = markdown};

    put_heading(&writer, "# ", name);
    if (copy == OD_COPY_PUPIL)
        put_labelled(&writer, _("Name:"), WRITING_LINE);
    for (int i = 0; i < worksheet->count; i++) {
        writer.notation = worksheet->exercises[i].notation;
        put_exercise(&writer, &worksheet->exercises[i], copy);
    }
}
