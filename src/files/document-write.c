#include "files/disk.h"
#include "files/document-file.h"
#include "files/document-format.h"
#include "report/error.h"
#include "report/text.h"

#include <json-glib/json-glib.h>

/* The field that shows that a record is there, even if it has nothing but defaults. */
static const OdField *record_mark(const OdGroup *group) {
    for (const OdField *field = group->fields; field->key; field++)
        if (field->always_stated)
            return field;
    return group->fields;
}

static bool is_written(const OdSetup *setup, OdKey key) {
    if (key.group->record_size && key.record >= key.group->min &&
        key.field == record_mark(key.group))
        return true;
    return !od_setup_is_default(setup, key);
}

static void put_setup(JsonObject *object, const OdSetup *setup) {
    g_autoptr(GArray) keys = od_setup_keys(setup);
    JsonObject *inputs = json_object_new();

    json_object_set_string_member(object, "sheet", setup->sheet->id);
    json_object_set_object_member(object, "inputs", inputs);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (!is_written(setup, key))
            continue;
        g_autofree char *name = od_key_text(key);
        g_autofree char *value = od_setup_text(setup, key);
        json_object_set_string_member(inputs, name, value);
    }
}

static void put_choice(JsonObject *object, const char *name, const char *choice) {
    if (choice)
        json_object_set_string_member(object, name, choice);
}

static void put_what_if(JsonObject *object, const OdWhatIf *what_if) {
    g_autoptr(JsonObject) choices = json_object_new();
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++) {
        put_choice(choices, od_axis_members[axis].key, what_if->key[axis]);
        put_choice(choices, od_axis_members[axis].values, what_if->values[axis]);
    }
    put_choice(choices, "result", what_if->result);
    if (json_object_get_size(choices) > 0)
        json_object_set_object_member(object, "what_if", g_steal_pointer(&choices));
}

static void put_step(JsonObject *object, const OdStep *step) {
    if (od_step_is_plain(step))
        return;
    JsonObject *members = json_object_new();
    for (const OdStepText *each = od_step_texts; each->name; each++)
        put_choice(members, each->name, od_step_text(step, each));
    if (step->notation != OD_NOTATION_PERCENT)
        put_choice(members, "notation", od_notation_names[step->notation]);
    if (step->hides_marks)
        put_choice(members, "marks", "hidden");
    json_object_set_object_member(object, "step", members);
}

static void put_tallies(JsonObject *object, GVariant *tallies) {
    if (tallies)
        json_object_set_member(object, "tallies", json_gvariant_serialize(tallies));
}

static JsonObject *entry_object(const OdEntry *entry) {
    JsonObject *object = json_object_new();
    if (*entry->name)
        json_object_set_string_member(object, "name", entry->name);
    put_setup(object, entry->setup);
    if (*entry->note)
        json_object_set_string_member(object, "note", entry->note);
    put_what_if(object, &entry->what_if);
    put_tallies(object, entry->tallies);
    put_step(object, &entry->step);
    if (entry->comparison)
        json_object_set_int_member(object, "comparison", entry->comparison);
    if (entry->is_baseline)
        json_object_set_boolean_member(object, "baseline", TRUE);
    if (entry->is_example)
        json_object_set_boolean_member(object, "example", TRUE);
    return object;
}

static void put_entries(JsonObject *file, const OdDocument *document) {
    const int showing = od_document_index(document, document->showing);
    JsonArray *setups = json_array_new();

    if (*document->title)
        json_object_set_string_member(file, "title", document->title);
    if (showing >= 0)
        json_object_set_int_member(file, "showing", showing + 1);
    json_object_set_array_member(file, "setups", setups);
    for (int i = 0; i < od_document_count(document); i++)
        json_array_add_object_element(setups, entry_object(od_document_entry(document, i)));
}

GBytes *od_document_encode(const OdDocument *document, GError **error) {
    g_autoptr(JsonObject) file = json_object_new();

    json_object_set_string_member(file, "format", OD_DOCUMENT_FORMAT);
    json_object_set_int_member(file, "version", OD_VERSION_NEWEST);
    put_entries(file, document);

    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), file);
    g_autofree char *json = json_to_string(root, TRUE);
    g_autoptr(GString) text = g_string_append_c(g_string_new(json), '\n');
    /* JSON-GLib leaves this one control character as it is. */
    g_string_replace(text, "\x1f", "\\u001f", 0);
    if (text->len <= OD_MAX_FILE_BYTES)
        return g_string_free_to_bytes(g_steal_pointer(&text));
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("the document would be larger than the limit of %d MiB"), OD_MAX_FILE_MIB);
    return NULL;
}

bool od_document_save(const OdDocument *document, const char *path, GError **error) {
    g_autoptr(GBytes) contents = od_document_encode(document, error);
    return contents ? od_disk_write(path, contents, error) : od_disk_blame(path, error);
}
