#include "frame/compare/parts.h"

#include "frame/sheet/phrases.h"
#include "report/text.h"

#include <string.h>

/* More differences than this are only counted. */
enum { MOST_SAID = 6 };

enum { UNPAIRED = -1 };

typedef struct {
    OdArena *arena;
    const OdSetup *setup, *baseline;
    bool of_names; /* tell of the names, and of nothing else */
    GString *text;
    const char *owner; /* of the last phrase */
    int count;         /* of the phrases, said or not */
} Words;

/* "Iron Guard: ", or "" for a key that belongs to the whole setup. */
static const char *owner_of(OdArena *arena, const OdSetup *setup, OdKey key) {
    g_autofree char *label = od_setup_key_label(setup, key);
    return od_keep(arena, g_strndup(label, strlen(label) - strlen(_(key.field->label))));
}

static void say(Words *words, const OdSetup *setup, OdKey key, const char *phrase) {
    if (++words->count > MOST_SAID)
        return;
    const char *owner = owner_of(words->arena, setup, key);
    if (words->text->len == 0)
        g_string_append(words->text, owner);
    else if (g_str_equal(owner, words->owner))
        g_string_append(words->text, ", ");
    else
        g_string_append_printf(words->text, "; %s", owner);
    g_string_append(words->text, phrase);
    words->owner = owner;
}

/* `partner` is the baseline's record. One that has none is set against the defaults. */
static bool differs(const Words *words, OdKey key, int partner) {
    if (partner == UNPAIRED)
        return !od_setup_is_default(words->setup, key);
    g_autofree char *own = od_setup_text(words->setup, key);
    key.record = partner;
    g_autofree char *base = od_setup_text(words->baseline, key);
    return !g_str_equal(own, base);
}

static const char *name_of(const OdSetup *setup, const OdGroup *group, int record) {
    const OdKey key = {.group = group, .record = record, .field = od_fields_name(group->fields)};
    return key.field ? od_setup_get(setup, key).text : "";
}

/* Whether two records in one place, whose names differ, are still one thing that was edited. A side
 * always has a model, so another name there is no removal. */
static bool is_edit(const Words *words, const OdGroup *group, int record) {
    if (group->min > 0 || !group->record_size || !*name_of(words->setup, group, record) ||
        !*name_of(words->baseline, group, record))
        return true;
    for (OdKey key = {.group = group, .record = record, .field = group->fields}; key.field->key;
         key.field++)
        if (!key.field->is_view && !key.field->is_name && differs(words, key, record))
            return false;
    return true;
}

/* For each of the setup's records, the baseline's: the next with its name, or else the one in its
 * place. Marks those of the baseline that are `kept`. */
static int *pair_records(const Words *words, const OdGroup *group, bool *kept) {
    const int own = od_setup_count(words->setup, group),
              base = od_setup_count(words->baseline, group);
    int *partner = od_arena_array(words->arena, int, own);
    g_autoptr(GHashTable) by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);

    for (int record = 0; record < base; record++) {
        const char *name = name_of(words->baseline, group, record);
        if (!g_hash_table_contains(by_name, name))
            g_hash_table_insert(by_name, (gpointer)name, g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(by_name, name), GINT_TO_POINTER(record));
    }
    for (int record = 0; record < own; record++) {
        const char *name = name_of(words->setup, group, record);
        GQueue *namesakes = *name ? g_hash_table_lookup(by_name, name) : NULL;
        partner[record] = UNPAIRED;
        if (namesakes && !g_queue_is_empty(namesakes)) {
            partner[record] = GPOINTER_TO_INT(g_queue_pop_head(namesakes));
            kept[partner[record]] = true;
        }
    }
    for (int record = 0; record < MIN(own, base); record++) {
        if (partner[record] == UNPAIRED && !kept[record] && is_edit(words, group, record)) {
            partner[record] = record;
            kept[record] = true;
        }
    }
    return partner;
}

