/* CSV for scripts. Headers are the columns' ids, so that scripts read the same in every language.
 */
#include "files/export/export.h"

#include "files/export/csv-fields.h"
#include "files/export/rows.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <string.h>

char *od_inert_text(const char *text) {
    const bool signed_whole =
        *text == '-' && text[1] && strspn(text + 1, "0123456789") == strlen(text + 1);
    const bool formula = *text && strchr("=+-@\t\r", *text) && !signed_whole;
    return g_strconcat(formula ? "'" : "", text, NULL);
}

static void put_text(const OdCsv *csv, const char *text, bool first) {
    g_autofree char *inert = od_inert_text(text);
    od_csv_put(csv, inert, first);
}

static void put_cell(const OdCsv *csv, const OdCell *cell, bool first) {
    g_autofree char *data = od_cell_data(cell, csv->mark);
    if (od_cell_is_number(cell))
        od_csv_put(csv, data, first);
    else
        put_text(csv, data, first);
}

static void put_rows(GString *text, OdRowSpan rows, const void *data) {
    OdOutput output = {.text = text};
    OdCsv csv = *(const OdCsv *)data;
    csv.output = &output;
    for (int row = rows.first; row < rows.end; row++) {
        for (int column = 0; column < od_table_width(rows.table); column++)
            put_cell(&csv, od_table_cell(rows.table, row, column), column == 0);
        od_csv_end_row(&csv);
    }
}

static void put_table(const OdCsv *csv, const OdTable *table) {
    for (int column = 0; column < od_table_width(table); column++) {
        const OdColumn *header = od_table_column(table, column);
        g_autofree char *id = g_strdup(header->id);
        if (header->numeric_id && !strchr(id, '/'))
            od_csv_put(csv, g_strdelimit(id, ".", csv->mark), column == 0);
        else
            put_text(csv, id, column == 0);
    }
    od_csv_end_row(csv);
    od_output_put_rows(csv->output, table, put_rows, csv);
}

static void put_titled(const OdCsv *csv, const OdTable *table) {
    if (g_str_has_suffix(csv->output->text->str, "\n"))
        od_csv_end_row(csv);
    put_text(csv, table->title, true);
    od_csv_end_row(csv);
    put_table(csv, table);
}

void od_write_csv(OdOutput *output, const OdReport *report, const OdTable *only,
                  bool decimal_comma) {
    const OdCsv csv = od_csv_start(output, decimal_comma);
    g_autoptr(OdArena) arena = od_arena_new();

    if (only) {
        put_table(&csv, only);
        return;
    }
    if (report->inputs) {
        put_titled(&csv, report->inputs);
        put_titled(&csv, od_report_results_table(arena, report));
    }
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_block_data(od_report_block(report, i)))
            put_titled(&csv, od_report_block(report, i)->table);
}
