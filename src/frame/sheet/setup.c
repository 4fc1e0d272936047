#include "frame/sheet/setup.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

static char *record_at(const OdSetup *setup, const OdGroup *group, int record) {
    return (char *)setup->inputs + group->offset + group->record_size * record;
}

static int *count_of(const OdSetup *setup, const OdGroup *group) {
    return (int *)((char *)setup->inputs + group->count_offset);
}

static void reset_records(OdSetup *setup, const OdGroup *group, int first, int end) {
    for (const OdField *field = group->fields; field->key && first < end; field++) {
        const OdValue value = od_field_initial(setup->arena, field);
        for (int record = first; record < end; record++)
            od_field_store(field, record_at(setup, group, record), value);
    }
}

/* A group with room for so many records that clearing or copying all of it would be felt. */
static const OdGroup *long_list(const OdSheet *sheet) {
    enum { MANY_BYTES = 65536 };
    for (const OdGroup *group = sheet->groups; group->fields; group++)
        if (group->record_size * group->max > MANY_BYTES)
            return group;
    return NULL;
}

/* The inputs are a copy of `from`'s, or zeroed if that is NULL. The unused room of a long list is
 * never touched, so it costs neither time nor memory. */
static OdSetup *allocate(const OdSheet *sheet, const OdSetup *from) {
    OdArena *arena = od_arena_new();
    OdSetup *setup = od_arena_array(arena, OdSetup, 1);
    char *inputs = od_arena_keep(arena, g_malloc(sheet->size), g_free);
    const OdGroup *list = long_list(sheet);
    size_t gap_start = sheet->size, gap_end = sheet->size;

    if (list) {
        gap_start = list->offset + list->record_size * (from ? *count_of(from, list) : 0);
        gap_end = list->offset + list->record_size * list->max;
    }
    if (from) {
        memcpy(inputs, from->inputs, gap_start);
        memcpy(inputs + gap_end, (const char *)from->inputs + gap_end, sheet->size - gap_end);
    } else {
        memset(inputs, 0, gap_start);
        memset(inputs + gap_end, 0, sheet->size - gap_end);
    }
    *setup = (OdSetup){sheet, inputs, arena};
    return setup;
}

OdSetup *od_setup_new(const OdSheet *sheet) {
    OdSetup *setup = allocate(sheet, NULL);
    for (const OdGroup *group = sheet->groups; group->fields; group++) {
        if (group->record_size)
            od_setup_resize(setup, group, group->min);
        else
            reset_records(setup, group, 0, 1);
    }
    return setup;
}

OdSetup *od_setup_new_example(const OdSheet *sheet, const OdExample *example) {
    OdSetup *setup = od_setup_new(sheet);
    od_setup_apply(setup, example->edits);
    for (int i = 0; i < OD_MAX_EXAMPLE_NAMES && example->names[i].key; i++)
        od_setup_put(setup, od_key(sheet, example->names[i].key),
                     (OdValue){.text = _(example->names[i].name)});
    return setup;
}

/* Moves a field's texts or numbers into the setup's own arena. Most of a long list is at the
 * default or repeats the record before, and those share one value. */
static void own_values(OdSetup *setup, const OdGroup *group, const OdField *field) {
    const int count = od_setup_count(setup, group);
    OdValue initial = {0}, last = {0};
    if (count > 1)
        initial = last = od_field_initial(setup->arena, field);

    for (int record = 0; record < count; record++) {
        char *place = record_at(setup, group, record);
        const OdValue value = od_field_load(field, place);
        if (count > 1 && od_value_equal(value, initial))
            last = initial;
        else if (count == 1 || !od_value_equal(value, last))
            last = od_value_copy(setup->arena, field, value);
        od_field_store(field, place, last);
    }
}

OdSetup *od_setup_copy(const OdSetup *setup) {
    OdSetup *copy = allocate(setup->sheet, setup);
    for (const OdGroup *group = setup->sheet->groups; group->fields; group++)
        for (const OdField *field = group->fields; field->key; field++)
            own_values(copy, group, field);
    return copy;
}

void od_setup_free(OdSetup *setup) {
    od_arena_free(setup->arena);
}

