#include "files/import/row.h"

#include "report/text.h"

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
