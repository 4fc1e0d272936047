#include "sheets/middle-earth/carried.h"

#include "report/error.h"
#include "report/text.h"

static const OdField *field_of(const char *key) {
    return &od_roster_fields[od_fields_find(od_roster_fields, key)];
}

static const char *words_of(OdArena *arena, const OdRosterModel *model, const char *const *keys,
                            bool state_first) {
    GString *words = g_string_new(NULL);

    for (const char *const *key = keys; *key; key++) {
        const OdField *field = field_of(*key);
        const OdValue value = od_field_load(field, (const char *)model);
        if (value.whole == od_field_initial(arena, field).whole && !(state_first && key == keys))
            continue;
        g_autofree char *text = od_field_write(field, value, '.');
        g_string_append_printf(words, "%s%s=%s", words->len ? " " : "", *key, text);
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

const char *od_carried_words(OdArena *arena, const OdRosterModel *model, const char *const *keys) {
    return words_of(arena, model, keys, false);
}

const char *od_carried_words_stated(OdArena *arena, const OdRosterModel *model,
                                    const char *const *keys) {
    return words_of(arena, model, keys, true);
}

static bool read_word(OdArena *arena, const char *word, const char *const *keys,
                      OdRosterModel *model) {
    g_auto(GStrv) parts = g_strsplit(word, "=", 2);
    OdValue value;

    if (g_strv_length(parts) != 2 || !g_strv_contains(keys, parts[0]) ||
        !od_field_read(arena, field_of(parts[0]), parts[1], OD_MARK_UNKNOWN, &value, NULL))
        return false;
    od_field_store(field_of(parts[0]), (char *)model, value);
    return true;
}

void od_carried_read(OdArena *arena, const char *text, const char *const *keys, const char *who,
                     OdRosterModel *model, GString *notes) {
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    OdRosterModel read = *model;

    for (const char *const *key = keys; *key; key++)
        od_field_store(field_of(*key), (char *)&read, od_field_initial(arena, field_of(*key)));
    for (char **word = words; *word; word++) {
        if (**word && !read_word(arena, *word, keys, &read)) {
            od_note(notes, _("The rest of %s’s profile was left behind, since “%s” cannot be read"),
                    who, od_isolated(arena, od_keep(arena, od_excerpt(*word))));
            return;
        }
    }
    *model = read;
}