static OdValue load(const OdSetup *setup, OdKey key) {
    if (key.record >= od_setup_count(setup, key.group) && key.group == long_list(setup->sheet))
        return (OdValue){0};
    return od_field_load(key.field, record_at(setup, key.group, key.record));
}

static void store(OdSetup *setup, OdKey key, OdValue value) {
    od_field_store(key.field, record_at(setup, key.group, key.record),
                   od_value_copy(setup->arena, key.field, value));
}

static OdKey source_key(const OdSetup *setup, const OdGroup *derived) {
    return od_key(setup->sheet, derived->derivation->source);
}

static const char *source_text(const OdSetup *setup, const OdGroup *derived) {
    return load(setup, source_key(setup, derived)).text;
}

/* The source of a derived key as it would be with this value, or NULL. The caller frees it. */
static char *rewritten(const OdSetup *setup, OdKey key, OdValue value, GError **error) {
    g_autofree char *text = key.group->derivation->put(source_text(setup, key.group), key.record,
                                                       key.field, value.whole, error);
    OdTextSpan place;
    if (!text || !source_key(setup, key.group).field->syntax->check(text, &place, error))
        return NULL;
    return g_steal_pointer(&text);
}

OdValue od_setup_get(const OdSetup *setup, OdKey key) {
    const OdDerivation *derivation = key.group->derivation;
    if (!derivation)
        return load(setup, key);
    return (OdValue){.whole =
                         derivation->get(source_text(setup, key.group), key.record, key.field)};
}

char *od_setup_text(const OdSetup *setup, OdKey key) {
    return od_field_write(key.field, od_setup_get(setup, key), '.');
}

/* "" for none. A group without names, such as a side's banner, goes by its side's first model. */
static const char *name_at(const OdSetup *setup, const OdGroup *group, int record) {
    if (!od_fields_name(group->fields))
        group = od_sheet_records(setup->sheet, group->prefix);
    if (!group || record >= od_setup_count(setup, group))
        return "";
    return od_setup_get(setup, (OdKey){group, record, od_fields_name(group->fields)}).text;
}

static int count_named(const OdSetup *setup, const char *name) {
    int count = 0;
    for (const OdGroup *group = setup->sheet->groups; group->fields; group++)
        for (int record = 0; od_fields_name(group->fields) && record < od_setup_count(setup, group);
             record++)
            if (g_str_equal(name_at(setup, group, record), name))
                count++;
    return count;
}

char *od_setup_key_label(const OdSetup *setup, OdKey key) {
    const char *name = name_at(setup, key.group, key.record);
    if (!*name || key.field->is_name || count_named(setup, name) > 1)
        return od_key_label(key);
    g_autoptr(OdArena) scratch = od_arena_new();
    return g_strdup_printf("%s: %s", od_isolated(scratch, name), _(key.field->label));
}

void od_setup_put(OdSetup *setup, OdKey key, OdValue value) {
    if (key.group->derivation) {
        g_autofree char *text = rewritten(setup, key, value, NULL);
        if (text)
            store(setup, source_key(setup, key.group), (OdValue){.text = text});
        return;
    }
    if (key.record >= od_setup_count(setup, key.group))
        od_setup_resize(setup, key.group, key.record + 1);
    store(setup, key, value);
}

bool od_setup_can_put(const OdSetup *setup, OdKey key, OdValue value, GError **error) {
    if (!key.group->derivation)
        return true;
    g_autofree char *text = rewritten(setup, key, value, error);
    return text != NULL;
}

/* A KEY=VALUE word, once it is read. */
typedef struct {
    const char *name; /* as it was typed */
    OdKey key;
    OdValue value;
    bool waits; /* its text could not take it when its turn came */
} Assignment;

static bool read_assignment(OdArena *arena, const OdSheet *sheet, const char *name,
                            const char *text, Assignment *read, GError **error) {
    *read = (Assignment){.name = od_keep(arena, od_trimmed(name))};
    if (!od_key_read(sheet, name, &read->key, error))
        return false;
    if (od_field_read(arena, read->key.field, text, OD_MARK_UNKNOWN, &read->value, error))
        return true;
    g_prefix_error(error, "%s: ", read->name);
    return false;
}

