#include "files/import/parts.h"

#include "report/text.h"

/* Spreadsheets write a tick as WAHR or FALSCH. */
static const OdGermanLabel common_labels[] = {
    {"Yes", "Ja"},    {"Yes", "J"},     {"Yes", "Wahr"},  {"No", "Nein"},
    {"No", "Falsch"}, {"None", "Ohne"}, {"None", "Nein"}, {0}};

static bool is_alike(const char *first, const char *second) {
    g_autofree char *a = g_utf8_casefold(first, -1), *b = g_utf8_casefold(second, -1);
    return g_str_equal(a, b);
}

static bool is_german_for(const OdGermanLabel *labels, const char *english, const char *text) {
    for (; labels && labels->english; labels++)
        if (g_str_equal(labels->english, english) && is_alike(labels->german, text))
            return true;
    return false;
}

static const char *id_for(const OdListForm *form, const OdChoice *choices, const char *text) {
    for (const OdChoice *choice = choices; choice->id; choice++)
        if (is_alike(choice->label, text) || is_german_for(common_labels, choice->label, text) ||
            is_german_for(form->german_choices, choice->label, text))
            return choice->id;
    return NULL;
}

const char *od_ids_for_labels(OdArena *arena, const OdListForm *form, const OdField *field,
                              const char *text) {
    if (field->kind != OD_FIELD_SET)
        return od_field_choices(field) ? id_for(form, od_field_choices(field), text) : NULL;
    if (is_german_for(common_labels, "None", text))
        return "none";

    g_auto(GStrv) labels = g_strsplit(text, ",", -1);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (char **label = labels; *label; label++) {
        const char *id = id_for(form, field->choices, g_strstrip(*label));
        if (!id)
            return NULL;
        g_string_append_printf(ids, "%s%s", ids->len ? "+" : "", id);
    }
    return od_printf(arena, "%s", ids->str);
}
