#include "files/document-format.h"

#include "files/decode.h"
#include "files/json-text.h"
#include "report/error.h"
#include "report/text.h"

static bool prepare(const char *text, GString *out, GError **error) {
    const OdJsonFault fault =
        *od_json_skip_blanks(text) == '{' ? od_json_prepare(text, out) : OD_JSON_TOO_DEEP;

    if (fault == OD_JSON_TOO_DEEP)
        return od_refuse(error, _("this is not an Oddsheet setup"));
    if (fault == OD_JSON_GOES_ON)
        return od_refuse(error, _("the file is damaged: there is more after the setup’s end"));
    return fault == OD_JSON_SOUND || od_json_refuse(fault, error);
}

typedef struct {
    GPtrArray *names; /* for each object that is still open, the set of its members */
    GString *notes;
} Repeats;

static void on_object_start(JsonParser *parser, Repeats *repeats) {
    g_ptr_array_add(repeats->names, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
}

static void on_member(JsonParser *parser, JsonObject *object, const char *name, Repeats *repeats) {
    if (g_hash_table_add(repeats->names->pdata[repeats->names->len - 1], g_strdup(name)))
        return;
    g_autofree char *quoted = od_excerpt(name);
    od_note(repeats->notes, _("%s is given twice; the later value counts"), quoted);
}

static void on_object_end(JsonParser *parser, JsonObject *object, Repeats *repeats) {
    g_ptr_array_remove_index(repeats->names, repeats->names->len - 1);
}

static JsonObject *parse(const char *text, GString *notes, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    Repeats repeats = {.names = names, .notes = notes};
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;

    g_signal_connect(parser, "object-start", G_CALLBACK(on_object_start), &repeats);
    g_signal_connect(parser, "object-member", G_CALLBACK(on_member), &repeats);
    g_signal_connect(parser, "object-end", G_CALLBACK(on_object_end), &repeats);
    if (json_parser_load_from_data(parser, text, -1, &cause) && json_parser_get_root(parser) &&
        JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser)))
        return json_node_dup_object(json_parser_get_root(parser));
    od_json_refuse_damage(cause, error);
    return NULL;
}

JsonObject *od_document_parse(GBytes *contents, GString *notes, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = od_decode(contents, NULL, NULL, &cause);
    g_autoptr(GString) prepared = g_string_new(NULL);

    if (!text) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("this is not an Oddsheet setup (%s)"),
                    cause->message);
        return NULL;
    }
    return prepare(text, prepared, error) ? parse(prepared->str, notes, error) : NULL;
}
