#include "files/export/card-tables.h"

#include "report/spread.h"
#include "report/text.h"

enum { MOST_TABLES = 2 };

GPtrArray *od_cards_to_write(const OdReport *report, const OdBlock *only,
                             const OdPresentation *presentation) {
    GPtrArray *blocks = g_ptr_array_new();
    if (only) {
        g_ptr_array_add(blocks, (gpointer)only);
        return blocks;
    }
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_presentation_shows(presentation, od_report_block(report, i)))
            g_ptr_array_add(blocks, (gpointer)od_report_block(report, i));
    return blocks;
}

static bool is_plotted(const OdChart *chart, int column) {
    if (column == 0 || chart->series_count == 0 || chart->kind == OD_CHART_TRIAL)
        return true;
    for (int i = 0; i < chart->series_count; i++)
        if (chart->series[i] == column)
            return true;
    return false;
}

static const OdTable *plotted_columns(OdArena *arena, const OdChart *chart) {
    const OdTable *source = chart->table;
    OdTable *table = od_table_new(arena, chart->id, chart->title);
    table->row_labels = source->row_labels;
    /* Series are often named after the sides, which does not say what their numbers are. */
    if (chart->series_count > 1 && g_strcmp0(chart->y_label, chart->title) != 0)
        table->caption = chart->y_label;

    for (int column = 0; column < od_table_width(source); column++)
        if (is_plotted(chart, column))
            *od_table_add_column(table, NULL, NULL) = *od_table_column(source, column);
    for (int row = 0; row < od_table_height(source); row++)
        for (int column = 0; column < od_table_width(source); column++)
            if (is_plotted(chart, column))
                od_table_add(table, od_table_cell(source, row, column));
    return table;
}

static bool has_letter(const OdCell *cell) {
    return od_cell_is_lettered(cell) && !cell->heading;
}

/* The row's first lettered cell, or NULL. */
static const OdCell *lettered_in_row(const OdTable *table, int row) {
    for (int column = 0; column < od_table_width(table); column++)
        if (has_letter(od_table_cell(table, row, column)))
            return od_table_cell(table, row, column);
    return NULL;
}

static OdTable *same_headings(OdArena *arena, const OdTable *source, const char *title) {
    OdTable *table = od_table_new(arena, source->id, title);
    g_array_append_vals(table->columns, source->columns->data, source->columns->len);
    return table;
}

static const OdTable *letters_of(OdArena *arena, const OdTable *source) {
    OdTable *table = same_headings(arena, source, source->title);
    const char *split = _("This table has the cells’ marks, and the next has their numbers.");
    table->caption = source->caption ? od_printf(arena, "%s %s", source->caption, split) : split;
    table->row_labels = source->row_labels;
    for (int i = 0; i < od_table_size(source); i++) {
        OdCell *cell = od_table_at(source, i);
        od_table_add(table, has_letter(cell) ? od_cell_text(arena, cell->text) : cell);
    }
    return table;
}

/* The rows that have letters, without them; NULL if there are none. */
static const OdTable *numbers_of(OdArena *arena, const OdTable *source) {
    OdTable *table = NULL;
    for (int row = 0; row < od_table_height(source); row++) {
        const OdCell *lettered = lettered_in_row(source, row);
        if (!lettered)
            continue;
        if (!table)
            table = same_headings(arena, source,
                                  od_cell_is_chance(lettered) ? _("The chance of each cell")
                                                              : _("The number in each cell"));
        od_table_add(
            table, od_cell_heading(
                       arena, od_keep(arena, od_table_show(source, row, 0, OD_NOTATION_PERCENT))));
        for (int column = 1; column < od_table_width(source); column++) {
            OdCell *cell =
                od_table_add(table, od_cell_copy(arena, od_table_cell(source, row, column)));
            if (has_letter(cell))
                cell->text = NULL;
        }
    }
    return table;
}

const OdTable *const *od_card_tables(OdArena *arena, const OdBlock *block) {
    const OdTable **tables = od_arena_array(arena, const OdTable *, MOST_TABLES + 1);
    const OdTable *table = od_block_table(block);
    if (block->chart && !od_chart_is_diagram(block->chart)) {
        tables[0] = plotted_columns(arena, block->chart);
        tables[1] = od_chart_spreads(block->chart);
    } else if (table) {
        tables[1] = numbers_of(arena, table);
        tables[0] = tables[1] ? letters_of(arena, table) : table;
    }
    return tables;
}

bool od_card_is_repeat(const GPtrArray *blocks, const OdBlock *block) {
    if (!block->chart || block->chart->kind != OD_CHART_BARS)
        return false;
    const char *id = block->chart->table->id;
    for (guint i = 0; i < blocks->len; i++) {
        const OdTable *table = ((const OdBlock *)g_ptr_array_index(blocks, i))->table;
        if (table && table->view_of && !table->view_of[1] && g_str_equal(table->view_of[0], id))
            return true;
        if (table && g_str_equal(table->id, id))
            return true;
    }
    return false;
}