static bool check_assignment(const OdSetup *setup, const Assignment *assignment, GError **error) {
    if (od_setup_can_put(setup, assignment->key, assignment->value, error))
        return true;
    g_prefix_error(error, "%s: ", assignment->name);
    return false;
}

bool od_setup_set(OdSetup *setup, const char *key, const char *value, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Assignment assignment;
    if (!read_assignment(scratch, setup->sheet, key, value, &assignment, error) ||
        !check_assignment(setup, &assignment, error))
        return false;
    od_setup_put(setup, assignment.key, assignment.value);
    return true;
}

static void note_gaps(const OdSetup *before, const OdSetup *after, GHashTable *given,
                      GString *notes) {
    for (const OdGroup *group = after->sheet->groups; group->fields; group++) {
        for (int record = od_setup_count(before, group); record < od_setup_count(after, group);
             record++) {
            if (g_hash_table_contains(given, record_at(after, group, record)))
                continue;
            od_note(notes, _("%s.%d is not given, and counts with its defaults"), group->prefix,
                    record + 1);
            break;
        }
    }
}

/* Whatever their order, a.keep=3 is taken with a.count=4, and refused with a.count=2. */
static bool settle(OdSetup *setup, const GPtrArray *derived, GHashTable *latest, GError **error) {
    for (guint i = 0; i < derived->len; i++) {
        const Assignment *assignment = derived->pdata[i];
        g_autofree char *key = od_key_text(assignment->key);
        if (g_hash_table_lookup(latest, key) != assignment)
            continue;
        if (!check_assignment(setup, assignment, error))
            return false;
        if (assignment->waits)
            od_setup_put(setup, assignment->key, assignment->value);
    }
    return true;
}

bool od_setup_assign(OdSetup *setup, const char *const *words, GString *notes, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(OdSetup) before = od_setup_copy(setup);
    g_autoptr(GHashTable) records = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) derived = g_ptr_array_new();

    for (; *words; words++) {
        const char *equals = strchr(*words, '=');
        g_autofree char *quoted = od_excerpt(*words);
        if (!equals)
            return od_refuse(error, _("“%s” is not of the form KEY=VALUE"), quoted);

        g_autofree char *name = g_strndup(*words, equals - *words);
        Assignment *assignment = od_arena_array(scratch, Assignment, 1);
        if (!read_assignment(scratch, setup->sheet, name, equals + 1, assignment, error))
            return false;

        const OdKey key = assignment->key;
        assignment->waits = !od_setup_can_put(setup, key, assignment->value, NULL);
        od_setup_put(setup, key, assignment->value);
        if (key.group->derivation)
            g_ptr_array_add(derived, assignment);
        else if (key.group->record_size)
            g_hash_table_add(records, record_at(setup, key.group, key.record));
        if (!g_hash_table_insert(latest, od_key_text(key), assignment))
            od_note(notes, _("%s is given twice; the later value counts"), name);
    }
    note_gaps(before, setup, records, notes);
    return settle(setup, derived, latest, error);
}

void od_setup_apply(OdSetup *setup, const char *edits) {
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    if (*edits && !(g_shell_parse_argv(edits, NULL, &words, &error) &&
                    od_setup_assign(setup, (const char *const *)words, NULL, &error)))
        g_critical("%s: %s", edits, error->message);
}

const char *od_edit(OdArena *arena, OdKey key, OdValue value) {
    g_autofree char *name = od_key_text(key);
    g_autofree char *text = od_field_write(key.field, value, '.');
    g_autofree char *quoted = g_shell_quote(text);
    return od_printf(arena, "%s=%s", name, quoted);
}

const char *od_record_edits(OdArena *arena, const OdGroup *group, int record, const char *values) {
    GString *edits = g_string_new(NULL);
    for (const OdField *field = group->fields; field->key; field++)
        g_string_append_printf(
            edits, "%s ",
            od_edit(arena, (OdKey){group, record, field}, od_field_load(field, values)));
    return od_keep(arena, g_string_free(edits, FALSE));
}

