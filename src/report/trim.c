#include "report/trim.h"

static bool keeps(OdTrim trim, const OdColumn *column) {
    return !trim.columns || !g_strv_contains(trim.columns, column->id);
}

OdTable *od_report_add_trimmed(OdReport *report, OdPlace place, const OdTable *whole, OdTrim trim) {
    OdTable *card = od_table_new(report->arena, whole->id, whole->title);
    const char **parts = od_arena_array(report->arena, const char *, 2);
    const char **labels = od_arena_array(report->arena, const char *, od_table_height(whole));
    GArray *columns = card->columns;
    GPtrArray *cells = card->cells;

    *card = *whole;
    card->columns = columns;
    card->cells = cells;
    parts[0] = whole->id;
    card->view_of = parts;
    card->row_labels = whole->row_labels ? labels : NULL;
    for (int column = 0; column < od_table_width(whole); column++)
        if (keeps(trim, od_table_column(whole, column)))
            g_array_append_vals(columns, od_table_column(whole, column), 1);
    for (int row = 0; row < od_table_height(whole); row++) {
        if (trim.rows && trim.rows[row])
            continue;
        labels[od_table_height(card)] = od_table_row_label(whole, row);
        for (int column = 0; column < od_table_width(whole); column++)
            if (keeps(trim, od_table_column(whole, column)))
                od_table_add(card, od_table_cell(whole, row, column));
    }

    od_report_add_table(report, OD_PLACE_NONE, whole);
    if (od_table_height(card) > 0)
        od_report_add_table(report, place, card);
    return card;
}
