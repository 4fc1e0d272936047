#include "ui/forms/record-stats.h"

#include "report/text.h"

#include <string.h>

/* A bonus of 0 or a group of 1 goes without saying; a Strength of 3 does not. */
static bool default_is_worth_saying(const OdField *field) {
    if (field->kind == OD_FIELD_CHOICE)
        return field->always_stated;
    if (!od_field_is_number(field) || g_str_equal(field->initial, "0"))
        return false;
    return field->always_stated || !g_str_equal(field->initial, "1");
}

static bool is_shown(const OdSetup *setup, OdKey key) {
    if (key.field->is_name || key.field->is_view)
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
    if (setup->sheet->words.describe_record) {
        g_autoptr(OdArena) arena = od_arena_new();
        return g_strdup(setup->sheet->words.describe_record(arena, setup, group, record));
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
