#include "ui/forms/grid/records.h"

#include "frame/matchups/name-search.h"

static bool matches(const OdRecords *records, int record, const OdField *field,
                    const char *search) {
    return field && od_name_matches(records->get(records->owner, record, field).text, search);
}

/* `numbers` has the number of each group so far, by its folded name. */
static int group_of(const OdRecords *records, int record, GHashTable *numbers) {
    if (!records->group_by)
        return 0;
    g_autofree char *name =
        od_name_folded(records->get(records->owner, record, records->group_by).text);
    if (!g_hash_table_contains(numbers, name))
        g_hash_table_insert(numbers, g_strdup(name), GUINT_TO_POINTER(g_hash_table_size(numbers)));
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, name));
}

static int by_group(gconstpointer a, gconstpointer b) {
    const OdListedRecord *first = a, *second = b;
    return first->group != second->group ? first->group - second->group
                                         : first->record - second->record;
}

GArray *od_records_list(const OdRecords *records, const char *search, int kept) {
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(OdListedRecord));
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const OdField *name = od_fields_name(records->fields);
    const int count = records->count(records->owner);

    for (int record = 0; record < count; record++) {
        const OdListedRecord entry = {.record = record,
                                      .group = group_of(records, record, numbers)};
        if (!*search || record == kept || matches(records, record, name, search) ||
            matches(records, record, records->group_by, search))
            g_array_append_val(listed, entry);
    }
    g_array_sort(listed, by_group);
    return listed;
}
