#include "files/export/csv-fields.h"

#include <gsf/gsf-output-csv.h>
#include <gsf/gsf-output-memory.h>
#include <string.h>

OdCsv od_csv_start(OdOutput *output, bool decimal_comma) {
    if (decimal_comma)
        return (OdCsv){.output = output, .separator = ';', .mark = ','};
    return (OdCsv){.output = output, .separator = ',', .mark = '.'};
}

/* libgsf does not register its types safely from several threads. */
static gpointer register_types(gpointer unused) {
    g_type_ensure(GSF_OUTPUT_MEMORY_TYPE);
    g_type_class_ref(GSF_OUTPUT_CSV_TYPE);
    return NULL;
}

static void append_quoted(GString *out, const char *text) {
    static GOnce once = G_ONCE_INIT;
    g_once(&once, register_types, NULL);

    GsfOutput *sink = gsf_output_memory_new();
    GsfOutput *writer = g_object_new(GSF_OUTPUT_CSV_TYPE, "sink", sink, "quote", "\"",
                                     "quoting-mode", GSF_OUTPUT_CSV_QUOTING_MODE_ALWAYS, NULL);
    gsf_output_csv_write_field(GSF_OUTPUT_CSV(writer), text, strlen(text));
    g_string_append_len(out, (const char *)gsf_output_memory_get_bytes(GSF_OUTPUT_MEMORY(sink)),
                        gsf_output_size(sink));
    gsf_output_close(writer);
    gsf_output_close(sink);
    g_object_unref(writer);
    g_object_unref(sink);
}

void od_csv_put(const OdCsv *csv, const char *text, bool first) {
    if (!first)
        g_string_append_c(csv->output->text, csv->separator);
    /* Spreadsheets often split on all three separators at once. */
    if (strpbrk(text, csv->mark == ',' ? "\";\t\r\n" : "\",;\t\r\n"))
        append_quoted(csv->output->text, text);
    else
        g_string_append(csv->output->text, text);
}

void od_csv_end_row(const OdCsv *csv) {
    g_string_append(csv->output->text, "\r\n");
}
