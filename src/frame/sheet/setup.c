#include "frame/sheet/setup.h"

#include "frame/sheet/setup-cells.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

static char *record_at(const OdSetup *setup, const OdGroup *group, int record) {
    if (group == &od_cell_group)
        return (char *)&setup->cell[record];
    return (char *)setup->inputs + group->offset + group->record_size * record;
}

static int *count_of(const OdSetup *setup, const OdGroup *group) {
    if (group == &od_cell_group)
        return (int *)&setup->cells;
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
    for (const OdGroup *group = sheet->inputs.groups; group->fields; group++)
        if (group->record_size * group->max > MANY_BYTES)
            return group;
    return NULL;
}

/* The inputs are a copy of `from`'s, or zeroed if that is NULL. The unused room of a long list is
 * never touched, so it costs neither time nor memory. */
static OdSetup *allocate(const OdSheet *sheet, const OdSetup *from) {
    OdArena *arena = od_arena_new();
    OdSetup *setup = od_arena_array(arena, OdSetup, 1);
    char *inputs = od_arena_keep(arena, g_malloc(sheet->inputs.size), g_free);
    const OdGroup *list = long_list(sheet);
    size_t gap_start = sheet->inputs.size, gap_end = sheet->inputs.size;

    if (list) {
        gap_start = list->offset + list->record_size * (from ? *count_of(from, list) : 0);
        gap_end = list->offset + list->record_size * list->max;
    }
    if (from) {
        memcpy(inputs, from->inputs, gap_start);
        memcpy(inputs + gap_end, (const char *)from->inputs + gap_end,
               sheet->inputs.size - gap_end);
    } else {
        memset(inputs, 0, gap_start);
        memset(inputs + gap_end, 0, sheet->inputs.size - gap_end);
    }
    *setup = (OdSetup){sheet, inputs, arena};
    for (; from && setup->cells < from->cells; setup->cells++)
        setup->cell[setup->cells] = from->cell[setup->cells];
    return setup;
}