int od_setup_count(const OdSetup *setup, const OdGroup *group) {
    if (!group->record_size)
        return 1;
    return group->derivation ? group->derivation->count(source_text(setup, group))
                             : *count_of(setup, group);
}

void od_setup_resize(OdSetup *setup, const OdGroup *group, int count) {
    g_assert(count >= group->min && count <= group->max);
    reset_records(setup, group, *count_of(setup, group), count);
    *count_of(setup, group) = count;
}

static bool is_pointed_at(const OdSetup *setup, int number) {
    for (const char *const *name = setup->sheet->list.number_keys; *name; name++)
        if (od_setup_get(setup, od_key(setup->sheet, *name)).whole == number)
            return true;
    return false;
}

/* Numbers count from 1. Until it gets a free one, an input that has lost its record holds 0. */
static void follow_removal(OdSetup *setup, int removed) {
    const char *const *names = setup->sheet->list.number_keys;

    for (const char *const *name = names; *name; name++) {
        const OdKey key = od_key(setup->sheet, *name);
        const int number = od_setup_get(setup, key).whole;
        if (number >= removed)
            od_setup_put(setup, key, (OdValue){.whole = number == removed ? 0 : number - 1});
    }
    for (const char *const *name = names; *name; name++) {
        const OdKey key = od_key(setup->sheet, *name);
        int number = 1;
        if (od_setup_get(setup, key).whole != 0)
            continue;
        while (is_pointed_at(setup, number))
            number++;
        od_setup_put(setup, key, (OdValue){.whole = number});
    }
}

void od_setup_remove(OdSetup *setup, const OdGroup *group, int record) {
    const int left = od_setup_count(setup, group) - 1;
    memmove(record_at(setup, group, record), record_at(setup, group, record + 1),
            group->record_size * (left - record));
    od_setup_resize(setup, group, left);
    if (setup->sheet->list.number_keys && g_str_equal(group->prefix, setup->sheet->list.prefix))
        follow_removal(setup, record + 1);
}

bool od_setup_key_matters(const OdSetup *setup, OdKey key) {
    const OdDerivation *derivation = key.group->derivation;
    if (key.record >= od_setup_count(setup, key.group))
        return false;
    return !derivation || !derivation->matters ||
           derivation->matters(source_text(setup, key.group), key.record, key.field);
}

static void list_keys(const OdSetup *setup, const OdGroup *groups, GArray *keys) {
    for (const OdGroup *group = groups; group->fields; group++)
        for (OdKey key = {group, 0, NULL}; key.record < od_setup_count(setup, group); key.record++)
            for (key.field = group->fields; key.field->key; key.field++)
                if (od_setup_key_matters(setup, key))
                    g_array_append_val(keys, key);
}

GArray *od_setup_keys(const OdSetup *setup) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(OdKey));
    list_keys(setup, setup->sheet->groups, keys);
    return keys;
}

GArray *od_setup_offered_keys(const OdSetup *setup) {
    GArray *keys = od_setup_keys(setup);
    if (setup->sheet->derived)
        list_keys(setup, setup->sheet->derived, keys);
    return keys;
}

bool od_setup_is_default(const OdSetup *setup, OdKey key) {
    g_autoptr(OdArena) scratch = od_arena_new();
    return od_value_equal(od_setup_get(setup, key), od_field_initial(scratch, key.field));
}

bool od_setup_equal(const OdSetup *a, const OdSetup *b) {
    if (a->sheet != b->sheet)
        return false;
    for (const OdGroup *group = a->sheet->groups; group->fields; group++)
        if (od_setup_count(a, group) != od_setup_count(b, group))
            return false;

    g_autoptr(GArray) keys = od_setup_keys(a);
    for (guint i = 0; i < keys->len; i++)
        if (!od_value_equal(od_setup_get(a, g_array_index(keys, OdKey, i)),
                            od_setup_get(b, g_array_index(keys, OdKey, i))))
            return false;
    return true;
}

bool od_setup_check(const OdSetup *setup, GError **error) {
    return !setup->sheet->check || setup->sheet->check(setup, error);
}
