#include "frame/sheet/key.h"

#include "report/error.h"
#include "report/text.h"

#include <stdlib.h>
#include <string.h>

static const char *name_of(const OdField *field) {
    return field->key_in_setup ? field->key_in_setup : field->key;
}

static void add_spellings(GPtrArray *keys, const OdGroup *groups, int record) {
    for (const OdGroup *group = groups; group && group->fields; group++) {
        for (const OdField *field = group->fields; field->key; field++) {
            if (record < 0 && group->min > 0)
                g_ptr_array_add(keys, g_strconcat(group->prefix, ".", name_of(field), NULL));
            else
                g_ptr_array_add(keys, od_key_text((OdKey){group, MAX(0, record), field}));
        }
    }
}

static bool refuse_unknown(const OdSheet *sheet, const char *text, int record, GError **error) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    add_spellings(keys, sheet->inputs.derived, record);
    add_spellings(keys, sheet->inputs.groups, record);

    g_autofree char *quoted = od_excerpt(text);
    return od_refuse(error, _("%s has no key “%s”; did you mean “%s”?"), sheet->id, quoted,
                     od_nearest_word(text, (const char *const *)keys->pdata));
}

static OdKey find_among(const OdGroup *groups, const char *prefix, bool repeated,
                        const char *name) {
    for (const OdGroup *group = groups; group && group->fields; group++) {
        if ((group->record_size > 0) != repeated || !g_str_equal(group->prefix, prefix))
            continue;
        for (const OdField *field = group->fields; field->key; field++)
            if (g_str_equal(name_of(field), name))
                return (OdKey){group, 0, field};
    }
    return (OdKey){0};
}

OdKey od_key_find(const OdSheet *sheet, const char *prefix, bool repeated, const char *name) {
    const int of_cell = od_fields_find(od_cell_group.fields, name);
    if (repeated && of_cell >= 0 && g_str_equal(prefix, od_cell_group.prefix))
        return (OdKey){&od_cell_group, 0, &od_cell_group.fields[of_cell]};
    const OdKey derived = find_among(sheet->inputs.derived, prefix, repeated, name);
    return derived.group ? derived : find_among(sheet->inputs.groups, prefix, repeated, name);
}

bool od_key_read(const OdSheet *sheet, const char *text, OdKey *key, GError **error) {
    g_autofree char *trimmed = od_trimmed(text);
    g_autofree char *lower = g_ascii_strdown(trimmed, -1);
    g_auto(GStrv) part = g_strsplit(lower, ".", 3);
    const guint parts = g_strv_length(part);
    const bool numbered =
        parts == 3 && *part[1] && strspn(part[1], "0123456789") == strlen(part[1]);
    const long number = numbered ? strtol(part[1], NULL, 10) : 1;
    OdKey found = {0};

    if (parts == 1)
        found = od_key_find(sheet, "", false, part[0]);
    else if (parts == 2 && *part[0])
        found = od_key_find(sheet, part[0], false, part[1]);
    if (!found.group && (parts == 2 || numbered))
        found = od_key_find(sheet, part[0], true, part[parts - 1]);
    if (!found.group)
        return error &&
               refuse_unknown(sheet, lower, numbered ? (int)MIN(number, 9999) - 1 : -1, error);

    if (numbered && (number < 1 || number > found.group->max)) {
        g_autofree char *quoted = od_excerpt(trimmed);
        return od_refuse(error, _("%s: the number after “%s.” must be from 1 to the limit of %d"),
                         quoted, found.group->prefix, found.group->max);
    }
    *key = (OdKey){found.group, (int)number - 1, found.field};
    return true;
}

OdKey od_key(const OdSheet *sheet, const char *text) {
    OdKey key;
    if (!od_key_read(sheet, text, &key, NULL))
        g_error("%s has no key %s", sheet->id, text);
    return key;
}

char *od_key_text(OdKey key) {
    if (key.cell)
        return g_strdup(key.cell);
    if (!*key.group->prefix)
        return g_strdup(name_of(key.field));
    if (!key.group->record_size || (key.group->first_is_unnumbered && key.record == 0))
        return g_strconcat(key.group->prefix, ".", name_of(key.field), NULL);
    if (key.record < 0)
        return g_strconcat(key.group->prefix, ".N.", name_of(key.field), NULL);
    return g_strdup_printf("%s.%d.%s", key.group->prefix, key.record + 1, name_of(key.field));
}

char *od_key_label(OdKey key) {
    if (key.cell)
        return g_strdup(key.cell);
    if (!key.group->label)
        return g_strdup(_(key.field->label));
    if (!key.group->record_size || key.record < key.group->min)
        return g_strdup_printf("%s: %s", _(key.group->label), _(key.field->label));
    if (key.group->derivation && key.group->derivation->count)
        return g_strdup_printf(_("%s, part %d: %s"), _(key.group->label), key.record + 1,
                               _(key.field->label));
    return g_strdup_printf("%s %d: %s", _(key.group->label), key.record + 1, _(key.field->label));
}

char *od_key_reword(const OdSheet *sheet, const char *message) {
    const char *rest = message + strcspn(message, ":");
    g_autofree char *start = g_strndup(message, rest - message);
    OdKey key;
    if (!od_key_read(sheet, start, &key, NULL))
        return g_strdup(message);
    g_autofree char *label = od_key_label(key);
    return g_strconcat(label, rest, NULL);
}

bool od_key_equal(OdKey a, OdKey b) {
    if (a.record != b.record || a.cell != b.cell)
        return false;
    if (a.cell)
        return true;
    if (a.group->derivation || b.group->derivation || a.group == &od_cell_group ||
        b.group == &od_cell_group)
        return a.group == b.group && a.field == b.field;
    return a.group->offset + a.field->offset == b.group->offset + b.field->offset;
}
