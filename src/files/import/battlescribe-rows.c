/* A catalogue or a game system lists entries, which hold or link to a model's profile, its rules
 * and the entries that it has or may buy. A roster lists selections, which hold what was bought. */
#include "files/import/parts.h"

#include "files/import/archive.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* A profile with fewer stats is that of a weapon, a siege engine or a tally of Might. */
enum { FEWEST_STATS = 4 };

/* Links let every model have the same long lists, so the parts that are looked at are counted. */
enum { MOST_PARTS = 5000000 };

typedef enum { OTHER, ENTRY, GROUP, PROFILE, CHARACTERISTIC, RULE, COST, CATEGORY, MINIMUM } Kind;

typedef struct Node Node;
struct Node {
    Kind kind;
    int line;
    const char *name, *id, *type, *value;
    const char *target_id;  /* of a link */
    const char *default_id; /* of a group's entry */
    int number;             /* of a roster's selection; otherwise 0 */
    int stats;              /* of a profile */
    bool has_row;           /* likewise */
    Node *parent, *before;  /* as they were when it was opened */
    Node *first, *last, *next;
};

typedef struct {
    OdArena *arena;
    OdHeadings *headings;
    Node *root, *open;
    GString *text;
    GHashTable *by_id;
    OdNamedRows *rows;
    bool links_elsewhere;
    int parts;
} Reader;

/* What an entry has besides its profile: lists with line ends between their names. */
typedef struct {
    GString *wargear, *rules, *categories;
    double points;
    double models; /* those that a roster lists inside the entry */
} Kit;

static const struct {
    const char *name;
    Kind kind;
} kinds[] = {{"selectionEntry", ENTRY},
             {"selection", ENTRY},
             {"selectionEntryGroup", GROUP},
             {"infoGroup", GROUP},
             {"profile", PROFILE},
             {"rule", RULE},
             {"characteristic", CHARACTERISTIC},
             {"cost", COST},
             {"category", CATEGORY},
             {"min", MINIMUM}};

/* A link is of the kind that it leads to, and a constraint goes by its type. */
static Kind kind_of(const char *tag, const char *type) {
    const char *name = g_str_has_suffix(tag, "Link") || g_str_equal(tag, "constraint") ? type : tag;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(name, kinds[i].name))
            return kinds[i].kind;
    return OTHER;
}

static const char *attribute(const Reader *self, const OdXmlTag *tag, const char *name) {
    const char *value = od_xml_attribute(self->arena, tag, name);
    return value ? g_strstrip((char *)value) : "";
}

static bool start(void *reader, const OdXmlTag *tag) {
    Reader *self = reader;
    if (g_str_equal(tag->name, "modifiers") || g_str_equal(tag->name, "modifierGroups"))
        return false;

    Node *node = od_arena_array(self->arena, Node, 1), *parent = self->open;
    *node = (Node){
        .line = tag->line,
        .name = parent ? attribute(self, tag, "name") : od_printf(self->arena, "%s", tag->name),
        .id = attribute(self, tag, "id"),
        .type = attribute(self, tag, "type"),
        .value = attribute(self, tag, "value"),
        .target_id = attribute(self, tag, "targetId"),
        .default_id = attribute(self, tag, "defaultSelectionEntryId"),
        .number = (int)MIN(g_ascii_strtoull(attribute(self, tag, "number"), NULL, 10), G_MAXINT),
        .parent = parent,
        .before = parent ? parent->last : NULL};
    node->kind = kind_of(tag->name, node->type);
    if (!parent)
        self->root = node;
    else if (parent->last)
        parent->last = parent->last->next = node;
    else
        parent->last = parent->first = node;
    if (*node->id && !*node->target_id)
        g_hash_table_insert(self->by_id, (gpointer)node->id, node);
    self->open = node;
    g_string_truncate(self->text, 0);
    return true;
}

static void add_text(void *reader, const char *text, int length) {
    const Reader *self = reader;
    if (self->open && self->open->kind == CHARACTERISTIC)
        g_string_append_len(self->text, text, length);
}

