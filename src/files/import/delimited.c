#include "files/import/parts.h"

#include "report/number-read.h"
#include "report/text.h"

#include <string.h>

typedef struct {
    OdArena *arena;
    const char *at;
    char ends[3]; /* what ends a cell */
    int line;
    OdRows result;
} Splitter;

static const char *trimmed(OdArena *arena, const char *from, const char *to, bool quoted) {
    if (from == to)
        return "";
    g_autofree char *raw = g_strndup(from, to - from);
    if (quoted) {
        char *out = raw;
        for (const char *in = raw; *in; in += *in == '"' ? 2 : 1)
            *out++ = *in;
        *out = '\0';
    }
    return od_keep(arena, od_trimmed(raw));
}

/* The next quote that is not doubled, or NULL. */
static const char *closing_quote(const char *text) {
    text = strchr(text, '"');
    while (text && text[1] == '"')
        text = strchr(text + 2, '"');
    return text;
}

/* Quotes enclose a cell only if they are at both its ends; any others are part of its text.
 * NULL if the cell opens a quote that nothing closes. */
static const char *read_cell(Splitter *self) {
    const char *start = self->at + strspn(self->at, " ");
    const char *close = *start == '"' ? closing_quote(start + 1) : start;
    if (!close)
        return NULL;

    self->at = close + strcspn(close, self->ends);
    if (*start != '"')
        return trimmed(self->arena, start, self->at, false);

    int breaks = 0;
    for (const char *letter = start; letter < close; letter++)
        breaks += *letter == '\n';
    self->line += breaks;
    if (!*trimmed(self->arena, close + 1, self->at, false))
        return trimmed(self->arena, start + 1, close, true);
    /* A quote with text after it, on a later line, belongs to some other cell. */
    return breaks == 0 ? trimmed(self->arena, start, self->at, false) : NULL;
}

/* Stops at the end of the row's last line. */
static void read_row(Splitter *self) {
    const int line = self->line;
    const char *cell[OD_MAX_COLUMNS];

    for (int column = 0;; column++, self->at++) {
        const char *text = read_cell(self);
        if (!text) {
            self->result.problem =
                od_printf(self->arena, _("line %d, column %d: a quote is opened and never closed"),
                          line, column + 1);
            return;
        }
        if (column < OD_MAX_COLUMNS) {
            cell[column] = text;
        } else if (*text) {
            self->result.problem =
                od_printf(self->arena, _("line %d has more than the limit of %d columns"), line,
                          OD_MAX_COLUMNS);
            return;
        }
        if (*self->at != self->ends[0]) {
            od_rows_add(self->arena, &self->result, line, cell, MIN(column + 1, OD_MAX_COLUMNS));
            return;
        }
    }
}

/* A table that is copied from Markdown brings its fences along. */
static bool is_fence(const char *line) {
    line += strspn(line, " \t");
    if (strspn(line, "~") < 3)
        return strspn(line, "`") >= 3;
    /* Tildes may also adorn a name, which other cells follow. */
    return strcspn(line, ",;\t\n") == strcspn(line, "\n");
}

OdRows od_rows_split(OdArena *arena, const char *text, char separator, int most) {
    Splitter self = {.arena = arena,
                     .at = text,
                     .ends = {separator, '\n'},
                     .line = 1,
                     .result = od_rows_new(arena, most)};

    for (; *self.at && !self.result.problem; self.line++) {
        if (is_fence(self.at))
            self.at += strcspn(self.at, "\n");
        else
            read_row(&self);
        self.at += *self.at == '\n';
    }
    return self.result;
}
