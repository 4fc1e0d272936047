#include "frame/sheet/phrases.h"

#include "report/text.h"

const char *od_field_phrase(OdArena *arena, const OdField *field, OdValue value) {
    const char *label = _(field->label);
    if (field->kind == OD_FIELD_FLAG)
        return value.whole ? label : od_printf(arena, _("without %s"), label);

    const char *shown = od_isolated(arena, od_keep(arena, od_field_show(field, value)));
    if (!*shown)
        return od_printf(arena, _("without %s"), label);
    /* A label such as "Crit, %" has its unit after a comma. */
    const char *comma = g_strrstr(label, ", ");
    if (od_field_is_number(field) && comma)
        return od_printf(arena, "%.*s %s %s", (int)(comma - label), label, shown, comma + 2);
    if (od_field_is_number(field))
        return od_printf(arena, "%s %s", label, shown);
    /* TRANSLATORS: an input and what it is set to, as in: Charge “Knockdown” */
    return od_printf(arena, _("%s “%s”"), label, shown);
}

static bool is_initial(OdArena *arena, const OdField *field, OdValue value) {
    g_autofree char *own = od_field_write(field, value, '.');
    g_autofree char *initial = od_field_write(field, od_field_initial(arena, field), '.');
    return g_str_equal(own, initial);
}

const char *od_record_phrases(OdArena *arena, const OdField *fields, const char *record,
                              OdPhrasing phrasing) {
    const char *list = "";
    for (const OdField *field = fields; field->key; field++) {
        if (field->is_name || field->is_view || od_field_is_among(field, phrasing.never))
            continue;
        const OdValue value = od_field_load(field, record);
        if (od_field_is_among(field, phrasing.always) || !is_initial(arena, field, value))
            list = od_phrases_join(arena, list, od_field_phrase(arena, field, value));
    }
    return list;
}

const char *od_phrases_join(OdArena *arena, const char *first, const char *second) {
    return od_printf(arena, "%s%s%s", first, *first && *second ? ", " : "", second);
}

static int times_among(const char *phrase, const char *const *phrases, int count) {
    int times = 0;
    for (int i = 0; i < count; i++)
        times += g_str_equal(phrase, phrases[i]);
    return times;
}

const char *od_phrases_counted(OdArena *arena, const char *const *phrases, int count) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (times_among(phrases[i], phrases, i) > 0)
            continue;
        const int times = times_among(phrases[i], phrases, count);
        g_string_append(list, i ? "; " : "");
        if (times > 1)
            g_string_append_printf(list, "%d × ", times);
        g_string_append(list, phrases[i]);
    }
    return od_keep(arena, g_string_free(list, FALSE));
}
