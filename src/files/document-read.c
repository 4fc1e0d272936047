#include "files/decode.h"
#include "files/disk.h"
#include "files/document-file.h"
#include "files/document-format.h"
#include "files/json-text.h"
#include "frame/document/class-tallies.h"
#include "frame/document/links.h"
#include "frame/sheet/setup-cells.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* Removes and returns the member, if it is of this type. What nobody takes gets a note. */
static JsonNode *take(JsonObject *object, const char *name, GType type) {
    JsonNode *node = json_object_get_member(object, name);
    if (!node || json_node_get_value_type(node) != type)
        return NULL;
    json_node_ref(node);
    json_object_remove_member(object, name);
    return node;
}

/* NULL if there is no such text. The caller frees it. */
static char *take_text(JsonObject *object, const char *name) {
    g_autoptr(JsonNode) node = take(object, name, G_TYPE_STRING);
    return node ? g_utf8_make_valid(json_node_get_string(node), -1) : NULL;
}

static bool take_flag(JsonObject *object, const char *name) {
    g_autoptr(JsonNode) node = take(object, name, G_TYPE_BOOLEAN);
    return node && json_node_get_boolean(node);
}

/* From 1 to `max`; 0 for anything else, which is left in the object. */
static long take_count(JsonObject *object, const char *name, long max) {
    JsonNode *node = json_object_get_member(object, name);
    if (!node || json_node_get_value_type(node) != G_TYPE_STRING)
        return 0;

    g_autofree char *text = json_node_dup_string(node);
    gint64 count;
    /* Some JSON tools write every number with a point. */
    if (g_str_has_suffix(text, ".0"))
        *strrchr(text, '.') = '\0';
    if (!g_ascii_string_to_signed(text, 10, 1, max, &count, NULL))
        return 0;
    json_object_remove_member(object, name);
    return count;
}

static void note_the_rest(JsonObject *object, GString *notes) {
    g_autoptr(GList) names = json_object_get_members(object);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *quoted = od_excerpt(name->data);
        od_note(notes, _("“%s” is not understood, and is left out"), quoted);
    }
}

/* The word KEY=VALUE for one member of "inputs". */
static bool add_word(GPtrArray *words, const OdSheet *sheet, const char *name, JsonNode *node,
                     GError **error) {
    const GType type = json_node_get_value_type(node);
    OdKey key;

    if (!od_key_read(sheet, name, &key, error))
        return false;
    if (type != G_TYPE_STRING && type != G_TYPE_BOOLEAN)
        return od_refuse(error, _("%s: write the value in quotes"), name);
    g_autofree char *value =
        type == G_TYPE_STRING ? json_node_dup_string(node) : json_to_string(node, FALSE);
    g_ptr_array_add(words, g_strconcat(name, "=", value, NULL));
    return true;
}

static bool read_inputs(OdSetup *setup, JsonObject *inputs, GString *notes, GError **error) {
    g_autoptr(GList) names = json_object_get_members(inputs);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);

    for (const GList *name = names; name; name = name->next)
        if (!add_word(words, setup->sheet, name->data, json_object_get_member(inputs, name->data),
                      error))
            return false;
    g_ptr_array_add(words, NULL);
    return od_setup_assign(setup, (const char *const *)words->pdata, notes, error);
}

static OdSetup *take_setup(JsonObject *object, const OdSheet *const *sheets, GString *notes,
                           GError **error) {
    g_autofree char *id = take_text(object, "sheet");
    g_autoptr(JsonNode) inputs = take(object, "inputs", JSON_TYPE_OBJECT);
    if (!id || !inputs) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT,
                            _("the setup lacks its “sheet” or its “inputs”"));
        return NULL;
    }

    const OdSheet *sheet = od_sheet_find(sheets, id, error);
    g_autoptr(OdSetup) setup = sheet ? od_setup_new(sheet) : NULL;
    if (!setup || !read_inputs(setup, json_node_get_object(inputs), notes, error))
        return NULL;
    return g_steal_pointer(&setup);
}

/* The choices stay text, so that one that no longer fits the setup costs nothing else. */
static void take_what_if(JsonObject *object, OdWhatIf *what_if, GString *notes) {
    g_autoptr(JsonNode) node = take(object, "what_if", JSON_TYPE_OBJECT);
    if (!node)
        return;

    JsonObject *choices = json_node_get_object(node);
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++) {
        what_if->key[axis] = take_text(choices, od_axis_members[axis].key);
        what_if->values[axis] = take_text(choices, od_axis_members[axis].values);
    }
    what_if->result = take_text(choices, "result");
    note_the_rest(choices, notes);
}

