#include "files/export/export.h"

#include "report/number-text.h"

#include <json-glib/json-glib.h>

static void put_string(JsonBuilder *json, const char *name, const char *text) {
    json_builder_set_member_name(json, name);
    json_builder_add_string_value(json, text);
}

static void put_cell(JsonBuilder *json, const OdCell *cell) {
    if (!od_cell_is_number(cell) || cell->heading) {
        json_builder_add_string_value(json, cell->text);
        return;
    }
    json_builder_begin_object(json);
    if (cell->number.exact) {
        g_autofree char *exact = od_fraction_text(cell->number.exact, NULL);
        put_string(json, "exact", exact);
    }
    json_builder_set_member_name(json, "value");
    json_builder_add_double_value(json, cell->number.exact ? od_nearest_double(cell->number.exact)
                                                           : cell->number.value);
    json_builder_end_object(json);
}

/* Matchups show the same cell many times over, so each one's node is made only once. */
static void put_shared_cell(JsonBuilder *json, GHashTable *nodes, const OdCell *cell) {
    if (!od_cell_is_number(cell) || cell->heading) {
        put_cell(json, cell);
        return;
    }
    if (!g_hash_table_contains(nodes, cell)) {
        g_autoptr(JsonBuilder) own = json_builder_new();
        put_cell(own, cell);
        g_hash_table_insert(nodes, (gpointer)cell, json_builder_get_root(own));
    }
    json_builder_add_value(json, json_node_ref(g_hash_table_lookup(nodes, cell)));
}

static void put_table(JsonBuilder *json, const OdTable *table) {
    g_autoptr(GHashTable) nodes =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_node_unref);
    json_builder_begin_object(json_builder_set_member_name(json, table->id));
    json_builder_begin_array(json_builder_set_member_name(json, "columns"));
    for (int column = 0; column < od_table_width(table); column++)
        json_builder_add_string_value(json, od_table_column(table, column)->id);
    json_builder_end_array(json);

    json_builder_begin_array(json_builder_set_member_name(json, "rows"));
    for (int row = 0; row < od_table_height(table); row++) {
        json_builder_begin_array(json);
        for (int column = 0; column < od_table_width(table); column++)
            put_shared_cell(json, nodes, od_table_cell(table, row, column));
        json_builder_end_array(json);
    }
    json_builder_end_object(json_builder_end_array(json));
}

void od_write_json(GString *out, const OdReport *report, const OdTable *only) {
    g_autoptr(JsonBuilder) json = json_builder_new();
    put_string(json_builder_begin_object(json), "sheet", report->sheet);

    json_builder_begin_object(json_builder_set_member_name(json, "inputs"));
    for (int row = 0; report->inputs && row < od_table_height(report->inputs); row++)
        put_string(json, od_table_cell(report->inputs, row, 0)->text,
                   od_table_cell(report->inputs, row, 1)->text);
    json_builder_end_object(json);

    json_builder_begin_object(json_builder_set_member_name(json, "results"));
    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        put_cell(json_builder_set_member_name(json, result->key), result->cell);
    }
    json_builder_end_object(json);

    json_builder_begin_object(json_builder_set_member_name(json, "tables"));
    if (only)
        put_table(json, only);
    for (guint i = 0; !only && i < report->blocks->len; i++)
        if (od_block_data(od_report_block(report, i)))
            put_table(json, od_report_block(report, i)->table);
    json_builder_end_object(json_builder_end_object(json));

    g_autoptr(JsonNode) root = json_builder_get_root(json);
    g_autoptr(JsonGenerator) generator = json_generator_new();
    json_generator_set_root(generator, root);
    g_string_append_c(json_generator_to_gstring(generator, out), '\n');
}
