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

/* An object with this many stats is a record even inside another one. */
enum { STATS_OF_INNER_RECORD = 3 };

/* Each repeats all of its entry, so their number bounds the work. */
enum { MOST_MODELS_OF_ENTRY = 30 };

typedef struct {
    OdArena *arena;
    OdHeadings *headings;
    OdNamedRows *rows;
    GArray *open;        /* an Opened for each object that the parser is inside */
    GHashTable *line_of; /* each object's first line */
    bool by_shape;       /* no stat is known, so only their shape tells records from groups */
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
    if (opened->members > json_object_get_size(object) && !self->rows->table.problem)
        self->rows->table.problem = od_printf(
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
    return od_json_refuse_damage(cause, error);
}

/* An object's members, or a list's elements, whose name is NULL. */
typedef struct {
    const char *name;
    JsonNode *node;
} Child;

/* The caller unrefs the array. */
static GArray *children_of(JsonNode *node) {
    GArray *children = g_array_new(TRUE, TRUE, sizeof(Child));
    Child child = {0};
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *list = json_node_get_array(node);
        for (guint i = 0; i < json_array_get_length(list); i++) {
            child.node = json_array_get_element(list, i);
            g_array_append_val(children, child);
        }
    } else if (JSON_NODE_HOLDS_OBJECT(node)) {
        g_autoptr(GList) names = json_object_get_members(json_node_get_object(node));
        for (const GList *name = names; name; name = name->next) {
            child.name = name->data;
            child.node = json_object_get_member(json_node_get_object(node), child.name);
            g_array_append_val(children, child);
        }
    }
    return children;
}

/* The children end with one that has no node. */
static const Child *first_of(const GArray *children) {
    return (const Child *)children->data;
}

static OdHeadingRole role_of(const Reader *self, const Child *child) {
    return child->name ? od_heading_role(self->headings, child->name) : OD_HEADING_UNKNOWN;
}

/* The text of an object's member with this name in any letter case, or NULL. */
static const char *text_of(JsonNode *node, const char *name) {
    g_autoptr(GArray) children = children_of(node);
    for (const Child *child = first_of(children); child->node; child++)
        if (child->name && JSON_NODE_HOLDS_VALUE(child->node) &&
            g_ascii_strcasecmp(child->name, name) == 0)
            return json_node_get_string(child->node);
    return NULL;
}

/* An object's own, with those under a member such as "stats". */
static int count_stats(const Reader *self, JsonNode *node) {
    g_autoptr(GArray) children = children_of(node);
    int stats = 0;
    for (const Child *child = first_of(children); child->node && child->name; child++) {
        if (JSON_NODE_HOLDS_VALUE(child->node))
            stats += self->by_shape || role_of(self, child) == OD_HEADING_STAT;
        else if (role_of(self, child) == OD_HEADING_WRAPPER && !text_of(child->node, "name"))
            stats += count_stats(self, child->node);
    }
    return stats;
}

static bool holds_stats(const Reader *self, JsonNode *node) {
    if (count_stats(self, node) > 0)
        return true;
    g_autoptr(GArray) children = children_of(node);
    for (const Child *child = first_of(children); child->node; child++)
        if (!JSON_NODE_HOLDS_VALUE(child->node) && holds_stats(self, child->node))
            return true;
    return false;
}

/* Whether an object with a name has its stats in members that have none. */
static bool wraps_stats(const Reader *self, JsonNode *node) {
    g_autoptr(GArray) children = children_of(node);
    bool wraps = false;
    for (const Child *child = first_of(children); child->node; child++)
        wraps |= role_of(self, child) == OD_HEADING_ASIDE ||
                 (count_stats(self, child->node) > 0 && !text_of(child->node, "name"));
    return wraps && text_of(node, "name");
}

static bool has_price(JsonNode *node) {
    g_autoptr(GArray) children = children_of(node);
    for (const Child *child = first_of(children); child->node && child->name; child++) {
        const char *price =
            JSON_NODE_HOLDS_VALUE(child->node) ? json_node_get_string(child->node) : NULL;
        if (price && od_is_price(child->name) && g_ascii_strtod(price, NULL) > 0)
            return true;
    }
    return false;
}

