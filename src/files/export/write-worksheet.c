/* A worksheet in plain text, in Markdown, or as a page of HTML that needs nothing else. */
#include "files/export/export.h"

#include "files/export/card-tables.h"
#include "files/export/html-page.h"
#include "files/export/text-table.h"
#include "report/cell-text.h"
#include "report/text.h"

#define WRITING_LINE "______________________________"

enum { MOST_CHART_ROWS = 31, SAMPLED_ROWS = 15 };

static const char style_sheet[] =
    "body{margin:0 auto;padding:24px 16px;max-width:46rem;background:#fff;color:#24262b;\n"
    " font:11pt/1.4 system-ui,sans-serif;overflow-wrap:break-word;\n"
    " -webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "h1{font-size:22pt;line-height:1.2}\n"
    "h2{margin:0;font-size:13pt;break-after:avoid}\n"
    "section h2{font-size:11pt}\n"
    "article{margin:20px 0;break-inside:avoid}\n"
    "p,section{margin:6px 0;white-space:pre-line}\n"
    "section{white-space:normal}\n"
    "table{min-width:60%}th,td{font-size:11pt!important}\n"
    "svg{display:block;max-width:100%;height:auto}\n"
    ".scroll{overflow-x:auto}\n"
    ".question{font-weight:bold}\n"
    ".working{min-height:16mm}\n"
    ".key{color:#bd2549}\n"
    "@media print{body{max-width:none;padding:0}.scroll{overflow:visible}}\n";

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

/* The label is bold in Markdown. Without a text, it has a line to write on. */
static void put_labelled(const OdTextWriter *writer, const char *label, const char *text) {
    const char *bold = writer->markdown ? "**" : "";
    g_string_append_printf(writer->output->text, "\n%s%s%s %s\n", bold,
                           od_text_escaped(writer, label), bold,
                           od_text_escaped(writer, text ? text : WRITING_LINE));
}

/* In HTML a lit cell is ringed. Text has no colours: there it has stars, and a cell that the key
 * fills in has brackets. */
static OdBlock marked_card(OdArena *arena, const OdExercise *exercise, OdCopy copy, bool in_html) {
    OdBlock card = exercise->card[copy];
    if (!card.table)
        return card;

    OdTable *table = od_table_copy(arena, card.table);
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        const bool filled = !in_html && cell != od_table_at(exercise->card[OD_COPY_PUPIL].table, i);
        if (!filled && !g_hash_table_contains(exercise->lit, cell))
            continue;
        OdCell *own = od_table_replace(table, i, od_cell_copy(arena, cell));
        if (in_html) {
            own->marked = true;
            if (own->shade == 0 && !own->role)
                od_cell_tint(own, OD_ROLE_THIRD, 0.25);
        } else {
            g_autofree char *shown = od_cell_show(cell, exercise->notation);
            own->shown = od_printf(arena, filled ? "[%s]" : "*%s*", shown);
        }
    }
    card.table = table;
    return card;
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

/* A chart becomes its table. */
static void put_card(const OdTextWriter *writer, OdBlock card) {
    od_text_put_paragraph(writer, od_block_note(&card, writer->notation));
    for (const OdTable *const *each = od_card_tables(writer->arena, &card); *each; each++) {
        const OdTable *table = card.chart ? sample_of(writer->arena, *each) : *each;
        od_text_put_paragraph(writer, table->title);
        od_text_put_paragraph(writer, table->caption);
        g_string_append_c(writer->output->text, '\n');
        od_text_put_table(writer, table);
    }
}

static void put_text_part(const OdTextWriter *writer, const OdExercisePart *part,
                          const OdExercise *exercise, OdCopy copy) {
    if (part->kind == OD_PART_HEADING)
        put_heading(writer, "## ", part->text);
    else if (part->kind == OD_PART_WORDS)
        put_paragraphs(writer, part->text);
    else if (part->kind == OD_PART_CARD)
        put_card(writer, marked_card(writer->arena, exercise, copy, false));
    else
        put_labelled(writer, part->label, part->text);
    if (part->kind == OD_PART_ANSWER && copy == OD_COPY_KEY)
        put_paragraphs(writer, exercise->explanation);
}

static void put_field(GString *out, const char *label, const char *answer) {
    g_string_append(out, "<div>");
    od_html_put_element(out, "span", "", label);
    if (answer)
        od_html_put_element(out, "b", "class=\"key\"", answer);
    else
        g_string_append(out, WRITING_LINE);
    g_string_append(out, "</div>\n");
}

static void put_html_part(const OdTextWriter *writer, const OdExercisePart *part,
                          const OdExercise *exercise, OdCopy copy) {
    GString *out = writer->output->text;
    if (part->kind == OD_PART_CARD) {
        const OdBlock card = marked_card(writer->arena, exercise, copy, true);
        od_html_put_block(writer->output, &card, exercise->notation);
    } else if (part->kind == OD_PART_QUESTION) {
        od_html_put_element(out, "p", "class=\"question\"",
                            od_printf(writer->arena, "%s %s", part->label, part->text));
    } else if (part->kind == OD_PART_ANSWER) {
        g_string_append(out, "<div class=\"working\">\n");
        od_html_put_element(out, "p", "class=\"key\"",
                            copy == OD_COPY_KEY ? exercise->explanation : NULL);
        g_string_append(out, "</div>\n");
        put_field(out, part->label, part->text);
    } else {
        od_html_put_element(out, part->kind == OD_PART_HEADING ? "h2" : "p", "", part->text);
    }
}

void od_write_worksheet(GString *out, const OdWorksheet *worksheet, OdCopy copy, OdFormat format) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autofree char *name = od_worksheet_name(worksheet, copy);
    const bool in_html = format == OD_FORMAT_HTML;
    OdTextWriter writer = {.output = &(OdOutput){.text = out},
                           .arena = arena,
                           .markdown = format == OD_FORMAT_MARKDOWN};

    if (in_html) {
        od_html_put_head(out, name, style_sheet);
        g_string_append(out, "<body>\n");
        if (copy == OD_COPY_KEY)
            od_html_put_element(out, "div", "class=\"key\"", _("Answer key"));
        else
            put_field(out, _("Name:"), NULL);
        od_html_put_element(out, "h1", "", worksheet->title);
    } else {
        put_heading(&writer, "# ", name);
        if (copy == OD_COPY_PUPIL)
            put_labelled(&writer, _("Name:"), NULL);
    }
    for (int i = 0; i < worksheet->count; i++) {
        const OdExercise *exercise = &worksheet->exercises[i];
        const OdExercisePart *part = od_exercise_parts(arena, exercise, copy);
        writer.notation = exercise->notation;
        g_string_append(out, in_html ? "<article>\n" : "");
        for (; part->kind != OD_PART_END; part++)
            (in_html ? put_html_part : put_text_part)(&writer, part, exercise, copy);
        g_string_append(out, in_html ? "</article>\n" : "");
    }
    g_string_append(out, in_html ? "</body>\n</html>\n" : "");
}