OdSetup *od_setup_new(const OdSheet *sheet) {
    OdSetup *setup = allocate(sheet, NULL);
    for (const OdGroup *group = sheet->inputs.groups; group->fields; group++) {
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
    for (const OdGroup *group = setup->sheet->inputs.groups; group; group = od_next_group(group))
        for (const OdField *field = group->fields; field->key; field++)
            own_values(copy, group, field);
    for (OdUserCell *cell = copy->cell; cell < &copy->cell[copy->cells]; cell++)
        if (cell->number)
            cell->number = od_copy(copy->arena, cell->number);
    copy->tabs = setup->tabs ? g_ptr_array_ref(setup->tabs) : NULL;
    return copy;
}

OdSetup *od_setup_as(const OdSetup *setup, const OdSheet *sheet) {
    g_assert(od_sheets_share_setups(setup->sheet, sheet));
    OdSetup *copy = od_setup_copy(setup);
    copy->sheet = sheet;
    return copy;
}

void od_setup_free(OdSetup *setup) {
    g_clear_pointer(&setup->tabs, g_ptr_array_unref);
    od_arena_free(setup->arena);
}

OdValue od_setup_get(const OdSetup *setup, OdKey key) {
    if (key.group->derivation)
        return key.group->derivation->get(setup, key);
    if (key.record >= od_setup_count(setup, key.group) && key.group == long_list(setup->sheet))
        return (OdValue){0};
    return od_field_load(key.field, record_at(setup, key.group, key.record));
}

OdValue od_setup_counted(const OdSetup *setup, OdKey key) {
    if (!key.field->counted)
        return od_setup_get(setup, key);
    return (OdValue){.whole = key.field->counted(record_at(setup, key.group, key.record))};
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
    for (const OdGroup *group = setup->sheet->inputs.groups; group; group = od_next_group(group))
        for (int record = 0; od_fields_name(group->fields) && record < od_setup_count(setup, group);
             record++)
            if (g_str_equal(name_at(setup, group, record), name))
                count++;
    return count;
}

char *od_setup_key_label(const OdSetup *setup, OdKey key) {
    if (key.cell)
        return od_key_label(key);
    const char *name = name_at(setup, key.group, key.record);
    if (!*name || key.field->is_name || count_named(setup, name) > 1)
        return od_key_label(key);
    g_autoptr(OdArena) scratch = od_arena_new();
    return g_strdup_printf("%s: %s", od_isolated(scratch, name), _(key.field->label));
}

/* The group that holds the key's records. NULL if there are none, or a derivation counts them. */
static const OdGroup *stored_records(const OdSetup *setup, OdKey key) {
    if (!key.group->record_size || (key.group->derivation && key.group->derivation->count))
        return NULL;
    return od_sheet_records(setup->sheet, key.group->prefix);
}

static void add_records_up_to(OdSetup *setup, OdKey key) {
    if (key.record >= od_setup_count(setup, key.group) && stored_records(setup, key))
        od_setup_resize(setup, stored_records(setup, key), key.record + 1);
}

static OdExact plain_number(OdArena *arena, const char *formula) {
    static const OdField range = {.min = -OD_MAX_CELL_INPUT, .max = OD_MAX_CELL_INPUT};
    g_autoptr(OdArena) scratch = od_arena_new();
    OdExact number = od_formula_plain_number(scratch, formula);
    return number && od_field_is_in_range(&range, number) ? od_copy(arena, number) : NULL;
}

static bool put(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    add_records_up_to(setup, key);
    if (key.group->derivation)
        return key.group->derivation->put(setup, key, value, error);
    od_field_store(key.field, record_at(setup, key.group, key.record),
                   od_value_copy(setup->arena, key.field, value));
    if (key.group == &od_cell_group)
        setup->cell[key.record].number =
            plain_number(setup->arena, setup->cell[key.record].formula);
    return true;
}

void od_setup_put(OdSetup *setup, OdKey key, OdValue value) {
    put(setup, key, value, NULL);
}

bool od_setup_can_put(const OdSetup *setup, OdKey key, OdValue value, GError **error) {
    g_autoptr(OdSetup) trial = key.group->derivation ? od_setup_copy(setup) : NULL;
    return !trial || put(trial, key, value, error);
}

/* A KEY=VALUE word, once it is read. */
typedef struct {
    const char *name; /* as it was typed */
    OdKey key;
    OdValue value;
    bool waits; /* it is not yet set: its turn is later, or the setup could not take it */
} Assignment;

static bool read_assignment(OdArena *arena, const OdSetup *setup, const char *name,
                            const char *text, Assignment *read, GError **error) {
    *read = (Assignment){.name = od_keep(arena, od_trimmed(name))};
    if (!od_setup_key_read(setup, name, &read->key, error))
        return false;
    if (od_field_read(arena, read->key.field, text, OD_MARK_UNKNOWN, &read->value, error))
        return true;
    g_prefix_error(error, "%s: ", read->name);
    return false;
}

static bool assign(OdSetup *setup, const Assignment *assignment, GError **error) {
    if (put(setup, assignment->key, assignment->value, error))
        return true;
    g_prefix_error(error, "%s: ", assignment->name);
    return false;
}

bool od_setup_set(OdSetup *setup, const char *key, const char *value, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Assignment assignment;
    return read_assignment(scratch, setup, key, value, &assignment, error) &&
           assign(setup, &assignment, error);
}

static void note_gaps(const OdSetup *before, const OdSetup *after, GHashTable *given,
                      GString *notes) {
    for (const OdGroup *group = after->sheet->inputs.groups; group; group = od_next_group(group)) {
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
static bool settle(OdSetup *setup, const GPtrArray *derived, int turn, GHashTable *latest,
                   GError **error) {
    for (guint i = 0; i < derived->len; i++) {
        const Assignment *assignment = derived->pdata[i];
        g_autofree char *key = od_key_text(assignment->key);
        if (assignment->key.group->derivation->turn != turn ||
            g_hash_table_lookup(latest, key) != assignment)
            continue;
        g_autoptr(OdSetup) trial = assignment->waits ? NULL : od_setup_copy(setup);
        if (!assign(trial ? trial : setup, assignment, error))
            return false;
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
        if (!read_assignment(scratch, setup, name, equals + 1, assignment, error))
            return false;

        const OdKey key = assignment->key;
        const OdDerivation *derivation = key.group->derivation;

        add_records_up_to(setup, key);
        assignment->waits =
            (derivation && derivation->turn > 0) || !assign(setup, assignment, NULL);
        if (derivation)
            g_ptr_array_add(derived, assignment);
        if (stored_records(setup, key))
            g_hash_table_add(records, record_at(setup, key.group, key.record));
        if (!g_hash_table_insert(latest, od_key_text(key), assignment))
            od_note(notes, _("%s is given twice; the later value counts"), name);
    }
    note_gaps(before, setup, records, notes);
    for (int turn = 0; turn <= OD_LAST_TURN; turn++)
        if (!settle(setup, derived, turn, latest, error))
            return false;
    return true;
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

int od_setup_count(const OdSetup *setup, const OdGroup *group) {
    if (!group->record_size)
        return 1;
    if (group->derivation && group->derivation->count)
        return group->derivation->count(setup, group);
    return *count_of(setup, group);
}

void od_setup_resize(OdSetup *setup, const OdGroup *group, int count) {
    g_assert(count >= group->min && count <= group->max);
    for (int record = setup->cells; group == &od_cell_group && record < count; record++)
        setup->cell[record].number = NULL;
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
    bool any_set = false;

    /* Defaults point at no record that the user has chosen. */
    for (const char *const *name = names; *name; name++)
        any_set |= !od_setup_is_default(setup, od_key(setup->sheet, *name));
    if (!any_set)
        return;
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

bool od_setup_is_default(const OdSetup *setup, OdKey key) {
    g_autoptr(OdArena) scratch = od_arena_new();
    return od_value_equal(od_setup_get(setup, key), od_field_initial(scratch, key.field));
}

bool od_setup_check(const OdSetup *setup, GError **error) {
    return !setup->sheet->inputs.check || setup->sheet->inputs.check(setup, error);
}