/* A list gives its elements with commas between them, and an object in it gives its name. One
 * with a price may be bought, and goes among the options. */
static void append_value(GString *cell, GString *options, JsonNode *node) {
    const char *text = NULL;
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        g_autoptr(GArray) children = children_of(node);
        for (const Child *child = first_of(children); child->node; child++)
            append_value(cell, options, child->node);
    } else if (JSON_NODE_HOLDS_OBJECT(node)) {
        text = text_of(node, "name");
        cell = has_price(node) ? options : cell;
    } else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN) {
        text = json_node_get_boolean(node) ? "yes" : "no";
    } else if (JSON_NODE_HOLDS_VALUE(node)) {
        text = json_node_get_string(node);
    }
    if (text)
        g_string_append_printf(cell, "%s%s", cell->len ? ", " : "", text);
}

/* A joined column may list the models of one entry, as [["Osk", "3:2:1:2"], ["Fen", "1:1:1:1"]]. */
static JsonArray *models_in(const Reader *self, const Child *child) {
    if (role_of(self, child) != OD_HEADING_JOINED || !JSON_NODE_HOLDS_ARRAY(child->node))
        return NULL;
    JsonArray *models = json_node_get_array(child->node);
    if (json_array_get_length(models) > MOST_MODELS_OF_ENTRY)
        return NULL;
    for (guint i = 0; i < json_array_get_length(models); i++) {
        JsonNode *model = json_array_get_element(models, i);
        if (!JSON_NODE_HOLDS_ARRAY(model) || json_array_get_length(json_node_get_array(model)) != 2)
            return NULL;
    }
    return json_array_get_length(models) > 0 ? models : NULL;
}

static void put_value(const Reader *self, const char *heading, JsonNode *node) {
    g_autoptr(GString) cell = g_string_new(NULL);
    g_autoptr(GString) options = g_string_new(NULL);
    append_value(cell, options, node);
    od_named_rows_put(self->rows, heading, cell->str);
    if (options->len) {
        g_autofree char *priced = g_strconcat(heading, ".options", NULL);
        od_named_rows_put(self->rows, priced, options->str);
    }
}

static void put_members(const Reader *self, JsonNode *object, const char *prefix) {
    g_autoptr(GArray) children = children_of(object);
    for (const Child *child = first_of(children); child->node; child++) {
        g_autofree char *path = g_strconcat(prefix, *prefix ? "." : "", child->name, NULL);
        const char *heading = path + MAX(strlen(path), LONGEST_PATH) - LONGEST_PATH;
        if (JSON_NODE_HOLDS_OBJECT(child->node))
            put_members(self, child->node, heading);
        else
            put_value(self, heading, child->node);
    }
}

/* The heading that the table has for names so far. */
static const char *name_heading(const Reader *self) {
    for (int column = 0; column < self->rows->columns; column++)
        if (g_ascii_strcasecmp(self->rows->heading[column], "name") == 0)
            return self->rows->heading[column];
    return "name";
}

/* Several models of one entry go by their own names, and share its price. */
static void put_model(const Reader *self, JsonNode *record, const Child *list, guint index) {
    JsonArray *models = json_node_get_array(list->node);
    JsonArray *model = json_array_get_array_element(models, index);
    const guint count = json_array_get_length(models);
    g_autoptr(GString) name = g_string_new(NULL);

    put_value(self, list->name, json_array_get_element(model, 1));
    if (count == 1)
        return;
    append_value(name, name, json_array_get_element(model, 0));
    if (name->len)
        od_named_rows_put(self->rows, name_heading(self), name->str);

    g_autoptr(GArray) children = children_of(record);
    for (const Child *child = first_of(children); child->node; child++) {
        const char *text = od_is_price(child->name) ? text_of(record, child->name) : NULL;
        guint64 price;
        if (text && g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &price, NULL))
            od_named_rows_put(self->rows, child->name,
                              od_printf(self->arena, "%u", ((guint)price + count / 2) / count));
    }
}

