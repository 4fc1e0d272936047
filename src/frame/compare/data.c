#include "frame/compare/parts.h"

#include "report/text.h"

static bool has_record(const OdSetup *setup, OdKey key) {
    return key.record < od_setup_count(setup, key.group);
}

static char *text_of(const OdSetup *setup, OdKey key) {
    return has_record(setup, key) ? od_setup_text(setup, key) : g_strdup("");
}

static bool differs(const OdComparedRows *rows, OdKey key) {
    g_autofree char *base = text_of(rows->baseline->setup, key);
    for (int i = 0; i < rows->count; i++) {
        g_autofree char *own = text_of(rows->row[i].setup, key);
        if (!g_str_equal(own, base))
            return true;
    }
    return false;
}

static void add_if_differing(GArray *keys, GHashTable *seen, const OdComparedRows *rows,
                             OdKey key) {
    if (!key.field->is_view && g_hash_table_add(seen, od_key_text(key)) && differs(rows, key))
        g_array_append_val(keys, key);
}

/* Those of a setup that has as many records as any, and then whatever else the setups list. */
static GArray *differing_keys(const OdComparedRows *rows, const OdJob *job) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(OdSetup) widest = od_setup_new(rows->sheet);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(OdKey));

    for (const OdGroup *group = rows->sheet->inputs.groups; group; group = od_next_group(group))
        for (int row = 0; row < rows->count; row++)
            if (od_setup_count(rows->row[row].setup, group) > od_setup_count(widest, group))
                od_setup_resize(widest, group, od_setup_count(rows->row[row].setup, group));

    const int listers = rows->sheet->inputs.usual ? rows->count : 0;
    for (int row = -1; row < listers && rows->count > 0; row++) {
        g_autoptr(GArray) listed = od_setup_listed_keys(row < 0 ? widest : rows->row[row].setup);
        for (guint i = 0; i < listed->len && !od_job_cancelled(job); i++)
            add_if_differing(keys, seen, rows, g_array_index(listed, OdKey, i));
    }
    return keys;
}

/* The keys of all the setups' results, in the order in which they are first met. */
static GPtrArray *result_keys(const OdComparedRows *rows) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *keys = g_ptr_array_new();
    for (int i = 0; i < rows->count; i++) {
        const OdReport *report = rows->row[i].report;
        for (guint at = 0; report && at < report->results->len; at++) {
            gpointer key = (gpointer)od_report_result_at(report, at)->key;
            if (g_hash_table_add(seen, key))
                g_ptr_array_add(keys, key);
        }
    }
    return keys;
}

static OdCell *input_cell(OdArena *arena, const OdSetup *setup, OdKey key) {
    if (!od_field_is_number(key.field) || !has_record(setup, key))
        return od_cell_text(arena, od_keep(arena, text_of(setup, key)));
    OdCell *cell =
        od_cell_amount(arena, od_field_number(arena, key.field, od_setup_get(setup, key)));
    cell->places = OD_NATURAL_PLACES;
    return cell;
}

/* A long list has thousands of results, so they are not searched for one by one. */
static void add_results(OdTable *table, const OdComparedRow *row, const GPtrArray *keys) {
    g_autoptr(GHashTable) cells = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; row->report && i < row->report->results->len; i++) {
        const OdResult *result = od_report_result_at(row->report, i);
        g_hash_table_insert(cells, (gpointer)result->key, (gpointer)result->cell);
    }
    for (guint i = 0; i < keys->len; i++)
        od_table_add(table,
                     od_compared_value(table->arena, g_hash_table_lookup(cells, keys->pdata[i])));
}

static void add_column(OdTable *table, const char *key) {
    od_table_add_column(table, key, key);
}

OdTable *od_comparison_data(OdArena *arena, const char *id, const OdComparedRows *rows,
                            const OdJob *job) {
    OdTable *table = od_table_new(arena, id, _("The setups’ inputs and results"));
    g_autoptr(GArray) inputs = differing_keys(rows, job);
    g_autoptr(GPtrArray) results = result_keys(rows);

    add_column(table, "name");
    for (guint i = 0; i < inputs->len; i++)
        add_column(table, od_keep(arena, od_key_text(g_array_index(inputs, OdKey, i))));
    for (guint i = 0; i < results->len; i++)
        add_column(table, results->pdata[i]);
    add_column(table, "change");

    for (int at = 0; at < rows->count && !od_job_cancelled(job); at++) {
        const OdComparedRow *row = &rows->row[at];
        od_table_add(table, od_cell_heading(arena, row->name));
        for (guint i = 0; i < inputs->len; i++)
            od_table_add(table, input_cell(arena, row->setup, g_array_index(inputs, OdKey, i)));
        add_results(table, row, results);
        od_table_add(table, od_compared_change(arena, rows, row));
    }
    return table;
}
