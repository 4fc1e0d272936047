#include "files/export/csv-fields.h"

#include <csv.h>
#include <string.h>

OdCsv od_csv_start(GString *out, bool decimal_comma) {
    if (decimal_comma)
        return (OdCsv){.out = out, .separator = ';', .mark = ','};
    return (OdCsv){.out = out, .separator = ',', .mark = '.'};
}

void od_csv_put(const OdCsv *csv, const char *text, bool first) {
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

void od_csv_end_row(const OdCsv *csv) {
    g_string_append(csv->out, "\r\n");
}
