#include "model/comparison-words.h"

#include "model/comparison-rows.h"
#include "model/phrases.h"
#include "report/text.h"

#include <string.h>

/* After this many bytes, the text trails off. */
#define LONGEST 1000

typedef struct {
    OdArena *arena;
    const OdSetup *setup, *baseline;
    bool of_names; /* tell of the names, and of nothing else */
    GString *text;
    const char *owner; /* of the last phrase */
} Words;

/* "Iron Guard: ", or "" for a key that belongs to the whole setup. */
static const char *owner_of(OdArena *arena, const OdSetup *setup, OdKey key) {
    g_autofree char *label = od_setup_key_label(setup, key);
    return od_keep(arena, g_strndup(label, strlen(label) - strlen(_(key.field->label))));
}

static void say(Words *words, const OdSetup *setup, OdKey key, const char *phrase) {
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

/* A record that the baseline lacks is set against the defaults. */
static bool differs(const Words *words, OdKey key) {
    if (key.record >= od_setup_count(words->baseline, key.group))
        return !od_setup_is_default(words->setup, key);
    g_autofree char *own = od_setup_text(words->setup, key);
    g_autofree char *base = od_setup_text(words->baseline, key);
    return !g_str_equal(own, base);
}

static void say_record(Words *words, const OdGroup *group, int record) {
    OdKey key = {.group = group, .record = record, .field = group->fields};
    /* Only the label of another field has the record's name in it. */
    if (key.field->is_name && key.field[1].key)
        key.field++;

    if (record >= od_setup_count(words->setup, group)) {
        say(words, words->baseline, key, _("removed"));
        return;
    }
    if (record >= od_setup_count(words->baseline, group))
        say(words, words->setup, key, _("added"));
    for (key.field = group->fields; key.field->key; key.field++)
        if (od_field_is_compared(key.field) && key.field->is_name == words->of_names &&
            differs(words, key))
            say(words, words->setup, key,
                od_field_phrase(words->arena, key.field, od_setup_get(words->setup, key)));
}

static void say_all(Words *words) {
    for (const OdGroup *group = words->setup->sheet->groups; group->fields; group++) {
        const int records =
            MAX(od_setup_count(words->setup, group), od_setup_count(words->baseline, group));
        for (int record = 0; record < records; record++) {
            if (words->text->len > LONGEST) {
                g_string_append(words->text, " …");
                return;
            }
            say_record(words, group, record);
        }
    }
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
