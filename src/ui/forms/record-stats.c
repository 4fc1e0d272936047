#include "ui/forms/record-stats.h"

#include "report/text.h"

#include <string.h>

#define EN_SPACE "\u2002"

/* A bonus of 0 or a group of 1 goes without saying; a Strength of 3 does not. */
static bool default_is_worth_saying(const OdField *field) {
    if (field->kind == OD_FIELD_CHOICE)
        return field->always_stated;
    if (!od_field_is_number(field) || g_str_equal(field->initial, "0"))
        return false;
    return field->always_stated || !g_str_equal(field->initial, "1");
}

static bool is_never_shown(const OdField *field) {
    return field->is_name || field->is_unlisted || field->is_view;
}

static bool is_shown(const OdSetup *setup, OdKey key) {
    if (is_never_shown(key.field))
        return false;
    return default_is_worth_saying(key.field) || !od_setup_is_default(setup, key);
}

char *od_field_bare_label(const OdField *field) {
    const char *label = _(field->label);
    const char *unit = field->kind == OD_FIELD_PERCENT ? strrchr(label, ',') : NULL;
    return unit ? g_strndup(label, unit - label) : g_strdup(label);
}

static char *stat_text(const OdField *field, OdValue value) {
    if (field->kind == OD_FIELD_FLAG && value.whole)
        return g_strdup(_(field->label));
    if (field->kind == OD_FIELD_TEXT)
        return g_strdup(value.text);
    g_autofree char *shown = od_field_show(field, value);
    g_autofree char *label = od_field_bare_label(field);
    return g_strconcat(label, " ", shown, field->kind == OD_FIELD_PERCENT ? " %" : "", NULL);
}

static void append(GString *line, const char *separator, const char *text) {
    g_string_append_printf(line, "%s%s", line->len ? separator : "", text);
}

char *od_record_stats(const OdSetup *setup, const OdGroup *group, int record) {
    if (setup->sheet->describe_record) {
        g_autoptr(OdArena) arena = od_arena_new();
        return g_strdup(setup->sheet->describe_record(arena, setup, record));
    }

    GString *line = g_string_new(NULL);
    for (const OdField *field = group->fields; field->key; field++) {
        const OdKey key = {.group = group, .record = record, .field = field};
        if (!is_shown(setup, key))
            continue;
        g_autofree char *stat = stat_text(field, od_setup_get(setup, key));
        append(line, " · ", stat);
    }
    return g_string_free(line, FALSE);
}

static bool is_among(const char *keys, const OdField *field) {
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    return od_field_is_among(field, (const char *const *)each);
}

static char *option_text(const OdField *field, OdValue value, bool bare) {
    if (field->kind != OD_FIELD_CHOICE)
        return stat_text(field, value);
    g_autofree char *choice = od_field_show(field, value);
    return bare ? g_strdup(choice) : g_strdup_printf("%s: %s", _(field->label), choice);
}

OdStatLine od_stat_line(OdArena *arena, const OdSetup *setup, const OdGroup *group, int record,
                        OdStatKeys keys) {
    GString *stats = g_string_new(NULL), *options = g_string_new(NULL), *words = g_string_new(NULL);
    g_auto(GStrv) stat_keys = g_strsplit(keys.stats, " ", -1);
    const char *count = "";

    for (char **name = stat_keys; *name; name++) {
        const OdField *field = &group->fields[od_fields_find(group->fields, *name)];
        const OdValue value = od_setup_get(setup, (OdKey){group, record, field});
        g_autofree char *initial = g_utf8_substring(_(field->label), 0, 1);
        append(stats, EN_SPACE, od_printf(arena, "%s%d", initial, value.whole));
        append(words, " · ", od_keep(arena, stat_text(field, value)));
    }
    for (const OdField *field = group->fields; field->key; field++) {
        const OdKey key = {.group = group, .record = record, .field = field};
        if (is_never_shown(field) || is_among(keys.stats, field) || od_setup_is_default(setup, key))
            continue;
        const OdValue value = od_setup_get(setup, key);
        g_autofree char *text = option_text(field, value, is_among(keys.bare, field));
        append(words, " · ", text);
        if (is_among(keys.count, field))
            count = od_printf(arena, "×%d", value.whole);
        else
            append(options, " · ", text);
    }
    return (OdStatLine){.count = count,
                        .stats = od_keep(arena, g_string_free(stats, FALSE)),
                        .options = od_keep(arena, g_string_free(options, FALSE)),
                        .in_words = od_keep(arena, g_string_free(words, FALSE))};
}
