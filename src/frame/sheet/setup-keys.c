/* The part of setup.h that lists a setup's keys. */
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"
#include "report/text.h"

bool od_setup_key_matters(const OdSetup *setup, OdKey key) {
    const OdDerivation *derivation = key.group->derivation;
    if (key.record >= od_setup_count(setup, key.group))
        return false;
    return !derivation || !derivation->matters || derivation->matters(setup, key);
}

static void add_keys(const OdSetup *setup, const OdGroup *group, GArray *keys) {
    for (OdKey key = {group, 0, NULL}; key.record < od_setup_count(setup, group); key.record++)
        for (key.field = group->fields; key.field->key; key.field++)
            if (od_setup_key_matters(setup, key))
                g_array_append_val(keys, key);
}

GArray *od_setup_keys(const OdSetup *setup) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(OdKey));
    for (const OdGroup *group = setup->sheet->inputs.groups; group; group = od_next_group(group))
        add_keys(setup, group, keys);
    return keys;
}

static const char *usual_names(const OdUsualKeys *usual, const OdGroup *group) {
    if (group->record_size)
        return usual->of_record;
    return *group->prefix ? usual->of_prefix : usual->of_setup;
}

GArray *od_setup_usual_keys(const OdSetup *setup, const OdSheet *sheet) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(OdKey));
    for (const OdGroup *group = sheet->inputs.groups; group->fields; group++) {
        g_auto(GStrv) names = g_strsplit(usual_names(sheet->inputs.usual, group), " ", -1);
        for (int record = 0; record < od_setup_count(setup, group); record++) {
            for (char **name = names; *name; name++) {
                OdKey key = od_key_find(sheet, group->prefix, group->record_size > 0, *name);
                key.record = record;
                g_array_append_val(keys, key);
            }
        }
    }
    return keys;
}

/* Adds the stored keys whose values do not follow from those of `keys`. */
static void add_the_rest(const OdSetup *setup, GArray *keys) {
    g_autoptr(OdSetup) rebuilt = od_setup_new(setup->sheet);
    g_autoptr(GArray) stored = od_setup_keys(setup);

    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        od_setup_put(rebuilt, key, od_setup_get(setup, key));
    }
    for (guint i = 0; i < stored->len; i++) {
        const OdKey key = g_array_index(stored, OdKey, i);
        if (key.group != &od_cell_group &&
            !od_value_equal(od_setup_get(setup, key), od_setup_get(rebuilt, key)))
            g_array_append_val(keys, key);
    }
}

GArray *od_setup_listed_keys(const OdSetup *setup) {
    if (!setup->sheet->inputs.usual)
        return od_setup_keys(setup);
    GArray *keys = od_setup_usual_keys(setup, setup->sheet);
    add_the_rest(setup, keys);
    add_keys(setup, &od_cell_group, keys);
    return keys;
}

bool od_setup_goes_beyond(const OdSetup *setup, const OdSheet *sheet) {
    g_autoptr(GArray) keys = od_setup_usual_keys(setup, sheet);
    const guint usual = keys->len;
    add_the_rest(setup, keys);
    return keys->len > usual;
}

GArray *od_setup_offered_keys(const OdSetup *setup) {
    const OdSheetInputs *inputs = &setup->sheet->inputs;
    GArray *keys = od_setup_listed_keys(setup);
    g_array_set_size(keys, keys->len - setup->cells * od_fields_count(od_cell_group.fields));
    if (inputs->derived && !inputs->usual)
        for (const OdGroup *group = inputs->derived; group->fields; group++)
            add_keys(setup, group, keys);
    OdKey key;
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        if (od_setup_cell_input(setup, i, &key))
            g_array_append_val(keys, key);
    return keys;
}

bool od_setup_same_inputs(const OdSetup *a, const OdSetup *b) {
    if (!od_sheets_share_setups(a->sheet, b->sheet))
        return false;
    for (const OdGroup *group = a->sheet->inputs.groups; group; group = od_next_group(group))
        if (od_setup_count(a, group) != od_setup_count(b, group))
            return false;

    g_autoptr(GArray) keys = od_setup_keys(a);
    for (guint i = 0; i < keys->len; i++)
        if (!od_value_equal(od_setup_get(a, g_array_index(keys, OdKey, i)),
                            od_setup_get(b, g_array_index(keys, OdKey, i))))
            return false;
    return true;
}

const char *od_setup_edits(OdArena *arena, const OdSetup *setup, const OdSetup *base) {
    g_autoptr(GArray) keys = od_setup_keys(setup);
    GString *edits = g_string_new(NULL);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (!od_value_equal(od_setup_get(setup, key), od_setup_get(base, key)))
            g_string_append_printf(edits, "%s ", od_edit(arena, key, od_setup_get(setup, key)));
    }
    return od_keep(arena, g_string_free(edits, FALSE));
}
