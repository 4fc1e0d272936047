/* JSON is written directly, since json-glib before 1.8 spells 1e-8 as `1e-08.0`, which is not JSON.
 */
#include "files/export/export.h"

#include "files/export/cell-memo.h"
#include "files/export/rows.h"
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

static void put_double(GString *out, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, isfinite(value) ? g_ascii_dtostr(digits, sizeof digits, value) : "null");
}

/* A table of long fractions has few denominators, so the digits of each are worked out once. */
static GHashTable *denominators_new(void) {
    return g_hash_table_new_full(od_integer_hash, od_integers_equal, NULL, g_free);
}

/* "791/1296", or "3". */
static void put_fraction(GString *out, GHashTable *denominators, OdExact exact) {
    g_autofree char *top = od_integer_text(mpq_numref(exact));
    mpz_srcptr bottom = mpq_denref(exact);

    g_string_append_c(out, '"');
    g_string_append(out, top);
    if (mpz_cmp_ui(bottom, 1) != 0) {
        if (!g_hash_table_contains(denominators, bottom))
            g_hash_table_insert(denominators, (gpointer)bottom, od_integer_text(bottom));
        g_string_append_c(out, '/');
        g_string_append(out, g_hash_table_lookup(denominators, bottom));
    }
    g_string_append_c(out, '"');
}

static void put_cell(GString *out, GHashTable *denominators, const OdCell *cell) {
    if (!od_cell_is_number(cell) || cell->heading) {
        put_string(out, cell->text);
        return;
    }
    g_string_append_c(out, '{');
    if (cell->number.exact) {
        put_name(out, "exact");
        put_fraction(out, denominators, cell->number.exact);
    }
    put_name(out, "value");
    put_double(out,
               cell->number.exact ? od_nearest_double(cell->number.exact) : cell->number.value);
    g_string_append_c(out, '}');
}

static void put_shared_cell(GString *out, GHashTable *texts, GHashTable *denominators,
                            const OdCell *cell) {
    const char *known = g_hash_table_lookup(texts, cell);
    if (known) {
        g_string_append(out, known);
        return;
    }
    const gsize start = out->len;
    put_cell(out, denominators, cell);
    od_cell_memo_keep(texts, cell, g_strdup(out->str + start));
}

static void put_rows(GString *out, OdRowSpan rows, const void *data) {
    g_autoptr(GHashTable) texts = od_cell_memo_new();
    g_autoptr(GHashTable) denominators = denominators_new();
    for (int row = rows.first; row < rows.end; row++) {
        g_string_append(out, row > 0 ? ",[" : "[");
        for (int column = 0; column < od_table_width(rows.table); column++) {
            separate(out);
            put_shared_cell(out, texts, denominators, od_table_cell(rows.table, row, column));
        }
        g_string_append_c(out, ']');
    }
}

static void put_table(OdOutput *output, const OdTable *table) {
    GString *out = output->text;

    open_member(out, table->id, '{');
    open_member(out, "columns", '[');
    for (int column = 0; column < od_table_width(table); column++) {
        separate(out);
        put_string(out, od_table_column(table, column)->id);
    }
    g_string_append_c(out, ']');

    open_member(out, "rows", '[');
    od_output_put_rows(output, table, put_rows, NULL);
    g_string_append(out, "]}");
}

void od_write_json(OdOutput *output, const OdReport *report, const OdTable *only) {
    GString *out = output->text;
    g_autoptr(GHashTable) denominators = denominators_new();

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
        put_cell(out, denominators, result->cell);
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
