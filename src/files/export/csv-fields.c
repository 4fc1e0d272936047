#include "files/export/csv-fields.h"

#include <csv.h>
#include <string.h>

OdCsv od_csv_start(OdOutput *output, bool decimal_comma) {
    if (decimal_comma)
        return (OdCsv){.output = output, .separator = ';', .mark = ','};
    return (OdCsv){.output = output, .separator = ',', .mark = '.'};
}

void od_csv_put(const OdCsv *csv, const char *text, bool first) {
    if (!first)
        g_string_append_c(csv->output->text, csv->separator);
    /* Spreadsheets often split on all three separators at once. */
    if (!strpbrk(text, csv->mark == ',' ? "\";\t\r\n" : "\",;\t\r\n")) {
        g_string_append(csv->output->text, text);
        return;
    }
    const size_t at = csv->output->text->len, length = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(csv->output->text, at + length);
    csv_write(csv->output->text->str + at, length, text, strlen(text));
}

void od_csv_end_row(const OdCsv *csv) {
    g_string_append(csv->output->text, "\r\n");
}
