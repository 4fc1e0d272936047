#include "files/setup-file.h"

#include "files/disk.h"
#include "files/import/decode.h"
#include "report/error.h"
#include "report/text.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define FORMAT_NAME "oddsheet"
/* The parser recurses, so a file of nothing but brackets would overflow the stack. */
#define DEEPEST_NESTING 32

GBytes *od_setup_encode(const OdSetup *setup) {
    g_autoptr(GArray) keys = od_setup_keys(setup);
    g_autoptr(JsonObject) file = json_object_new();
    JsonObject *inputs = json_object_new();

    json_object_set_string_member(file, "format", FORMAT_NAME);
    json_object_set_int_member(file, "version", OD_SETUP_VERSION);
    json_object_set_string_member(file, "sheet", setup->sheet->id);
    json_object_set_object_member(file, "inputs", inputs);
    for (guint i = 0; i < keys->len; i++) {
        g_autofree char *key = od_key_text(g_array_index(keys, OdKey, i));
        g_autofree char *value = od_setup_text(setup, g_array_index(keys, OdKey, i));
        json_object_set_string_member(inputs, key, value);
    }

    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), file);
    g_autofree char *json = json_to_string(root, TRUE);
    return g_string_free_to_bytes(g_string_append_c(g_string_new(json), '\n'));
}

/* Brackets must close, and not lie too deep. Leaves out the strings. */
static bool check_brackets(const char *text, GError **error) {
    int depth = 0;
    bool quoted = false;

    text += strspn(text, " \t\n");
    if (*text != '{')
        return od_refuse(error, _("this is not an Oddsheet setup"));
    for (; *text; text++) {
        if (quoted && *text == '\\' && text[1])
            text++;
        else if (*text == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        /* The parser knows comments and single quotes, which could hide brackets from this count.
         */
        if (depth > DEEPEST_NESTING || (!quoted && strchr("'/#", *text)))
            return od_refuse(error, _("this is not an Oddsheet setup"));
        /* The parser would take a second setup in place of the first. */
        if (depth == 0)
            return !text[1 + strspn(text + 1, " \t\n")] ||
                   od_refuse(error, _("the file is damaged: there is more after the setup’s end"));
    }
    return od_refuse(error, _("the file is cut short"));
}

/* The member, if it holds a plain value of this type. */
static JsonNode *member(JsonObject *object, const char *name, GType type) {
    JsonNode *node = json_object_get_member(object, name);
    return node && json_node_get_value_type(node) == type ? node : NULL;
}

static bool check_format(JsonObject *file, GError **error) {
    JsonNode *format = member(file, "format", G_TYPE_STRING),
             *version = member(file, "version", G_TYPE_INT64);
    if (!format || !version || !g_str_equal(json_node_get_string(format), FORMAT_NAME) ||
        json_node_get_int(version) < 1)
        return od_refuse(error, _("this is not an Oddsheet setup"));
    if (json_node_get_int(version) > OD_SETUP_VERSION)
        return od_refuse(error,
                         _("it was saved by a newer Oddsheet, in format version %ld; this one "
                           "reads up to version %d"),
                         (long)json_node_get_int(version), OD_SETUP_VERSION);
    if (!member(file, "sheet", G_TYPE_STRING) || !member(file, "inputs", JSON_TYPE_OBJECT))
        return od_refuse(error, _("the setup lacks its “sheet” or its “inputs”"));
    return true;
}

static bool read_input(OdSetup *setup, const char *key, JsonNode *node, GError **error) {
    const GType type = json_node_get_value_type(node);
    if (type == G_TYPE_STRING)
        return od_setup_set(setup, key, json_node_get_string(node), error);

    /* A decimal outside quotes has been through a double, and is no longer what was typed. */
    g_autofree char *text =
        type == G_TYPE_INT64 || type == G_TYPE_BOOLEAN ? json_to_string(node, FALSE) : NULL;
    g_autofree char *quoted = od_excerpt(key);
    return text ? od_setup_set(setup, key, text, error)
                : od_refuse(error, _("%s: write the value in quotes"), quoted);
}

static JsonObject *parse(JsonParser *parser, GBytes *contents, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = od_decode(contents, &cause);

    if (!text) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("this is not an Oddsheet setup (%s)"),
                    cause->message);
        return NULL;
    }
    if (!check_brackets(text, error))
        return NULL;
    if (json_parser_load_from_data(parser, text, -1, &cause) && json_parser_get_root(parser) &&
        JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser)))
        return json_node_get_object(json_parser_get_root(parser));
    g_autofree char *why = g_utf8_make_valid(cause ? cause->message : "", -1);
    /* The parser's messages start "<data>:LINE:COLUMN". */
    if (g_str_has_prefix(why, "<data>:"))
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the file is damaged at line %s"),
                    why + strlen("<data>:"));
    else
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the file is damaged: %s"), why);
    return NULL;
}

OdSetup *od_setup_decode(GBytes *contents, const OdSheet *const *sheets, GError **error) {
    g_autoptr(JsonParser) parser = json_parser_new();
    JsonObject *file = parse(parser, contents, error);
    const OdSheet *sheet =
        file && check_format(file, error)
            ? od_sheet_find(sheets, json_object_get_string_member(file, "sheet"), error)
            : NULL;
    if (!sheet)
        return NULL;

    g_autoptr(OdSetup) setup = od_setup_new(sheet);
    JsonObject *inputs = json_object_get_object_member(file, "inputs");
    g_autoptr(GList) keys = json_object_get_members(inputs);
    for (const GList *key = keys; key; key = key->next)
        if (!read_input(setup, key->data, json_object_get_member(inputs, key->data), error))
            return NULL;
    return g_steal_pointer(&setup);
}

bool od_setup_save(const OdSetup *setup, const char *path, GError **error) {
    g_autoptr(GBytes) contents = od_setup_encode(setup);
    return od_disk_write(path, contents, error);
}

OdSetup *od_setup_load(const char *path, const OdSheet *const *sheets, GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    OdSetup *setup = contents ? od_setup_decode(contents, sheets, error) : NULL;
    if (contents && !setup)
        od_disk_blame(path, error);
    return setup;
}
