#include "report/focal-cell.h"

#include <math.h>

/* A distribution's table may leave out its far tails. */
#define MOST_LEFT_OUT 0.01

enum { NO_ROW = -1 };

/* NO_ROW unless the column's chances add up to 1. */
static int likeliest_row(const OdTable *table, int column) {
    double sum = 0, most = 0;
    int likeliest = NO_ROW;

    for (int row = 0; row < od_table_height(table); row++) {
        const OdCell *cell = od_table_cell(table, row, column);
        if (cell->unit != OD_UNIT_CHANCE)
            return NO_ROW;
        sum += cell->number.value;
        if (cell->number.value > most) {
            most = cell->number.value;
            likeliest = row;
        }
    }
    return fabs(sum - 1) <= MOST_LEFT_OUT ? likeliest : NO_ROW;
}

static OdFocalCell marked_cell(const OdTable *table, OdFocalCell otherwise) {
    OdFocalCell cell = otherwise;
    for (int row = od_table_height(table) - 1; row >= 0; row--)
        if (od_table_cell(table, row, 0)->marked)
            cell.row = row;
    for (int column = od_table_width(table) - 1; column > 0; column--)
        if (od_table_column(table, column)->marked)
            cell.column = column;
    return cell;
}

OdFocalCell od_focal_cell(const OdTable *table) {
    const OdFocalCell first = {.row = 0, .column = MIN(1, od_table_width(table) - 1)};
    /* Where each row is a setup of its own, chances add up to 1 only by accident. */
    const bool has_setups = table->row_edits->len > 0 || table->row_entries;

    if (table->sortable)
        return first;
    for (int column = 1; column < od_table_width(table) && !has_setups; column++) {
        const int row = likeliest_row(table, column);
        if (row != NO_ROW)
            return (OdFocalCell){.row = row, .column = column};
    }
    return marked_cell(table, first);
}
