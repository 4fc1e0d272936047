/* RFC 4180. Headers are the columns' ids, so that scripts read the same in every language. */
#include "files/export/export.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <csv.h>
#include <string.h>

typedef struct {
    GString *out;
    char separator, mark;
} Csv;

char *od_inert_text(const char *text) {
    const bool signed_whole =
        *text == '-' && text[1] && strspn(text + 1, "0123456789") == strlen(text + 1);
    const bool formula = *text && strchr("=+-@\t\r", *text) && !signed_whole;
    return g_strconcat(formula ? "'" : "", text, NULL);
}

static void put_field(const Csv *csv, const char *text, bool first) {
    if (!first)
        g_string_append_c(csv->out, csv->separator);
    /* Spreadsheets often split on all three separators at once. */
    if (!strpbrk(text, csv->mark == ',' ? "\";\t\r\n" : "\",;\t\r\n")) {
        g_string_append(csv->out, text);
        return;
    }
    const size_t at = csv->out->len, length = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(csv->out, at + length);
    csv_write(csv->out->str + at, length, text, strlen(text));
}

static void put_text(const Csv *csv, const char *text, bool first) {
    g_autofree char *inert = od_inert_text(text);
    put_field(csv, inert, first);
}

static void put_cell(const Csv *csv, const OdCell *cell, bool first) {
    g_autofree char *data = od_cell_data(cell, csv->mark);
    if (od_cell_is_number(cell))
        put_field(csv, data, first);
    else
        put_text(csv, data, first);
}

static void end_row(const Csv *csv) {
    g_string_append(csv->out, "\r\n");
}

static void put_table(const Csv *csv, const OdTable *table) {
    for (int column = 0; column < od_table_width(table); column++) {
        const OdColumn *header = od_table_column(table, column);
        g_autofree char *id = g_strdup(header->id);
        if (header->numeric_id && !strchr(id, '/'))
            put_field(csv, g_strdelimit(id, ".", csv->mark), column == 0);
        else
            put_text(csv, id, column == 0);
    }
    end_row(csv);
    for (int row = 0; row < od_table_height(table); row++) {
        for (int column = 0; column < od_table_width(table); column++)
            put_cell(csv, od_table_cell(table, row, column), column == 0);
        end_row(csv);
    }
}

static void put_titled(const Csv *csv, const OdTable *table) {
    if (csv->out->len)
        end_row(csv);
    put_text(csv, table->title, true);
    end_row(csv);
    put_table(csv, table);
}

void od_write_csv(GString *out, const OdReport *report, const OdTable *only, bool decimal_comma) {
    const Csv csv = {out, decimal_comma ? ';' : ',', decimal_comma ? ',' : '.'};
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