/* What its group calls a record is the name of one that has no other. */
static void add_record(const Reader *self, const Child *record, const char *group) {
    g_autoptr(GArray) children = children_of(record->node);
    const Child *list = first_of(children);
    while (list->node && !models_in(self, list))
        list++;
    const guint models = list->node ? json_array_get_length(json_node_get_array(list->node)) : 1;

    for (guint i = 0; i < models && !self->rows->table.problem; i++) {
        put_members(self, record->node, "");
        if (record->name && !text_of(record->node, "name"))
            od_named_rows_put(self->rows, name_heading(self), record->name);
        if (list->node)
            put_model(self, record->node, list, i);
        if (*group && self->headings->form->kind_key)
            od_named_rows_put(self->rows, OD_GROUP_HEADING, group);
        od_named_rows_end(self->rows, GPOINTER_TO_INT(g_hash_table_lookup(
                                          self->line_of, json_node_get_object(record->node))));
    }
}

/* Such as the warriors that a hero leads. */
static void add_inner_records(const Reader *self, JsonNode *holder, const char *group) {
    g_autoptr(GArray) children = children_of(holder);
    for (const Child *child = first_of(children); child->node; child++) {
        if (JSON_NODE_HOLDS_VALUE(child->node) || role_of(self, child) == OD_HEADING_ASIDE)
            continue;
        if (!child->name && text_of(child->node, "name") &&
            count_stats(self, child->node) >= STATS_OF_INNER_RECORD)
            add_record(self, child, group);
        add_inner_records(self, child->node, group);
    }
}

/* The path of a group inside another, with a line for each name. The caller frees it. */
static char *group_path(const char *outer, const Child *group) {
    const char *slot = text_of(group->node, "slot"), *name = text_of(group->node, "name");
    const char *own = slot ? slot : name ? name : group->name;
    return own ? g_strdup_printf("%s%s%.*s", outer, *outer ? "\n" : "", OD_MAX_NAME, own)
               : g_strdup(outer);
}

/* An object without stats is a record too if it stands among records, or has a name in a list. */
static void add_group(const Reader *self, JsonNode *node, const char *group) {
    g_autoptr(GArray) children = children_of(node);
    bool has_records = false;
    for (const Child *child = first_of(children); child->node && !has_records; child++)
        has_records = count_stats(self, child->node) > 0;

    for (const Child *child = first_of(children); child->node && !self->rows->table.problem;
         child++) {
        if (JSON_NODE_HOLDS_VALUE(child->node))
            continue;
        if (count_stats(self, child->node) > 0 || wraps_stats(self, child->node)) {
            add_record(self, child, group);
            if (!self->by_shape)
                add_inner_records(self, child->node, group);
        } else if (JSON_NODE_HOLDS_OBJECT(child->node) && !holds_stats(self, child->node) &&
                   (has_records || (!child->name && text_of(child->node, "name")))) {
            add_record(self, child, group);
        } else {
            g_autofree char *inner = group_path(group, child);
            add_group(self, child->node, inner);
        }
    }
}

OdRows od_json_rows(OdArena *arena, const char *text, OdHeadings *headings, int most) {
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Opened));
    g_autoptr(GHashTable) line_of = g_hash_table_new(NULL, NULL);
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    Reader self = {.arena = arena,
                   .headings = headings,
                   .rows = od_named_rows_new(arena, most),
                   .open = open,
                   .line_of = line_of};
    if (!parse(&self, parser, text, &error))
        return od_rows_refused(arena, error->message);

    JsonNode *root = json_parser_get_root(parser);
    self.by_shape = !holds_stats(&self, root);
    if (!self.by_shape && count_stats(&self, root) > 0 && text_of(root, "name")) {
        add_record(&self, &(Child){.node = root}, "");
        add_inner_records(&self, root, "");
    } else {
        add_group(&self, root, "");
    }
    if (!self.rows->table.rows->len && !self.rows->table.problem)
        self.rows->table.problem =
            _("this JSON is not a table: it needs a list of objects, or an object of objects");
    return od_named_rows_finish(self.rows);
}