/* The children of a list such as <profiles> take its place, so a node's children are its parts. */
static void dissolve(const Node *list) {
    Node *parent = list->parent, *before = list->before;
    *(before ? &before->next : &parent->first) = list->first;
    parent->last = list->last ? list->last : before;
}

static void end(void *reader, const char *name) {
    Reader *self = reader;
    Node *node = self->open;
    self->open = node->parent;
    if (node->kind == CHARACTERISTIC && !*node->value)
        node->value = od_keep(self->arena, od_trimmed(self->text->str));
    if (node->kind == OTHER && node->parent)
        dissolve(node);
    for (const Node *part = node->first; node->kind == PROFILE && part; part = part->next)
        node->stats += od_heading_role(self->headings, part->name) == OD_HEADING_STAT;
}

/* What a link leads to, if this file has it; otherwise the node itself. */
static Node *target_of(const Reader *self, Node *node) {
    Node *target = g_hash_table_lookup(self->by_id, node->target_id);
    return target && target->kind == node->kind ? target : node;
}

static bool is_model_profile(const Reader *self, Node *node) {
    return node->kind == PROFILE && target_of(self, node)->stats >= FEWEST_STATS;
}

static bool has_model_profile(const Reader *self, const Node *entry) {
    for (Node *part = entry->first; part; part = part->next)
        if (is_model_profile(self, part))
            return true;
    return false;
}

/* Whether the entry is or has a model with a profile of its own. What a model has bought, such as
 * its mount, may have a profile too, but is of the type "upgrade". */
static bool holds_model(const Reader *self, const Node *entry) {
    bool is_model = !g_str_equal(entry->type, "upgrade");
    for (const Node *part = entry->first; part; part = part->next) {
        if (part->kind == ENTRY && holds_model(self, part))
            return true;
        is_model |= part->kind == ENTRY && g_str_equal(part->type, "model");
    }
    return is_model && has_model_profile(self, entry);
}

static bool is_required(const Node *entry) {
    for (const Node *part = entry->first; part; part = part->next)
        if (part->kind == MINIMUM && g_ascii_strtod(part->value, NULL) >= 1)
            return true;
    return false;
}

static double points_of(const Node *entry) {
    for (const Node *part = entry->first; part; part = part->next)
        if (part->kind == COST && od_is_price(part->name))
            return g_ascii_strtod(part->value, NULL);
    return 0;
}

static bool is_carried(const Node *entry, const Node *holder) {
    return entry->number > 0 || is_required(entry) ||
           (holder->kind == GROUP &&
            ((*entry->id && g_str_equal(holder->default_id, entry->id)) ||
             (g_ascii_strcasecmp(holder->name, "Wargear") == 0 && points_of(entry) <= 0)));
}

/* The list stops growing once it is too long for a row to take. */
static void add_name(GString *list, const char *name) {
    if (list->len <= (gsize)OD_MAX_UNPACKED_MIB << 20)
        g_string_append_printf(list, "%s%s", list->len ? "\n" : "", name);
}

static void gather(Reader *self, const Node *holder, bool is_linked, Kit *kit);

/* A "model" without a profile stands for the holder's own, and has their cost and number. */
static void gather_entry(Reader *self, Node *entry, const Node *holder, Kit *kit) {
    const bool is_body = g_str_equal(entry->type, "model");
    if (!is_carried(entry, holder) || holds_model(self, entry))
        return;
    if (is_body)
        kit->models += entry->number;
    else
        add_name(kit->wargear, target_of(self, entry)->name);
    kit->points += points_of(entry);
    if (is_body || entry->number > 0)
        gather(self, entry, true, kit);
}

