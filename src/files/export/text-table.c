#include "files/export/text-table.h"

#include "core/parallel.h"
#include "files/export/cell-memo.h"
#include "files/export/rows.h"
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
    char *flat = g_strdelimit(g_strdup(text), "\t\n\f\r", ' ');
    if (!writer->markdown)
        return flat;
    GString *safe = g_string_new(NULL);
    for (const char *at = flat; *at; at++)
        append_for_markdown(safe, *at);
    g_free(flat);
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
    GMutex measuring; /* held while `widths` change */
} Grid;

enum { NARROWEST = 3 };

static const char *header_at(const Grid *grid, int column) {
    return od_text_escaped(grid->writer, od_table_column(grid->table, column)->label);
}

/* The text lasts until the next call with this memo. */
static const char *text_at(const Grid *grid, GHashTable *memo, int row, int column) {
    const OdTable *table = grid->table;
    const OdCell *cell = od_table_cell(table, row, column);
    /* A row's label belongs to its place, and not to its cell. */
    const bool is_label = column == 0 && table->row_labels;
    const char *known = is_label ? NULL : g_hash_table_lookup(memo, cell);
    if (known)
        return known;

    g_autofree char *shown = od_table_show(table, row, column, grid->writer->notation);
    /* A grid of data has its marks in a table of their own. */
    const bool has_mark = table->view_of || (!table->as_area && (cell->counts || cell->ruled_out));
    g_autofree char *lettered =
        has_mark && od_cell_is_lettered(cell) ? g_strdup_printf("%s %s", cell->text, shown) : NULL;
    return od_cell_memo_keep(memo, is_label ? NULL : cell,
                             escape(grid->writer, lettered ? lettered : shown));
}

static void widen_for(const Grid *grid, OdRowSpan rows, int *widths) {
    g_autoptr(GHashTable) memo = od_cell_memo_new();
    for (int row = rows.first; row < rows.end; row++) {
        for (int column = 0; column < od_table_width(rows.table); column++) {
            const int width = display_width(text_at(grid, memo, row, column));
            widths[column] = MAX(widths[column], width);
        }
    }
}

static void measure_runs(OdPieces *pieces, OdArena *arena, void *data) {
    Grid *grid = data;
    const int columns = od_table_width(grid->table);
    int *widths = od_arena_array(arena, int, columns);

    for (int run; od_pieces_take(pieces, &run);)
        widen_for(grid, od_rows_run(grid->table, run), widths);
    g_mutex_lock(&grid->measuring);
    for (int column = 0; column < columns; column++)
        grid->widths[column] = MAX(grid->widths[column], widths[column]);
    g_mutex_unlock(&grid->measuring);
}

static void measure(Grid *grid) {
    const OdTable *table = grid->table;
    const int rows = od_table_height(table);
    for (int column = 0; column < od_table_width(table); column++) {
        const int width = display_width(header_at(grid, column));
        grid->widths[column] = MAX(NARROWEST, width);
        grid->left[column] =
            column == 0 || (rows > 0 && !od_cell_is_number(od_table_cell(table, 0, column)) &&
                            !od_cell_is_number(od_table_cell(table, rows - 1, column)));
    }
    g_mutex_init(&grid->measuring);
    od_parallel_do(grid->writer->arena, od_rows_runs(table), measure_runs, grid,
                   &(OdJob){.whole = grid->writer->output->job});
    g_mutex_clear(&grid->measuring);
}

static void put_spaces(GString *out, int count) {
    for (int i = 0; i < count; i++)
        g_string_append_c(out, ' ');
}

static void put_field(GString *out, const Grid *grid, int column, const char *text) {
    const int gap = grid->widths[column] - display_width(text);
    if (grid->writer->markdown)
        g_string_append(out, column ? " | " : "| ");
    else
        g_string_append(out, "  ");
    put_spaces(out, grid->left[column] ? 0 : gap);
    g_string_append(out, text);
    put_spaces(out, grid->left[column] ? gap : 0);
}

static void end_row(GString *out, const Grid *grid) {
    while (!grid->writer->markdown && out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append(out, grid->writer->markdown ? " |\n" : "\n");
}

static void put_header(GString *out, const Grid *grid) {
    for (int column = 0; column < od_table_width(grid->table); column++)
        put_field(out, grid, column, header_at(grid, column));
    end_row(out, grid);
}

static void put_rule(GString *out, const Grid *grid) {
    for (int column = 0; column < od_table_width(grid->table); column++) {
        g_autofree char *dashes = g_strnfill(grid->widths[column], '-');
        if (grid->writer->markdown && !grid->left[column])
            dashes[grid->widths[column] - 1] = ':';
        put_field(out, grid, column, dashes);
    }
    end_row(out, grid);
}

static void put_rows(GString *out, OdRowSpan rows, const void *data) {
    const Grid *grid = data;
    g_autoptr(GHashTable) memo = od_cell_memo_new();
    for (int row = rows.first; row < rows.end; row++) {
        for (int column = 0; column < od_table_width(rows.table); column++)
            put_field(out, grid, column, text_at(grid, memo, row, column));
        end_row(out, grid);
    }
}

void od_text_put_table(const OdTextWriter *writer, const OdTable *table) {
    const int columns = od_table_width(table);
    Grid grid = {.writer = writer,
                 .table = table,
                 .widths = od_arena_array(writer->arena, int, columns),
                 .left = od_arena_array(writer->arena, bool, columns)};

    measure(&grid);
    put_header(writer->output->text, &grid);
    put_rule(writer->output->text, &grid);
    od_output_put_rows(writer->output, table, put_rows, &grid);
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
