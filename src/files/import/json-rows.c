#include "files/import/parts.h"

#include "files/json-text.h"
#include "report/error.h"
#include "report/number-read.h"
#include "report/text.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* A longer heading is cut to its end, which says what it means. */
#define LONGEST_PATH 200

/* What the parser has seen of an object. */
typedef struct {
    int line;
    guint members;
} Opened;

typedef struct {
    OdArena *arena;
    OdRows result;
    GArray *open;        /* an Opened for each object that the parser is inside */
    GHashTable *line_of; /* each object's first line */
    GHashTable *column_of;
    int columns;
    const char *heading[OD_MAX_COLUMNS];
    const char *cell[OD_MAX_COLUMNS];
} Reader;

bool od_is_json(const char *text) {
    text = od_json_skip_blanks(text);
    if (*text != '{' && *text != '[')
        return false;
    return strchr("\"'/{}[]", *od_json_skip_blanks(text + 1)) != NULL;
}

static void on_object_start(JsonParser *parser, Reader *self) {
    const Opened opened = {.line = (int)json_parser_get_current_line(parser)};
    g_array_append_val(self->open, opened);
}

static void on_member(JsonParser *parser, JsonObject *object, const char *name, Reader *self) {
    Opened *opened = &g_array_index(self->open, Opened, self->open->len - 1);
    opened->members++;
    if (opened->members > json_object_get_size(object) && !self->result.problem)
        self->result.problem = od_printf(
            self->arena, _("line %d: “%s” is given twice in one object; rename one"), opened->line,
            od_keep(self->arena, od_excerpt(od_keep(self->arena, g_utf8_make_valid(name, -1)))));
}

static void on_object_end(JsonParser *parser, JsonObject *object, Reader *self) {
    const int line = g_array_index(self->open, Opened, self->open->len - 1).line;
    g_hash_table_insert(self->line_of, object, GINT_TO_POINTER(line));
    g_array_set_size(self->open, self->open->len - 1);
}

/* Counts the commas and brackets outside strings: the parser needs memory for each. */
static int count_values(const char *text) {
    int values = 0;
    for (bool quoted = false; *text; text++) {
        if (*text == '\\' && text[1])
            text++;
        else if (*text == '"')
            quoted = !quoted;
        else if (!quoted && strchr(",[{", *text))
            values++;
    }
    return values;
}

static bool parse(Reader *self, JsonParser *parser, const char *text, GError **error) {
    g_autoptr(GString) prepared = g_string_new(NULL);
    g_autoptr(GError) cause = NULL;
    const OdJsonFault fault = od_json_prepare(text, prepared);

    if (fault != OD_JSON_SOUND)
        return od_json_refuse(fault, error);
    if (count_values(text) > OD_MAX_JSON_VALUES)
        return od_refuse(error, _("the JSON has more than the limit of %d values"),
                         OD_MAX_JSON_VALUES);
    g_signal_connect(parser, "object-start", G_CALLBACK(on_object_start), self);
    g_signal_connect(parser, "object-member", G_CALLBACK(on_member), self);
    g_signal_connect(parser, "object-end", G_CALLBACK(on_object_end), self);
    if (json_parser_load_from_data(parser, prepared->str, -1, &cause))
        return true;

    g_autofree char *why = g_utf8_make_valid(cause->message, -1);
    if (g_str_has_prefix(why, "<data>:"))
        return od_refuse(error, _("the file is damaged at line %s"), why + strlen("<data>:"));
    return od_refuse(error, _("the file is damaged: %s"), why);
}

/* An escape can spell half a character, so the text is mended first. */
static const char *clean(OdArena *arena, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return od_keep(arena, od_trimmed(valid));
}

/* A list gives its elements with commas between them, and an object in it gives its name. */
static void append_value(GString *cell, JsonNode *node) {
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return;
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *list = json_node_get_array(node);
        for (guint i = 0; i < json_array_get_length(list); i++)
            append_value(cell, json_array_get_element(list, i));
    } else if (JSON_NODE_HOLDS_OBJECT(node)) {
        append_value(cell, json_object_get_member(json_node_get_object(node), "name"));
    } else {
        const char *flag = json_node_get_boolean(node) ? "yes" : "no";
        const char *text = json_node_get_string(node);
        g_string_append(cell, cell->len ? ", " : "");
        g_string_append(cell, text ? text : flag);
    }
}

