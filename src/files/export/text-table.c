#include "files/export/text-table.h"

#include "files/export/cell-memo.h"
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

static char *escape(const OdTextWriter *writer, const char *text) {
    GString *safe = g_string_new(NULL);
    for (; *text; text++) {
        if (g_ascii_isspace(*text))
            g_string_append_c(safe, ' ');
        else if (writer->markdown)
            append_for_markdown(safe, *text);
        else
            g_string_append_c(safe, *text);
    }
    return g_string_free(safe, FALSE);
}

const char *od_text_escaped(const OdTextWriter *writer, const char *text) {
    return od_keep(writer->arena, escape(writer, text));
}

static int display_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        if (g_ascii_isprint(*text))
            width++;
        else if (!g_unichar_iszerowidth(letter))
            width += g_unichar_iswide(letter) ? 2 : 1;
    }
    return width;
}

/* A table is gone through twice, to measure it and to write it, so that its texts are not kept. */
typedef struct {
    const OdTextWriter *writer;
    const OdTable *table;
    int *widths;
    bool *left;
    GHashTable *memo;
} Grid;

enum { HEADER = -1, NARROWEST = 3 };

/* The text lasts until the next call. */
static const char *text_at(const Grid *grid, int row, int column) {
    const OdTable *table = grid->table;
    if (row == HEADER)
        return od_text_escaped(grid->writer, od_table_column(table, column)->label);

    const OdCell *cell = od_table_cell(table, row, column);
    /* A row's label belongs to its place, and not to its cell. */
    const bool is_label = column == 0 && table->row_labels;
    const char *known = is_label ? NULL : g_hash_table_lookup(grid->memo, cell);
    if (known)
        return known;

    g_autofree char *shown = od_table_show(table, row, column, grid->writer->notation);
    g_autofree char *lettered = table->view_of && od_cell_is_lettered(cell)
                                    ? g_strdup_printf("%s %s", cell->text, shown)
                                    : NULL;
    return od_cell_memo_keep(grid->memo, is_label ? NULL : cell,
                             escape(grid->writer, lettered ? lettered : shown));
}

static void measure(const Grid *grid) {
    const OdTable *table = grid->table;
    const int rows = od_table_height(table), columns = od_table_width(table);
    for (int column = 0; column < columns; column++) {
        grid->widths[column] = NARROWEST;
        grid->left[column] =
            column == 0 || (rows > 0 && !od_cell_is_number(od_table_cell(table, 0, column)) &&
                            !od_cell_is_number(od_table_cell(table, rows - 1, column)));
    }
    for (int row = HEADER; row < rows && !od_job_cancelled(grid->writer->output->job); row++) {
        for (int column = 0; column < columns; column++) {
            const int width = display_width(text_at(grid, row, column));
            grid->widths[column] = MAX(grid->widths[column], width);
        }
    }
}

static void put_spaces(GString *out, int count) {
    for (int i = 0; i < count; i++)
        g_string_append_c(out, ' ');
}

static void put_field(const Grid *grid, int column, const char *text) {
    GString *out = grid->writer->output->text;
    const int gap = grid->widths[column] - display_width(text);
    if (grid->writer->markdown)
        g_string_append(out, column ? " | " : "| ");
    else
        g_string_append(out, "  ");
    put_spaces(out, grid->left[column] ? 0 : gap);
    g_string_append(out, text);
    put_spaces(out, grid->left[column] ? gap : 0);
}

static void end_row(const OdTextWriter *writer) {
    GString *out = writer->output->text;
    while (!writer->markdown && out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append(out, writer->markdown ? " |\n" : "\n");
}

static void put_row(const Grid *grid, int row) {
    for (int column = 0; column < od_table_width(grid->table); column++)
        put_field(grid, column, text_at(grid, row, column));
    end_row(grid->writer);
}

static void put_rule(const Grid *grid) {
    for (int column = 0; column < od_table_width(grid->table); column++) {
        g_autofree char *dashes = g_strnfill(grid->widths[column], '-');
        if (grid->writer->markdown && !grid->left[column])
            dashes[grid->widths[column] - 1] = ':';
        put_field(grid, column, dashes);
    }
    end_row(grid->writer);
}

void od_text_put_table(const OdTextWriter *writer, const OdTable *table) {
    const int rows = od_table_height(table), columns = od_table_width(table);
    g_autoptr(GHashTable) memo = od_cell_memo_new();
    const Grid grid = {.writer = writer,
                       .table = table,
                       .widths = od_arena_array(writer->arena, int, columns),
                       .left = od_arena_array(writer->arena, bool, columns),
                       .memo = memo};

    measure(&grid);
    put_row(&grid, HEADER);
    put_rule(&grid);
    for (int row = 0; row < rows && od_output_next_row(writer->output, row, rows); row++)
        put_row(&grid, row);
}

void od_text_put_paragraph(const OdTextWriter *writer, const char *text) {
    if (!text || !*text)
        return;
    const char *safe = od_text_escaped(writer, text);
    /* At the start of a line, "- a" and "1. a" would begin a list. */
    const int digits = (int)strspn(safe, "0123456789");
    const bool is_list =
        writer->markdown && safe[digits] && strchr(digits ? ".)" : "+-", safe[digits]);
    g_string_append_printf(writer->output->text, "\n%.*s%s%s\n", digits, safe, is_list ? "\\" : "",
                           safe + digits);
}
