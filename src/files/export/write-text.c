/* Plain text and Markdown: the same aligned tables, with and without marks. */
#include "files/export/export.h"

#include "report/cell-text.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

/* A longer fraction is left to JSON. */
#define LONGEST_FRACTION 60

typedef struct {
    GString *out;
    OdArena *arena;
    bool markdown;
    OdNotation notation;
} Writer;

static const char *escaped(const Writer *writer, const char *text) {
    GString *safe = g_string_new(NULL);
    for (; *text; text++) {
        if (writer->markdown && strchr("<>&", *text)) {
            g_string_append(safe, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
            continue;
        }
        if (writer->markdown && strchr("\\`*_[]|#~$", *text))
            g_string_append_c(safe, '\\');
        g_string_append_c(safe, g_ascii_isspace(*text) ? ' ' : *text);
    }
    return od_keep(writer->arena, g_string_free(safe, FALSE));
}

static int display_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += g_unichar_iszerowidth(g_utf8_get_char(text)) ? 0
                 : g_unichar_iswide(g_utf8_get_char(text))    ? 2
                                                              : 1;
    return width;
}

/* Row -1 is the header. */
static const char *text_at(const Writer *writer, const OdTable *table, int row, int column) {
    if (row < 0)
        return escaped(writer, od_table_column(table, column)->label);
    const OdCell *cell = od_table_cell(table, row, column);
    const char *shown = od_keep(writer->arena, od_table_show(table, row, column, writer->notation));
    if (table->view_of && od_cell_is_lettered(cell))
        shown = od_printf(writer->arena, "%s %s", cell->text, shown);
    return escaped(writer, shown);
}

static void put_row(const Writer *writer, const char *const *texts, const int *widths,
                    const bool *left, int columns) {
    GString *out = writer->out;
    for (int column = 0; column < columns; column++) {
        const int gap = widths[column] - display_width(texts[column]);
        g_string_append(out, writer->markdown ? (column ? " | " : "| ") : "  ");
        g_string_append_printf(out, "%*s%s%*s", left[column] ? 0 : gap, "", texts[column],
                               left[column] ? gap : 0, "");
    }
    while (!writer->markdown && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append(out, writer->markdown ? " |\n" : "\n");
}

static void put_table(const Writer *writer, const OdTable *table) {
    const int rows = od_table_height(table), columns = od_table_width(table);
    const char **texts = od_arena_array(writer->arena, const char *, (rows + 2) * columns);
    const char **rule = &texts[(rows + 1) * columns];
    int *widths = od_arena_array(writer->arena, int, columns);
    bool *left = od_arena_array(writer->arena, bool, columns);

    for (int column = 0; column < columns; column++) {
        widths[column] = 3;
        for (int row = -1; row < rows; row++) {
            const char *text = texts[(row + 1) * columns + column] =
                text_at(writer, table, row, column);
            widths[column] = MAX(widths[column], display_width(text));
        }
        left[column] =
            column == 0 || (rows > 0 && !od_cell_is_number(od_table_cell(table, 0, column)) &&
                            !od_cell_is_number(od_table_cell(table, rows - 1, column)));
        char *dashes = od_arena_keep(writer->arena, g_strnfill(widths[column], '-'), g_free);
        if (writer->markdown && !left[column])
            dashes[widths[column] - 1] = ':';
        rule[column] = dashes;
    }
    put_row(writer, texts, widths, left, columns);
    put_row(writer, rule, widths, left, columns);
    for (int row = 0; row < rows; row++)
        put_row(writer, &texts[(row + 1) * columns], widths, left, columns);
}

static void put_titled(const Writer *writer, const OdTable *table) {
    g_string_append_printf(writer->out, writer->markdown ? "\n## %s\n\n" : "\n%s\n",
                           escaped(writer, table->title));
    put_table(writer, table);
}

static OdTable *results_with_fractions(OdArena *arena, const OdReport *report) {
    OdTable *table = od_table_new(arena, "results", _("Results"));
    od_table_add_column(table, "label", _("Result"));
    od_table_add_column(table, "key", _("Key"));
    od_table_add_column(table, "value", _("Value"));
    od_table_add_column(table, "exact", _("Exactly"));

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

static void put_report(const Writer *writer, const OdReport *report, const OdTable *only) {
    if (only) {
        put_table(writer, only);
        return;
    }
    g_string_append_printf(writer->out, writer->markdown ? "# %s\n" : "%s\n", report->title);
    if (report->setup_line && *report->setup_line)
        g_string_append_printf(writer->out, writer->markdown ? "\n%s\n" : "%s\n",
                               escaped(writer, report->setup_line));
    if (report->results->len)
        put_titled(writer, results_with_fractions(writer->arena, report));

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (od_block_data(block))
            put_titled(writer, block->table);
        else if (block->note)
            g_string_append_printf(writer->out, "\n%s\n", escaped(writer, block->note));
    }
}

void od_write_text(GString *out, const OdReport *report, const OdTable *only) {
    g_autoptr(OdArena) arena = od_arena_new();
    put_report(&(Writer){out, arena, false, OD_NOTATION_PERCENT}, report, only);
}

void od_write_markdown(GString *out, const OdReport *report, const OdTable *only,
                       OdNotation notation) {
    g_autoptr(OdArena) arena = od_arena_new();
    put_report(&(Writer){out, arena, true, notation}, report, only);
}
