#include "frame/sheet/key.h"

#include "report/error.h"
#include "report/text.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_unknown(const OdSheet *sheet, const char *text, int record, GError **error) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (const OdGroup *group = sheet->groups; group; group = od_sheet_next_group(sheet, group)) {
        for (const OdField *field = group->fields; field->key; field++) {
            if (record < 0 && group->min > 0)
                g_ptr_array_add(keys, g_strconcat(group->prefix, ".", field->key, NULL));
            else
                g_ptr_array_add(keys, od_key_text((OdKey){group, MAX(0, record), field}));
        }
    }
    g_ptr_array_add(keys, NULL);

    g_autofree char *quoted = od_excerpt(text);
    return od_refuse(error, _("%s has no key “%s”; did you mean “%s”?"), sheet->id, quoted,
                     od_nearest_word(text, (const char *const *)keys->pdata));
}

bool od_key_read(const OdSheet *sheet, const char *text, OdKey *key, GError **error) {
    g_autofree char *trimmed = od_trimmed(text);
    g_autofree char *lower = g_ascii_strdown(trimmed, -1);
    g_auto(GStrv) part = g_strsplit(lower, ".", 3);
    const guint parts = g_strv_length(part);
    const bool numbered =
        parts == 3 && *part[1] && strspn(part[1], "0123456789") == strlen(part[1]);
    const long number = numbered ? strtol(part[1], NULL, 10) : 1;

    for (const OdGroup *group = sheet->groups; parts > 0 && group;
         group = od_sheet_next_group(sheet, group)) {
        const bool shape_fits =
            parts == 3 ? numbered && group->record_size : parts == 1 || *group->prefix;
        const int field = od_fields_find(group->fields, part[parts - 1]);
        if (!shape_fits || field < 0 || strcmp(group->prefix, parts > 1 ? part[0] : "") != 0)
            continue;
        if (numbered && (number < 1 || number > group->max)) {
            g_autofree char *quoted = od_excerpt(trimmed);
            return od_refuse(error,
                             _("%s: the number after “%s.” must be from 1 to the limit of %d"),
                             quoted, group->prefix, group->max);
        }
        *key = (OdKey){group, (int)number - 1, &group->fields[field]};
        return true;
    }
    return refuse_unknown(sheet, lower, numbered ? (int)MIN(number, 9999) - 1 : -1, error);
}

OdKey od_key(const OdSheet *sheet, const char *text) {
    OdKey key;
    if (!od_key_read(sheet, text, &key, NULL))
        g_error("%s has no key %s", sheet->id, text);
    return key;
}

char *od_key_text(OdKey key) {
    if (!*key.group->prefix)
        return g_strdup(key.field->key);
    if (!key.group->record_size || (key.group->derivation && key.record == 0))
        return g_strconcat(key.group->prefix, ".", key.field->key, NULL);
    if (key.record < 0)
        return g_strconcat(key.group->prefix, ".N.", key.field->key, NULL);
    return g_strdup_printf("%s.%d.%s", key.group->prefix, key.record + 1, key.field->key);
}

char *od_key_label(OdKey key) {
    if (!key.group->label)
        return g_strdup(_(key.field->label));
    if (!key.group->record_size || key.record < key.group->min)
        return g_strdup_printf("%s: %s", _(key.group->label), _(key.field->label));
    if (key.group->derivation)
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
    return a.group == b.group && a.record == b.record && a.field == b.field;
}
