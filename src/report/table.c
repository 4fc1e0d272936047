#include "report/table.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <string.h>

enum { COLUMNS_ON_SCREEN = 16, ROWS_ON_SCREEN = 20 };

OdTable *od_table_new(OdArena *arena, const char *id, const char *title) {
    OdTable *table = od_arena_array(arena, OdTable, 1);
    table->arena = arena;
    table->id = id;
    table->title = title;
    table->columns = od_arena_list(arena, OdColumn);
    table->cells = od_arena_pointers(arena);
    table->row_edits = od_arena_pointers(arena);
    return table;
}

OdColumn *od_table_add_column(OdTable *table, const char *id, const char *label) {
    const OdColumn column = {.id = id, .label = label};
    g_array_append_val(table->columns, column);
    return od_table_column(table, od_table_width(table) - 1);
}

void od_table_add_numbered_columns(OdTable *table, int first, int last) {
    for (int number = first; number <= last; number++) {
        const char *text = od_printf(table->arena, "%d", number);
        od_table_add_column(table, text, text)->numeric_id = true;
    }
}

OdCell *od_table_add(OdTable *table, OdCell *cell) {
    g_ptr_array_add(table->cells, cell);
    return cell;
}

OdCell *od_table_add_index(OdTable *table, long index) {
    return od_table_add(table, od_cell_index(table->arena, od_whole(table->arena, index)));
}

int od_table_width(const OdTable *table) {
    return (int)table->columns->len;
}

int od_table_height(const OdTable *table) {
    return table->source ? table->source->height : (int)(table->cells->len / table->columns->len);
}

OdColumn *od_table_column(const OdTable *table, int column) {
    return &g_array_index(table->columns, OdColumn, column);
}

OdCell *od_table_cell(const OdTable *table, int row, int column) {
    if (table->source)
        return table->source->cell(table->source->data, row, column);
    return g_ptr_array_index(table->cells, row * od_table_width(table) + column);
}

int od_table_size(const OdTable *table) {
    return table->source ? table->source->height * od_table_width(table) : (int)table->cells->len;
}

OdCell *od_table_at(const OdTable *table, int place) {
    if (!table->source)
        return g_ptr_array_index(table->cells, place);
    return od_table_cell(table, place / od_table_width(table), place % od_table_width(table));
}

OdCell *od_table_replace(OdTable *table, int place, OdCell *cell) {
    return table->cells->pdata[place] = cell;
}

int od_table_find_column(const OdTable *table, const char *id) {
    for (int column = 0; column < od_table_width(table); column++)
        if (strcmp(od_table_column(table, column)->id, id) == 0)
            return column;
    return -1;
}

const char *od_table_row_label(const OdTable *table, int row) {
    return table->row_labels ? table->row_labels[row] : od_table_cell(table, row, 0)->text;
}

char *od_table_show(const OdTable *table, int row, int column, OdNotation notation) {
    if (column == 0 && table->row_labels)
        return g_strdup(table->row_labels[row]);
    return od_cell_show(od_table_cell(table, row, column), notation);
}

bool od_table_fits_screen(const OdTable *table) {
    return od_table_width(table) <= COLUMNS_ON_SCREEN && od_table_height(table) <= ROWS_ON_SCREEN;
}

char *od_table_place(const OdTable *table, int row, int column) {
    const char *heading = od_table_row_label(table, row);
    const char *label = od_table_column(table, column)->label;
    return column > 0 && heading && *heading ? g_strdup_printf("%s, %s", heading, label)
                                             : g_strdup(label);
}

char *od_table_edits(const OdTable *table, int row, int column) {
    if (row >= (int)table->row_edits->len)
        return NULL;
    /* Where columns have edits of their own, a row's heading is only half of a setup. */
    if (column == 0 && od_table_column(table, 1)->edits)
        return NULL;
    return g_strjoin(" ", g_ptr_array_index(table->row_edits, row),
                     od_table_column(table, column)->edits, NULL);
}

OdTable *od_table_part(OdArena *arena, const OdTable *table, const int *rows, int count,
                       int first_column, int columns) {
    OdTable *part = od_table_new(arena, table->id, table->title);
    const char **labels = od_arena_array(arena, const char *, count);

    part->caption = table->caption;
    part->view_of = table->view_of;
    g_array_append_vals(part->columns, od_table_column(table, first_column), columns);
    for (int i = 0; i < count; i++) {
        labels[i] = od_table_row_label(table, rows[i]);
        if (rows[i] == table->rule_above)
            part->rule_above = table->rule_above ? i : 0;
        for (int column = first_column; column < first_column + columns; column++)
            od_table_add(part, od_table_cell(table, rows[i], column));
    }
    if (table->row_labels && first_column == 0)
        part->row_labels = labels;
    return part;
}

OdTable *od_table_copy(OdArena *arena, const OdTable *table) {
    OdTable *copy = od_arena_array(arena, OdTable, 1);
    *copy = *table;
    copy->arena = arena;
    copy->cells = od_arena_pointers(arena);
    copy->source = NULL;
    for (int place = 0; place < od_table_size(table); place++)
        od_table_add(copy, od_table_at(table, place));
    return copy;
}
