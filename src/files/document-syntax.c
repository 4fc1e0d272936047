#include "files/document-syntax.h"

#include "files/import/decode.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* The parser recurses, so a file of nothing but brackets would overflow the stack. */
#define DEEPEST_NESTING 32
#define BLANKS " \t\n"
#define NUMBER_STARTS "+-." G_CSET_DIGITS

/* The length of the string, number or single character that the text starts with. */
static size_t token_length(const char *text) {
    if (strchr(NUMBER_STARTS, *text))
        return strspn(text, NUMBER_STARTS G_CSET_a_2_z G_CSET_A_2_Z);
    if (*text != '"')
        return 1;

    size_t length = 1;
    while (text[length] && text[length] != '"')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return text[length] ? length + 1 : length;
}

/* The parser would end the string there. */
static bool has_null_escape(const char *token, size_t length) {
    for (size_t i = 0; i < length; i += token[i] == '\\' ? 2 : 1)
        if (strncmp(token + i, "\\u0000", strlen("\\u0000")) == 0)
            return true;
    return false;
}

/* Copies one whole object and puts its numbers in quotes, since the parser would take 010 for 8,
 * wrap a long number round, and pass a decimal through a double. */
static bool prepare(const char *text, GString *out, GError **error) {
    int depth = 0;

    if (text[strspn(text, BLANKS)] != '{')
        return od_refuse(error, _("this is not an Oddsheet setup"));
    for (size_t length; *text; text += length) {
        const char *quote = strchr(NUMBER_STARTS, *text) ? "\"" : "";
        length = token_length(text);
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        if (depth > DEEPEST_NESTING)
            return od_refuse(error, _("this is not an Oddsheet setup"));
        /* The parser knows these, and they could hide brackets from the count. */
        if (strchr("'/#", *text))
            return od_refuse(error,
                             _("the file is damaged: JSON has no comments or single quotes"));
        if (has_null_escape(text, length))
            return od_refuse(error, _("the file is damaged: %s"), "\\u0000");
        g_string_append(out, quote);
        g_string_append_len(out, text, (gssize)length);
        g_string_append(out, quote);
        /* The parser would take a second object in place of the first. */
        if (depth == 0 && !strchr(BLANKS, *text))
            return !text[1 + strspn(text + 1, BLANKS)] ||
                   od_refuse(error, _("the file is damaged: there is more after the setup’s end"));
    }
    return od_refuse(error, _("the file is cut short"));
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

    g_autofree char *why = g_utf8_make_valid(cause ? cause->message : "", -1);
    /* The parser's messages start "<data>:LINE:COLUMN". */
    if (g_str_has_prefix(why, "<data>:"))
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the file is damaged at line %s"),
                    why + strlen("<data>:"));
    else
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the file is damaged: %s"), why);
    return NULL;
}

JsonObject *od_document_parse(GBytes *contents, GString *notes, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = od_decode(contents, &cause);
    g_autoptr(GString) prepared = g_string_new(NULL);

    if (!text) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("this is not an Oddsheet setup (%s)"),
                    cause->message);
        return NULL;
    }
    return prepare(text, prepared, error) ? parse(prepared->str, notes, error) : NULL;
}
