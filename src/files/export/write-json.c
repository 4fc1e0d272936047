/* JSON is written directly, since json-glib before 1.8 spells 1e-8 as `1e-08.0`, which is not JSON.
 */
#include "files/export/export.h"

#include "files/export/cell-memo.h"
#include "report/number-text.h"

#include <math.h>
#include <string.h>

/* Puts a comma before any member or element but the first. */
static void separate(GString *out) {
    if (!strchr("{[", out->str[out->len - 1]))
        g_string_append_c(out, ',');
}

static void put_string(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_printf(out, "\\%c", *at);
        else if (g_ascii_iscntrl(*at))
            g_string_append_printf(out, "\\u%04x", (unsigned)*at);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

static void put_name(GString *out, const char *name) {
    separate(out);
    put_string(out, name);
    g_string_append_c(out, ':');
}

/* Starts a member that is an object or an array. */
static void open_member(GString *out, const char *name, char bracket) {
    put_name(out, name);
    g_string_append_c(out, bracket);
}

/* A whole number gets ".0", so that a script reads every value as the same type. */
static void put_double(GString *out, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (!isfinite(value)) {
        g_string_append(out, "null");
        return;
    }
    g_string_append(out, g_ascii_dtostr(digits, sizeof digits, value));
    if (!strpbrk(digits, ".e"))
        g_string_append(out, ".0");
}

static void put_cell(GString *out, const OdCell *cell) {
    if (!od_cell_is_number(cell) || cell->heading) {
        put_string(out, cell->text);
        return;
    }
    g_string_append_c(out, '{');
    if (cell->number.exact) {
        g_autofree char *exact = od_fraction_text(cell->number.exact, NULL);
        put_name(out, "exact");
        put_string(out, exact);
    }
    put_name(out, "value");
    put_double(out,
               cell->number.exact ? od_nearest_double(cell->number.exact) : cell->number.value);
    g_string_append_c(out, '}');
}

static void put_shared_cell(GString *out, GHashTable *texts, const OdCell *cell) {
    const char *known = g_hash_table_lookup(texts, cell);
    if (known) {
        g_string_append(out, known);
        return;
    }
    const gsize start = out->len;
    put_cell(out, cell);
    od_cell_memo_keep(texts, cell, g_strdup(out->str + start));
}

static void put_table(OdOutput *output, const OdTable *table) {
    GString *out = output->text;
    g_autoptr(GHashTable) texts = od_cell_memo_new();

    open_member(out, table->id, '{');
    open_member(out, "columns", '[');
    for (int column = 0; column < od_table_width(table); column++) {
        separate(out);
        put_string(out, od_table_column(table, column)->id);
    }
    g_string_append_c(out, ']');

    open_member(out, "rows", '[');
    for (int row = 0; row < od_table_height(table); row++) {
        if (!od_output_next_row(output, row, od_table_height(table)))
            return;
        separate(out);
        g_string_append_c(out, '[');
        for (int column = 0; column < od_table_width(table); column++) {
            separate(out);
            put_shared_cell(out, texts, od_table_cell(table, row, column));
        }
        g_string_append_c(out, ']');
    }
    g_string_append(out, "]}");
}

void od_write_json(OdOutput *output, const OdReport *report, const OdTable *only) {
    GString *out = output->text;
    g_string_append_c(out, '{');
    put_name(out, "sheet");
    put_string(out, report->sheet);

    open_member(out, "inputs", '{');
    for (int row = 0; report->inputs && row < od_table_height(report->inputs); row++) {
        put_name(out, od_table_cell(report->inputs, row, 0)->text);
        put_string(out, od_table_cell(report->inputs, row, 1)->text);
    }
    g_string_append_c(out, '}');

    open_member(out, "results", '{');
    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        put_name(out, result->key);
        put_cell(out, result->cell);
    }
    g_string_append_c(out, '}');

    open_member(out, "tables", '{');
    if (only)
        put_table(output, only);
    for (guint i = 0; !only && i < report->blocks->len; i++)
        if (od_block_data(od_report_block(report, i)))
            put_table(output, od_report_block(report, i)->table);
    g_string_append(out, "}}\n");
}
