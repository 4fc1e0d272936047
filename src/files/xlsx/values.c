/* Whatever formulas do not express, as values that are labelled so. */
#include "files/xlsx/xlsx.h"

#include "report/text.h"

/* Rows count from 0; the title, its caption and the setup in words come first. */
enum { FIRST_ROW = 3 };

static bool add_sheet(OdBook *book, const char *name) {
    od_book_add_sheet(book, name, od_printf(book->arena, _("%s: values"), book->report->title),
                      _("These are values for the exported setup, not formulas. Changing a cell "
                        "recalculates nothing here."));
    if (book->failure != LXW_NO_ERROR)
        return false;
    od_book_text(book, (OdAt){FIRST_ROW - 1, 0}, OD_LOOK(OD_LOOK_NOTE), book->report->setup_words);
    return true;
}

/* Each of these writes from `row` down, and returns the next free row. */

static int add_results(OdBook *book, int row) {
    const int first = row;

    for (guint i = 0; i < book->report->results->len; i++) {
        const OdResult *result = od_report_result_at(book->report, i);
        const OdLook look = {.unit = result->cell->unit, .strong = true};
        if (od_book_has_name(book, result->key))
            continue;
        if (row == first)
            od_book_text(book, (OdAt){row++, 0}, OD_LOOK(OD_LOOK_SECTION), _("Results"));
        od_book_text(book, (OdAt){row, 0}, OD_LOOK(OD_LOOK_HEADER, .left = true), result->key);
        od_book_cell(book, (OdAt){row, 1}, look, result->cell);
        od_book_text(book, (OdAt){row, 2}, OD_LOOK(OD_LOOK_NOTE), result->label);
        od_book_name(book, (OdAt){row++, 1}, result->key);
    }
    return row == first ? row : row + 1;
}

static int add_charts(OdBook *book, OdAt data, const OdTable *table) {
    OdAt at = {data.row - 1, od_table_width(table) + 1};
    int end = 0;

    for (guint i = 0; i < book->report->blocks->len && od_table_height(table) > 0; i++) {
        const OdChart *chart = od_report_block(book->report, i)->chart;
        if (!chart || chart->table != table ||
            (chart->kind != OD_CHART_LINES && chart->kind != OD_CHART_BARS &&
             chart->kind != OD_CHART_ROWS))
            continue;
        od_xlsx_chart(book, at, chart, data, od_table_height(table));
        at.column += OD_XLSX_CHART_COLUMNS;
        end = at.row + OD_XLSX_CHART_ROWS;
    }
    return end;
}

static int add_table(OdBook *book, int row, const OdTable *table) {
    const OdAt headers = {row + 1, 0};
    const int under_charts = add_charts(book, headers, table);

    row = od_xlsx_table(book, headers, table);
    if (table->caption)
        od_book_text(book, (OdAt){row++, 0}, OD_LOOK(OD_LOOK_NOTE), table->caption);
    return MAX(row + 1, under_charts);
}

/* The table to write for a block, or NULL. A view only repeats other tables, but a card of setups
 * also says how they differ. The curves of several setups have no table among the blocks. */
static const OdTable *values_of(const OdBlock *block) {
    if (block->chart)
        return block->chart->overlaid ? block->chart->table : NULL;
    return block->table && block->table->row_entries ? block->table : od_block_data(block);
}

static int add_blocks(OdBook *book, int row, bool of_sweep) {
    for (guint i = 0; i < book->report->blocks->len; i++) {
        const OdBlock *block = od_report_block(book->report, i);
        if ((block->place == OD_PLACE_SWEEP) != of_sweep)
            continue;
        if (block->note) {
            od_book_text(book, (OdAt){row, 0}, OD_LOOK(OD_LOOK_NOTE), block->note);
            row += 2;
        } else if (values_of(block) && !g_hash_table_contains(book->live, block->id)) {
            row = add_table(book, row, values_of(block));
        }
    }
    return row;
}

static void add_inputs(OdBook *book, int row, const OdTable *inputs) {
    const OdAt headers = {row + 1, 0};
    od_xlsx_table(book, headers, inputs);
    for (int i = 0; i < od_table_height(inputs); i++)
        od_book_name(book, (OdAt){headers.row + 1 + i, 1}, od_table_cell(inputs, i, 0)->text);
}

void od_xlsx_add_values(OdBook *book, const OdBlock *only) {
    const OdReport *report = book->report;
    if (!add_sheet(book, "Values"))
        return;
    /* A lone table may be huge, so its headers stay in view. */
    if (only || (!report->inputs && report->results->len == 0 && report->blocks->len > 0 &&
                 od_report_block(report, 0)->table))
        worksheet_freeze_panes(book->sheet, FIRST_ROW + 2, 1);
    if (only) {
        add_table(book, FIRST_ROW, only->chart ? only->chart->table : only->table);
        return;
    }

    const int row = add_blocks(book, add_results(book, FIRST_ROW), false);
    if (report->inputs)
        add_inputs(book, row, report->inputs);
    if (od_report_table(report, "sweep") && add_sheet(book, "Sweep"))
        add_blocks(book, FIRST_ROW, true);
}
