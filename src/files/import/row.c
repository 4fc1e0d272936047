#include "files/import/row.h"

#include "report/number-read.h"
#include "report/text.h"

#include <string.h>

OdRows od_rows_new(OdArena *arena, int most) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OdRow));
    return (OdRows){.rows = od_arena_keep(arena, rows, (GDestroyNotify)g_array_unref),
                    .most = most,
                    .score = 1};
}

void od_rows_add(OdArena *arena, OdRows *rows, int line, const char *const *cell, int cells) {
    while (cells > 0 && (!cell[cells - 1] || !*cell[cells - 1]))
        cells--;
    if (cells == 0)
        return;

    const OdRow row = {
        .line = line, .cells = cells, .cell = od_arena_array(arena, const char *, cells)};
    for (int column = 0; column < cells; column++)
        row.cell[column] = cell[column] ? cell[column] : "";
    g_array_append_val(rows->rows, row);
    if ((int)rows->rows->len > rows->most + OD_MAX_TITLE_ROWS)
        rows->problem = od_printf(arena, _("there are more than the limit of %d rows"), rows->most);
}

const char *od_row_cell(const OdRow *row, int column) {
    return column < row->cells ? row->cell[column] : "";
}

OdRows od_rows_refused(OdArena *arena, const char *problem) {
    OdRows rows = od_rows_new(arena, 0);
    rows.problem = od_printf(arena, "%s", problem);
    return rows;
}

void od_rows_refuse_width(OdArena *arena, OdRows *rows) {
    rows->problem =
        od_printf(arena, _("there are more than the limit of %d columns"), OD_MAX_COLUMNS);
}

OdNamedRows *od_named_rows_new(OdArena *arena, int most) {
    OdNamedRows *rows = od_arena_array(arena, OdNamedRows, 1);
    rows->arena = arena;
    rows->table = od_rows_new(arena, most);
    rows->column_of =
        od_arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      (GDestroyNotify)g_hash_table_unref);
    rows->room = (gint64)OD_MAX_UNPACKED_MIB << 20;
    return rows;
}

/* An escape in JSON can spell half a character, so the text is mended first. */
static const char *clean(OdArena *arena, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return od_keep(arena, od_trimmed(valid));
}

void od_named_rows_put(OdNamedRows *rows, const char *heading, const char *text) {
    if (rows->table.problem)
        return;
    /* Many rows can take one long text from a group or a link. */
    rows->room -= (gint64)(strlen(heading) + strlen(text));
    if (rows->room < 0) {
        rows->table.problem = od_printf(
            rows->arena, _("it unpacks to more than the limit of %d MiB"), OD_MAX_UNPACKED_MIB);
        return;
    }
    if (!g_hash_table_contains(rows->column_of, heading)) {
        if (rows->columns == OD_MAX_COLUMNS) {
            od_rows_refuse_width(rows->arena, &rows->table);
            return;
        }
        g_hash_table_insert(rows->column_of, g_strdup(heading), GINT_TO_POINTER(rows->columns));
        rows->heading[rows->columns++] = clean(rows->arena, heading);
    }
    rows->cell[GPOINTER_TO_INT(g_hash_table_lookup(rows->column_of, heading))] =
        clean(rows->arena, text);
}

void od_named_rows_end(OdNamedRows *rows, int line) {
    od_rows_add(rows->arena, &rows->table, line, rows->cell, rows->columns);
    memset(rows->cell, 0, sizeof *rows->cell * rows->columns);
}

OdRows od_named_rows_finish(const OdNamedRows *rows) {
    OdRows whole = od_rows_new(rows->arena, rows->table.most);
    od_rows_add(rows->arena, &whole, 1, rows->heading, rows->columns);
    if (whole.rows->len > 0)
        g_array_append_vals(whole.rows, rows->table.rows->data, rows->table.rows->len);
    whole.problem = rows->table.problem;
    whole.remark = rows->table.remark;
    return whole;
}