static bool take_tallies(JsonObject *object, OdEntry *entry, GString *notes, GError **error) {
    g_autoptr(JsonNode) node = take(object, "tallies", JSON_TYPE_OBJECT);
    if (!node)
        return true;

    JsonObject *counts = json_node_get_object(node);
    if (json_object_get_size(counts) > OD_MAX_TALLIED_OUTCOMES)
        return od_refuse(error, _("a setup has tallies for at most %d outcomes"),
                         OD_MAX_TALLIED_OUTCOMES);
    g_autoptr(GList) outcomes = json_object_get_members(counts);
    for (const GList *each = outcomes; each; each = each->next) {
        g_autofree char *name = g_strdup(each->data);
        g_autofree char *outcome = g_utf8_make_valid(name, -1);
        od_entry_set_tally(entry, outcome, (int)take_count(counts, name, OD_MAX_TALLY));
    }
    note_the_rest(counts, notes);
    return true;
}

static bool take_notation(JsonObject *object, OdNotation *notation, GError **error) {
    g_autofree char *name = take_text(object, "notation");
    if (!name)
        return true;
    for (int i = 0; od_notation_names[i]; i++) {
        if (g_str_equal(name, od_notation_names[i])) {
            *notation = (OdNotation)i;
            return true;
        }
    }
    g_autofree char *quoted = od_excerpt(name);
    return od_refuse(error, _("there is no notation “%s”; did you mean “%s”?"), quoted,
                     od_nearest_word(name, od_notation_names));
}

static bool take_marks(JsonObject *object, bool *hidden, GError **error) {
    g_autofree char *name = take_text(object, "marks");
    *hidden = g_strcmp0(name, "hidden") == 0;
    if (!name || *hidden || g_str_equal(name, "shown"))
        return true;
    g_autofree char *quoted = od_excerpt(name);
    return od_refuse(error, _("“marks” is “shown” or “hidden”, not “%s”"), quoted);
}

/* Whether the step fits its setup is asked when it is played, so that it can be opened and mended.
 */
static bool take_step(JsonObject *object, OdEntry *entry, GString *notes, GError **error) {
    g_autoptr(JsonNode) node = take(object, "step", JSON_TYPE_OBJECT);
    if (!node)
        return true;

    g_autoptr(OdArena) arena = od_arena_new();
    JsonObject *members = json_node_get_object(node);
    OdStep step = {0};
    for (const OdStepText *each = od_step_texts; each->name; each++)
        od_step_set_text(&step, each, od_arena_keep(arena, take_text(members, each->name), g_free));
    if (!take_notation(members, &step.notation, error) ||
        !take_marks(members, &step.hides_marks, error) || !od_entry_set_step(entry, &step, error)) {
        g_prefix_error(error, "step: ");
        return false;
    }
    note_the_rest(members, notes);
    return true;
}

/* The note keeps what no input can hold, unless it is the text of a lesson's step. */
static void keep_left_over(OdEntry *entry, const char *left_over, GString *notes) {
    g_autofree char *line = g_strdup_printf(_("Not used: %s"), left_over);
    g_autofree char *note = g_strconcat(entry->note, *entry->note ? "\n" : "", line, NULL);
    if (!od_step_is_plain(&entry->step) || !od_entry_set_note(entry, note, NULL))
        od_note(notes, "%s", line);
}

/* Adds the setup in this object to the document, with all that is kept beside it. */
static bool take_entry(OdDocument *document, JsonObject *object, const OdSheet *const *sheets,
                       GString *notes, GError **error) {
    g_autoptr(OdSetup) setup = take_setup(object, sheets, notes, error);
    if (!setup)
        return false;

    g_autoptr(OdEntry) entry = od_entry_new(setup);
    g_autofree char *name = take_text(object, "name");
    g_autofree char *note = take_text(object, "note");
    if (name && !od_entry_set_name(entry, name, error)) {
        g_prefix_error(error, "name: ");
        return false;
    }
    if (note && !od_entry_set_note(entry, note, error))
        return false;
    if (!take_tallies(object, entry, notes, error) || !take_step(object, entry, notes, error))
        return false;
    if (setup->left_over)
        keep_left_over(entry, setup->left_over, notes);
    take_what_if(object, &entry->what_if, notes);
    entry->comparison = (int)take_count(object, "comparison", G_MAXINT / 2);
    entry->is_baseline = take_flag(object, "baseline");
    entry->is_example = take_flag(object, "example");
    note_the_rest(object, notes);
    g_ptr_array_add(document->entries, g_steal_pointer(&entry));
    return true;
}

static void add_notes(GString *notes, const char *source, const GString *lines) {
    g_auto(GStrv) split = g_strsplit(lines->str, "\n", -1);
    for (char **line = split; *line; line++)
        if (**line)
            od_note(notes, "%s: %s", source, *line);
}