static void put_cell(Reader *self, const char *heading, const char *text) {
    if (!g_hash_table_contains(self->column_of, heading)) {
        if (self->columns == OD_MAX_COLUMNS) {
            self->result.problem = od_printf(
                self->arena, _("there are more than the limit of %d columns"), OD_MAX_COLUMNS);
            return;
        }
        g_hash_table_insert(self->column_of, g_strdup(heading), GINT_TO_POINTER(self->columns));
        self->heading[self->columns++] = clean(self->arena, heading);
    }
    self->cell[GPOINTER_TO_INT(g_hash_table_lookup(self->column_of, heading))] =
        clean(self->arena, text);
}

static void put_members(Reader *self, JsonObject *object, const char *prefix) {
    g_autoptr(GList) names = json_object_get_members(object);

    for (const GList *name = names; name && !self->result.problem; name = name->next) {
        JsonNode *node = json_object_get_member(object, name->data);
        g_autofree char *path = g_strconcat(prefix, *prefix ? "." : "", name->data, NULL);
        const char *heading = path + MAX(strlen(path), LONGEST_PATH) - LONGEST_PATH;
        if (JSON_NODE_HOLDS_OBJECT(node)) {
            put_members(self, json_node_get_object(node), heading);
        } else {
            g_autoptr(GString) cell = g_string_new(NULL);
            append_value(cell, node);
            put_cell(self, heading, cell->str);
        }
    }
}

/* The column that holds the names, if this record has one of its own; else -1. */
static int own_name(const Reader *self) {
    for (int column = 0; column < self->columns; column++)
        if (g_ascii_strcasecmp(self->heading[column], "name") == 0)
            return column;
    return -1;
}

/* `key` is what an object of objects calls the record. It is the name of one that has no other. */
static void add_record(Reader *self, JsonNode *node, const char *key) {
    if (!JSON_NODE_HOLDS_OBJECT(node)) {
        self->result.problem = _("this JSON is not a table: it needs a list of objects, or an "
                                 "object of objects");
        return;
    }
    JsonObject *record = json_node_get_object(node);
    memset(self->cell, 0, sizeof *self->cell * self->columns);
    put_members(self, record, "");
    if (key) {
        const int name = own_name(self);
        if (name < 0)
            put_cell(self, "name", key);
        else if (!self->cell[name])
            self->cell[name] = clean(self->arena, key);
    }
    od_rows_add(self->arena, &self->result,
                GPOINTER_TO_INT(g_hash_table_lookup(self->line_of, record)), self->cell,
                self->columns);
}

/* The table in a wrapper such as {"version": 2, "models": [{…}]}, or else the node itself. */
static JsonNode *unwrapped(JsonNode *root) {
    if (!JSON_NODE_HOLDS_OBJECT(root))
        return root;
    g_autoptr(GList) members = json_object_get_values(json_node_get_object(root));
    JsonNode *table = root;
    int tables = 0;

    for (const GList *member = members; member; member = member->next) {
        JsonNode *node = member->data;
        if (JSON_NODE_HOLDS_ARRAY(node) && json_array_get_length(json_node_get_array(node)) > 0 &&
            JSON_NODE_HOLDS_OBJECT(json_array_get_element(json_node_get_array(node), 0))) {
            table = node;
            tables++;
        }
    }
    return tables == 1 ? table : root;
}

static void add_records(Reader *self, JsonNode *table) {
    if (JSON_NODE_HOLDS_ARRAY(table)) {
        JsonArray *list = json_node_get_array(table);
        for (guint i = 0; i < json_array_get_length(list) && !self->result.problem; i++)
            add_record(self, json_array_get_element(list, i), NULL);
        return;
    }
    JsonObject *object = json_node_get_object(table);
    g_autoptr(GList) keys = json_object_get_members(object);
    for (const GList *key = keys; key && !self->result.problem; key = key->next)
        add_record(self, json_object_get_member(object, key->data), key->data);
}

OdRows od_json_rows(OdArena *arena, const char *text, int most) {
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Opened));
    g_autoptr(GHashTable) line_of = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) column_of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    Reader self = {.arena = arena,
                   .result = od_rows_new(arena, most),
                   .open = open,
                   .line_of = line_of,
                   .column_of = column_of};
    OdRows table = od_rows_new(arena, most);

    if (parse(&self, parser, text, &error))
        add_records(&self, unwrapped(json_parser_get_root(parser)));
    else
        self.result.problem = od_keep(arena, g_strdup(error->message));
    od_rows_add(arena, &table, 1, self.heading, self.columns);
    if (table.rows->len > 0)
        g_array_append_vals(table.rows, self.result.rows->data, self.result.rows->len);
    table.problem = self.result.problem;
    return table;
}
