#include "files/import/rows.h"

#include "files/import/parts.h"
#include "report/text.h"

#include <string.h>

/* Excel's first line "sep=;" names the separator. It is then a title row like any other. */
static const char *separators_to_try(OdArena *arena, const char *text) {
    text += *text == '"';
    const char named = g_ascii_strncasecmp(text, "sep=", 4) == 0 ? text[4] : '\0';
    if (named == '\t' || (g_ascii_ispunct(named) && named != '"'))
        return od_printf(arena, "%c", named);
    return ",;\t";
}

static OdRows with_header(OdRows table, guint candidates, OdHeaderScore score,
                          const void *context) {
    for (guint i = 0; i < MIN(table.rows->len, candidates); i++) {
        const OdRow *row = &g_array_index(table.rows, OdRow, i);
        const int known = score(row, context);
        if (known > table.score) {
            table.score = known;
            table.header = row;
        }
    }
    return table;
}

static int first_width(const OdRows *table) {
    return table->rows->len > 0 ? g_array_index(table->rows, OdRow, 0).cells : G_MAXINT;
}

/* Without a header the widest first row counts, so that no wrong separator's problem is told.
 * One that a problem cut short is the widest of all. */
static bool is_better(const OdRows *table, const OdRows *best) {
    return table->score > 1 || best->score > 1 ? table->score > best->score
                                               : first_width(table) > first_width(best);
}

static OdRows read_delimited(OdArena *arena, const char *text, int most, OdHeaderScore score,
                             const void *context) {
    OdRows best = {0};
    for (const char *separator = separators_to_try(arena, text); *separator; separator++) {
        const OdRows table = with_header(od_rows_split(arena, text, *separator, most),
                                         OD_MAX_TITLE_ROWS, score, context);
        if (!best.rows || is_better(&table, &best))
            best = table;
    }
    return best;
}

/* What is inside a Markdown fence around the whole text, on the same lines as before. */
static const char *unfenced(OdArena *arena, const char *text) {
    const char *inside = g_str_has_prefix(text, "```") ? strchr(text, '\n') : NULL;
    const char *end = inside ? g_strrstr(inside, "\n```") : NULL;
    return end ? od_keep(arena, g_strndup(inside, end - inside)) : text;
}

OdRows od_rows_read(OdArena *arena, const char *text, int most, OdHeaderScore score,
                    const void *context) {
    const char *json = unfenced(arena, text);
    OdRows table = od_is_json(json)
                       ? with_header(od_json_rows(arena, json, most), 1, score, context)
                       : read_delimited(arena, text, most, score, context);

    if (table.header && !table.problem &&
        &g_array_index(table.rows, OdRow, table.rows->len - 1) - table.header > most)
        table.problem = od_printf(arena, _("there are more than the limit of %d rows"), most);
    return table;
}