/* Says "added" or "removed". True if the sheet's title for the record says all about it. */
static bool say_fate(Words *words, const OdSetup *setup, const OdGroup *group, int record,
                     const char *fate) {
    const OdCompared *compared = &setup->sheet->compared;
    if (compared->record_title && *name_of(setup, group, record)) {
        if (++words->count > MOST_SAID)
            return true;
        words->owner = od_printf(
            words->arena,
            "%s: ", od_isolated(words->arena, compared->record_title(words->arena, setup, record)));
        g_string_append_printf(words->text, "%s%s%s", words->text->len ? "; " : "", words->owner,
                               fate);
        return true;
    }
    OdKey key = {.group = group, .record = record, .field = group->fields};
    /* Only the label of another field has the record's name in it. */
    if (key.field->is_name && key.field[1].key)
        key.field++;
    say(words, setup, key, fate);
    return false;
}

/* The field as the question in view calls it, which may be another name for the same value. */
static const OdField *field_as_asked(const OdSetup *setup, OdKey key) {
    if (!setup->sheet->inputs.usual)
        return key.field;
    g_autoptr(GArray) usual = od_setup_usual_keys(setup, setup->sheet);
    for (guint i = 0; i < usual->len; i++)
        if (od_key_equal(g_array_index(usual, OdKey, i), key))
            return g_array_index(usual, OdKey, i).field;
    return key.field;
}

/* "twice = v_wins^2", if the cell is new or its formula is. */
static void say_cell(Words *words, int record, int partner) {
    const OdUserCell *cell = &words->setup->cell[record];

    if ((partner != UNPAIRED &&
         g_str_equal(cell->formula, words->baseline->cell[partner].formula)) ||
        ++words->count > MOST_SAID)
        return;
    words->owner = cell->name;
    g_string_append_printf(words->text, "%s%s = %s", words->text->len ? "; " : "", cell->name,
                           cell->formula);
}

static void say_record(Words *words, const OdGroup *group, int record, int partner) {
    if (group == &od_cell_group && !words->of_names) {
        say_cell(words, record, partner);
        return;
    }
    if (partner == UNPAIRED && say_fate(words, words->setup, group, record, _("added")))
        return;
    for (OdKey key = {.group = group, .record = record, .field = group->fields}; key.field->key;
         key.field++)
        if (!key.field->is_view && key.field->is_name == words->of_names &&
            differs(words, key, partner))
            say(words, words->setup, key,
                od_field_phrase(words->arena, field_as_asked(words->setup, key),
                                od_setup_get(words->setup, key)));
}

static void say_all(Words *words) {
    for (const OdGroup *group = words->setup->sheet->inputs.groups; group;
         group = od_next_group(group)) {
        const int base = od_setup_count(words->baseline, group);
        bool *kept = od_arena_array(words->arena, bool, base);
        const int *partner = pair_records(words, group, kept);

        for (int record = 0; record < od_setup_count(words->setup, group); record++)
            say_record(words, group, record, partner[record]);
        /* A cell that is gone changes no result, so it is told of only as a last resort. */
        for (int record = 0; record < base; record++)
            if (!kept[record] && (group != &od_cell_group || words->of_names))
                say_fate(words, words->baseline, group, record, _("removed"));
    }
    if (words->count > MOST_SAID)
        g_string_append_printf(words->text,
                               ngettext("; and %d more", "; and %d more", words->count - MOST_SAID),
                               words->count - MOST_SAID);
}

const char *od_setup_differences(OdArena *arena, const OdSetup *setup, const OdSetup *baseline) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Words words = {.arena = scratch,
                   .setup = setup,
                   .baseline = baseline,
                   .text = g_string_new(NULL),
                   .owner = ""};
    say_all(&words);
    if (words.text->len == 0) {
        words.of_names = true;
        say_all(&words);
    }
    return od_keep(arena, g_string_free(words.text, FALSE));
}