/* Links from inside a linked group are not followed, since they could lead in a circle. */
static void gather(Reader *self, const Node *holder, bool is_linked, Kit *kit) {
    for (Node *part = holder->first; part && ++self->parts <= MOST_PARTS; part = part->next) {
        const Node *target = target_of(self, part);
        if (part->kind == RULE)
            add_name(kit->rules, target->name);
        else if (part->kind == CATEGORY)
            add_name(kit->categories, target->name);
        else if (part->kind == ENTRY)
            gather_entry(self, part, holder, kit);
        else if (part->kind == GROUP)
            gather(self, is_linked ? part : target, is_linked || target != part, kit);
    }
}

static void put_kit(Reader *self, const Node *entry) {
    g_autoptr(GString) wargear = g_string_new(NULL);
    g_autoptr(GString) rules = g_string_new(NULL);
    g_autoptr(GString) categories = g_string_new(NULL);
    Kit kit = {wargear, rules, categories, points_of(entry)};

    gather(self, entry, false, &kit);
    const double models = MAX(kit.models, entry->number);
    /* A selection's costs are those of all its models. */
    if (kit.points >= 1)
        od_named_rows_put(self->rows, "Points",
                          od_printf(self->arena, "%.0f", kit.points / MAX(models, 1)));
    if (entry->number > 0)
        od_named_rows_put(self->rows, "Qty", od_printf(self->arena, "%.0f", models));
    od_named_rows_put(self->rows, "Wargear", wargear->str);
    od_named_rows_put(self->rows, "Special Rules", rules->str);
    od_named_rows_put(self->rows, "Unit Type", categories->str);
}

/* `entry` is NULL for a profile that no entry has. */
static void add_row(Reader *self, Node *profile, const Node *entry) {
    profile->has_row = true;
    od_named_rows_put(self->rows, "Name", profile->name);
    for (const Node *part = profile->first; part; part = part->next)
        if (part->kind == CHARACTERISTIC)
            od_named_rows_put(self->rows, part->name, part->value);
    if (entry)
        put_kit(self, entry);
    od_named_rows_end(self->rows, entry ? entry->line : profile->line);
}

static void add_entries(Reader *self, const Node *holder, bool in_model) {
    for (Node *part = holder->first; part && !self->rows->table.problem; part = part->next) {
        if (part->kind == ENTRY && *part->target_id && target_of(self, part) == part)
            self->links_elsewhere = true;
        if (holder->kind == ENTRY && is_model_profile(self, part))
            add_row(self, target_of(self, part), holder);
        else if (part->kind == GROUP || (part->kind == ENTRY && !(in_model && part->number > 0 &&
                                                                  !holds_model(self, part))))
            add_entries(self, part, in_model || has_model_profile(self, part));
    }
}

OdRows od_battlescribe_rows(OdArena *arena, GBytes *contents, OdHeadings *headings, int most) {
    static const OdXmlHandlers handlers = {start, add_text, end};
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GError) error = NULL;
    Reader self = {.arena = scratch,
                   .headings = headings,
                   .text = text,
                   .by_id = by_id,
                   .rows = od_named_rows_new(arena, most)};
    OdRows *table = &self.rows->table;

    if (!od_xml_read(contents, &handlers, &self, &error))
        return od_rows_refused(arena, error->message);
    if (!g_strv_contains((const char *const[]){"catalogue", "gameSystem", "roster", NULL},
                         self.root->name))
        return od_rows_refused(
            arena, _("this XML is not a BattleScribe catalogue, game system or roster"));

    add_entries(&self, self.root, false);
    for (Node *part = self.root->first; part && !table->problem; part = part->next)
        if (is_model_profile(&self, part) && !target_of(&self, part)->has_row)
            add_row(&self, target_of(&self, part), NULL);
    if (self.parts > MOST_PARTS)
        table->problem =
            od_printf(arena, _("its models have more than the limit of %d parts"), MOST_PARTS);
    if (self.links_elsewhere)
        table->remark = _("the catalogue links to entries in another file, such as its game system "
                          "(.gst); import that for their profiles");
    if (!table->rows->len && !table->problem)
        table->problem = table->remark ? table->remark : _("it has no profile of a model");
    return od_named_rows_finish(self.rows);
}