static bool take_entries(OdDocument *document, JsonObject *file, const OdSheet *const *sheets,
                         GString *notes, GError **error) {
    g_autoptr(JsonNode) list = take(file, "setups", JSON_TYPE_ARRAY);
    if (!list)
        return od_refuse(error, _("the document lacks its “setups”"));
    JsonArray *setups = json_node_get_array(list);
    if (json_array_get_length(setups) > OD_MAX_SETUPS)
        return od_refuse(error, _("a document holds at most %d setups"), OD_MAX_SETUPS);

    g_autofree char *title = take_text(file, "title");
    if (title && !od_document_set_title(document, title, error)) {
        g_prefix_error(error, "title: ");
        return false;
    }

    for (guint i = 0; i < json_array_get_length(setups); i++) {
        JsonNode *node = json_array_get_element(setups, i);
        g_autoptr(JsonObject) object =
            JSON_NODE_HOLDS_OBJECT(node) ? json_node_dup_object(node) : json_object_new();
        g_autofree char *place = g_strdup_printf(_("setup %u"), i + 1);
        g_autoptr(GString) remarks = g_string_new(NULL);
        if (!take_entry(document, object, sheets, remarks, error)) {
            g_prefix_error(error, "%s: ", place);
            return false;
        }
        add_notes(notes, place, remarks);
    }

    const int showing = (int)take_count(file, "showing", MAX(1, od_document_count(document)));
    if (showing > 0 && showing <= od_document_count(document))
        document->showing = od_document_entry(document, showing - 1)->id;
    note_the_rest(file, notes);
    return true;
}

/* Format 2 compares all the setups of a sheet. */
static void compare_by_sheet(OdDocument *document) {
    for (int i = 0; i < od_document_count(document); i++) {
        OdEntry *entry = document->entries->pdata[i];
        for (int before = 0; before < i && !entry->comparison; before++)
            if (od_document_entry(document, before)->setup->sheet == entry->setup->sheet)
                entry->comparison = od_document_entry(document, before)->comparison;
        if (!entry->comparison)
            entry->comparison = od_document_new_comparison(document);
    }
}

/* Formats 1 and 2 have an earlier notation, in which d66 has 66 sides. */
static void upgrade_formulas(OdSetup *setup) {
    g_autoptr(OdArena) arena = od_arena_new();
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        if (cell.is_built_in)
            od_setup_put(setup, cell.key,
                         (OdValue){.text = od_formula_upgrade(arena, cell.formula, cell.use)});
    }
}

static bool read_file(OdDocument *document, JsonObject *file, const OdSheet *const *sheets,
                      GString *notes, GError **error) {
    g_autofree char *format = take_text(file, "format");
    const long version = take_count(file, "version", G_MAXLONG);

    if (g_strcmp0(format, OD_DOCUMENT_FORMAT) != 0 || version == 0)
        return od_refuse(error, _("this is not an Oddsheet setup"));
    if (version > OD_VERSION_NEWEST)
        return od_refuse(error,
                         _("it was saved by a newer Oddsheet, in format version %ld; this one "
                           "reads up to version %d"),
                         version, OD_VERSION_NEWEST);
    if (version == OD_VERSION_ONE_SETUP) {
        if (!take_entry(document, file, sheets, notes, error))
            return false;
        document->showing = od_document_entry(document, 0)->id;
    } else if (!take_entries(document, file, sheets, notes, error)) {
        return false;
    }
    if (version == OD_VERSION_MANY_SETUPS)
        compare_by_sheet(document);
    for (int i = 0; version < OD_VERSION_SHARED_SETUPS && i < od_document_count(document); i++)
        upgrade_formulas(od_document_entry(document, i)->setup);
    od_document_link(document);
    return true;
}

OdDocument *od_document_decode(GBytes *contents, const OdSheet *const *sheets, GString *notes,
                               GError **error) {
    g_autoptr(JsonObject) file = od_document_parse(contents, notes, error);
    g_autoptr(OdDocument) document = od_document_new();
    if (!file || !read_file(document, file, sheets, notes, error))
        return NULL;
    return g_steal_pointer(&document);
}

OdDocument *od_document_load(const char *path, const OdSheet *const *sheets, GString *notes,
                             GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    if (!contents)
        return NULL;

    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GString) remarks = g_string_new(NULL);
    OdDocument *document = od_document_decode(contents, sheets, remarks, error);
    if (document)
        add_notes(notes, name, remarks);
    else
        od_disk_blame(path, error);
    return document;
}

char *od_document_name(const char *path) {
    char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, "." OD_DOCUMENT_EXTENSION))
        *strrchr(name, '.') = '\0';
    return name;
}

bool od_document_is_in(const char *path) {
    g_autoptr(GBytes) contents =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? od_disk_read(path, NULL) : NULL;
    g_autofree char *text = contents ? od_decode(contents, NULL, NULL, NULL) : NULL;
    return text && *od_json_skip_blanks(text) == '{' &&
           g_regex_match_simple("\"format\"\\s*:\\s*\"" OD_DOCUMENT_FORMAT "\"", text, 0, 0);
}
