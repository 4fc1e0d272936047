#include "files/export/text-table.h"

#include "report/text.h"

#include <string.h>

static void append_for_markdown(GString *out, char letter) {
    if (letter == '<')
        g_string_append(out, "&lt;");
    else if (letter == '>')
        g_string_append(out, "&gt;");
    else if (letter == '&')
        g_string_append(out, "&amp;");
    else if (strchr("\\`*_[]|#~$", letter))
        g_string_append_printf(out, "\\%c", letter);
    else
        g_string_append_c(out, letter);
}

const char *od_text_escaped(const OdTextWriter *writer, const char *text) {
    GString *safe = g_string_new(NULL);
    for (; *text; text++) {
        if (g_ascii_isspace(*text))
            g_string_append_c(safe, ' ');
        else if (writer->markdown)
            append_for_markdown(safe, *text);
        else
            g_string_append_c(safe, *text);
    }
    return od_keep(writer->arena, g_string_free(safe, FALSE));
}

static int display_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        if (!g_unichar_iszerowidth(letter))
            width += g_unichar_iswide(letter) ? 2 : 1;
    }
    return width;
}

/* Row -1 is the header. */
static const char *text_at(const OdTextWriter *writer, const OdTable *table, int row, int column) {
    if (row < 0)
        return od_text_escaped(writer, od_table_column(table, column)->label);
    const OdCell *cell = od_table_cell(table, row, column);
    const char *shown = od_keep(writer->arena, od_table_show(table, row, column, writer->notation));
    if (table->view_of && od_cell_is_lettered(cell))
        shown = od_printf(writer->arena, "%s %s", cell->text, shown);
    return od_text_escaped(writer, shown);
}

static void put_row(const OdTextWriter *writer, const char *const *texts, const int *widths,
                    const bool *left, int columns) {
    GString *out = writer->out;
    for (int column = 0; column < columns; column++) {
        const int gap = widths[column] - display_width(texts[column]);
        if (writer->markdown)
            g_string_append(out, column ? " | " : "| ");
        else
            g_string_append(out, "  ");
        g_string_append_printf(out, "%*s%s%*s", left[column] ? 0 : gap, "", texts[column],
                               left[column] ? gap : 0, "");
    }
    while (!writer->markdown && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append(out, writer->markdown ? " |\n" : "\n");
}

void od_text_put_table(const OdTextWriter *writer, const OdTable *table) {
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

void od_text_put_paragraph(const OdTextWriter *writer, const char *text) {
    if (!text || !*text)
        return;
    const char *safe = od_text_escaped(writer, text);
    /* At the start of a line, "- a" and "1. a" would begin a list. */
    const int digits = (int)strspn(safe, "0123456789");
    const bool is_list =
        writer->markdown && safe[digits] && strchr(digits ? ".)" : "+-", safe[digits]);
    g_string_append_printf(writer->out, "\n%.*s%s%s\n", digits, safe, is_list ? "\\" : "",
                           safe + digits);
}
