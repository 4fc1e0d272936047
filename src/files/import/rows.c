#include "files/import/rows.h"

#include "report/number-read.h"
#include "report/text.h"

#include <csv.h>
#include <string.h>

typedef struct {
    OdArena *arena;
    OdRows result;
    const char *cell[OD_MAX_COLUMNS];
    int column, filled;
    int line, row_line;
} Splitter;

static void on_cell(void *data, size_t length, void *user) {
    Splitter *self = user;
    g_autofree char *raw = length ? g_strndup(data, length) : NULL;
    const char *text = raw ? od_keep(self->arena, od_trimmed(raw)) : "";

    if (self->column < OD_MAX_COLUMNS) {
        self->cell[self->column++] = text;
        self->filled = *text ? self->column : self->filled;
    } else if (*text && !self->result.problem) {
        self->result.problem =
            od_printf(self->arena, _("line %d has more than the limit of %d columns"),
                      self->row_line, OD_MAX_COLUMNS);
    }
}

static void on_row(int terminator, void *user) {
    Splitter *self = user;
    if (self->filled > 0) {
        const OdRow row = {self->row_line, self->filled,
                           od_arena_array(self->arena, const char *, self->filled)};
        memcpy(row.cell, self->cell, sizeof *row.cell * self->filled);
        g_array_append_val(self->result.rows, row);
    }
    if (self->result.rows->len > OD_MAX_ROWS + OD_MAX_TITLE_ROWS)
        self->result.problem =
            od_printf(self->arena, _("there are more than the limit of %d rows"), OD_MAX_ROWS);
    self->column = self->filled = 0;
    self->row_line = self->line + 1;
}

static int is_space(unsigned char letter) {
    return letter == ' ';
}

OdRows od_rows_split(OdArena *arena, const char *text, char separator) {
    Splitter self = {arena,
                     {od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdRow)),
                                    (GDestroyNotify)g_array_unref)},
                     .row_line = 1};
    struct csv_parser parser;

    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, 1 << 16);
    /* Line by line, to know where each row starts. */
    while (*text && !self.result.problem) {
        const size_t length = strcspn(text, "\n"), whole = length + (text[length] == '\n');
        self.line++;
        csv_parse(&parser, text, whole, on_cell, on_row, &self);
        text += whole;
    }
    /* A stray quote inside a name is fine, but one that never closes has swallowed the rest. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!self.result.problem && csv_fini(&parser, on_cell, on_row, &self) != 0)
        self.result.problem =
            od_printf(arena, _("line %d, column %d: a quote is opened and never closed"),
                      self.row_line, self.column + 1);
    csv_free(&parser);
    return self.result;
}

const char *od_row_cell(const OdRow *row, int column) {
    return column < row->cells ? row->cell[column] : "";
}
