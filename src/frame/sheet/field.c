#include "frame/sheet/field.h"

#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

static int longest_text(const OdField *field) {
    return field->max ? field->max : OD_MAX_NAME;
}

static const OdChoice flag_choices[] = {{"no", N_("No"), false}, {"yes", N_("Yes"), true}, {0}};

const OdChoice *od_field_choices(const OdField *field) {
    if (field->kind == OD_FIELD_SET)
        return NULL;
    return field->kind == OD_FIELD_FLAG ? flag_choices : field->choices;
}

int od_field_choice_index(const OdField *field, OdValue value) {
    int index = 0;
    while (od_field_choices(field)[index].value != value.whole)
        index++;
    return index;
}

bool od_field_is_among(const OdField *field, const char *const *keys) {
    return keys && g_strv_contains(keys, field->key);
}

bool od_field_is_number(const OdField *field) {
    return field->kind != OD_FIELD_TEXT && field->kind != OD_FIELD_SET && !od_field_choices(field);
}

OdExact od_field_number(OdArena *arena, const OdField *field, OdValue value) {
    return field->kind == OD_FIELD_WHOLE ? od_whole(arena, value.whole)
                                         : od_copy(arena, value.number);
}

bool od_field_is_in_range(const OdField *field, OdExact number) {
    const int against_min = mpq_cmp_si(number, field->min, 1);
    const bool high_enough = field->above_min ? against_min > 0 : against_min >= 0;
    return high_enough && mpq_cmp_si(number, field->max, 1) <= 0;
}

enum { EVERY_FLAG = ~0 };

/* The ids or the labels of the choices whose flags are set. The caller frees the text. */
static char *join_flags(const OdChoice *choices, int flags, bool labels, const char *separator) {
    GString *list = g_string_new(NULL);
    for (const OdChoice *choice = choices; choice->id; choice++)
        if (flags == EVERY_FLAG || (flags & choice->value))
            g_string_append_printf(list, "%s%s", list->len ? separator : "",
                                   labels ? _(choice->label) : choice->id);
    return g_string_free(list, FALSE);
}

char *od_field_allowed(const OdField *field) {
    if (od_field_choices(field)) {
        g_autofree char *ids = join_flags(od_field_choices(field), EVERY_FLAG, false, ", ");
        return g_strdup_printf(_("one of %s"), ids);
    }
    if (field->kind == OD_FIELD_SET) {
        g_autofree char *ids = join_flags(field->choices, EVERY_FLAG, false, ", ");
        return g_strdup_printf(_("any of %s, joined by +"), ids);
    }
    if (field->syntax)
        return g_strdup(_(field->syntax->allowed));
    if (field->kind == OD_FIELD_TEXT)
        return g_strdup_printf(_("text of up to %d characters"), longest_text(field));
    if (field->kind == OD_FIELD_WHOLE)
        return g_strdup_printf(_("a whole number from %d to %d"), field->min, field->max);
    if (field->kind == OD_FIELD_PERCENT)
        return g_strdup_printf(_("a percentage from %d to %d"), field->min, field->max);
    if (field->above_min)
        return g_strdup_printf(_("a number above %d, up to %d"), field->min, field->max);
    return g_strdup_printf(_("a number from %d to %d"), field->min, field->max);
}

static bool read_text(OdArena *arena, const OdField *field, const char *text, OdValue *value,
                      GError **error) {
    if (!g_utf8_validate(text, -1, NULL))
        return od_refuse(error, _("the text is not valid UTF-8"));
    value->text = od_keep(arena, od_trimmed(text));
    for (const char *at = value->text; *at; at++)
        if (g_ascii_iscntrl(*at) && !g_ascii_isspace(*at))
            return od_refuse(error, _("the text holds a control character"));
    return g_utf8_strlen(value->text, -1) <= longest_text(field);
}

static const char *usual_spelling(OdArena *arena, const OdField *field, const char *text) {
    static const char *const yes[] = {"y", "true", "1", NULL};
    static const char *const no[] = {"no", "n", "false", "0", NULL};
    const char *word = od_keep(arena, g_ascii_strdown(od_keep(arena, od_trimmed(text)), -1));
    OdTypedNumber number;

    if (od_number_read(arena, word, OD_MARK_UNKNOWN, &number, NULL) && !number.percent)
        word = od_keep(arena, od_exact_text(number.value, '.'));
    if (g_strv_contains(no, word))
        return field->kind == OD_FIELD_FLAG ? "no" : "none";
    if (g_strv_contains(yes, word) && field->kind == OD_FIELD_FLAG)
        return "yes";
    return word;
}

/* A label without capitals, such as "4+", reads as well as its id. */
static const OdChoice *find_choice(const OdChoice *choices, const char *id) {
    for (const OdChoice *choice = choices; choice->id; choice++)
        if (strcmp(choice->id, id) == 0 || strcmp(choice->label, id) == 0)
            return choice;
    return NULL;
}

static bool read_choice(OdArena *arena, const OdField *field, const char *text, OdValue *value) {
    const OdChoice *choice =
        find_choice(od_field_choices(field), usual_spelling(arena, field, text));
    if (choice)
        value->whole = choice->value;
    return choice != NULL;
}

static bool read_set(OdArena *arena, const OdField *field, const char *text, OdValue *value) {
    const char *whole = usual_spelling(arena, field, text);
    if (strcmp(whole, "none") == 0)
        return true;

    g_auto(GStrv) words = g_strsplit(whole, "+", -1);
    for (char **word = words; *word; word++) {
        const OdChoice *choice = find_choice(field->choices, g_strstrip(*word));
        if (!choice)
            return false;
        value->whole |= choice->value;
    }
    return true;
}

static bool read_number(OdArena *arena, const OdField *field, const char *text, OdMark mark,
                        OdValue *value, GError **error) {
    OdTypedNumber typed;
    if (!od_number_read(arena, text, mark, &typed, error))
        return false;
    if (typed.percent && field->kind != OD_FIELD_PERCENT && field->kind != OD_FIELD_FACTOR)
        return false;

    const bool scaled = typed.percent && field->kind == OD_FIELD_FACTOR;
    OdExact number = scaled ? od_div(arena, typed.value, od_whole(arena, 100)) : typed.value;
    if (!od_field_is_in_range(field, number))
        return false;

    value->number = number;
    value->whole = (int)mpz_get_si(mpq_numref(number));
    return field->kind != OD_FIELD_WHOLE || mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

static bool read_value(OdArena *arena, const OdField *field, const char *text, OdMark mark,
                       OdValue *value, GError **error) {
    if (field->kind == OD_FIELD_TEXT)
        return read_text(arena, field, text, value, error);
    if (field->kind == OD_FIELD_SET)
        return read_set(arena, field, text, value);
    if (od_field_choices(field))
        return read_choice(arena, field, text, value);
    return read_number(arena, field, text, mark, value, error);
}

bool od_field_read(OdArena *arena, const OdField *field, const char *text, OdMark mark,
                   OdValue *value, GError **error) {
    g_autoptr(GError) cause = NULL;
    *value = (OdValue){0};
    if (read_value(arena, field, text, mark, value, &cause))
        return true;
    if (field->syntax && !cause)
        return od_refuse(error, _("the text is longer than the limit of %d characters"),
                         longest_text(field));

    g_autofree char *allowed = od_field_allowed(field);
    g_autofree char *quoted = od_excerpt(text);
    if (!*od_keep(arena, od_trimmed(text)))
        return od_refuse(error, _("the value is empty; it must be %s"), allowed);
    if (cause)
        return od_refuse(error, _("%s; it must be %s"), cause->message, allowed);
    return od_refuse(error, _("“%s” is not allowed; it must be %s"), quoted, allowed);
}

OdValue od_field_initial(OdArena *arena, const OdField *field) {
    OdValue value;
    if (!od_field_read(arena, field, field->initial ? field->initial : "", OD_MARK_POINT, &value,
                       NULL))
        g_error("the default of %s is out of range", field->key);
    return value;
}

char *od_field_write(const OdField *field, OdValue value, char mark) {
    if (field->kind == OD_FIELD_TEXT)
        return g_strdup(value.text);
    if (field->kind == OD_FIELD_WHOLE)
        return g_strdup_printf("%d", value.whole);
    if (field->kind == OD_FIELD_SET)
        return join_flags(field->choices, value.whole, false, "+");
    if (od_field_choices(field))
        return g_strdup(od_field_choices(field)[od_field_choice_index(field, value)].id);
    return od_exact_text(value.number, mark);
}

char *od_field_show(const OdField *field, OdValue value) {
    if (field->kind == OD_FIELD_SET)
        return value.whole ? join_flags(field->choices, value.whole, true, ", ")
                           : g_strdup(_("None"));
    if (od_field_choices(field))
        return g_strdup(_(od_field_choices(field)[od_field_choice_index(field, value)].label));
    return od_field_write(field, value, od_decimal_mark());
}

const OdField *od_fields_name(const OdField *fields) {
    for (const OdField *field = fields; field->key; field++)
        if (field->is_name)
            return field;
    return NULL;
}

int od_fields_find(const OdField *fields, const char *key) {
    for (int i = 0; fields[i].key; i++)
        if (g_str_equal(fields[i].key, key))
            return i;
    return -1;
}

int od_fields_count(const OdField *fields) {
    int count = 0;
    while (fields[count].key)
        count++;
    return count;
}

bool od_value_equal(OdValue a, OdValue b) {
    if (a.number && b.number)
        return a.number == b.number || mpq_equal(a.number, b.number);
    return a.whole == b.whole && g_strcmp0(a.text, b.text) == 0;
}

OdValue od_value_copy(OdArena *arena, const OdField *field, OdValue value) {
    if (field->kind == OD_FIELD_TEXT)
        return (OdValue){.text = od_keep(arena, g_strdup(value.text))};
    if (field->kind == OD_FIELD_WHOLE || !od_field_is_number(field))
        return (OdValue){.whole = value.whole};
    return (OdValue){.number = od_copy(arena, value.number)};
}

OdValue od_field_load(const OdField *field, const char *record) {
    const char *place = record + field->offset;
    switch (field->kind) {
    case OD_FIELD_TEXT:
        return (OdValue){.text = *(const char *const *)place};
    case OD_FIELD_WHOLE:
    case OD_FIELD_CHOICE:
    case OD_FIELD_SET:
        return (OdValue){.whole = *(const int *)place};
    case OD_FIELD_FLAG:
        return (OdValue){.whole = *(const bool *)place};
    default:
        return (OdValue){.number = *(const OdExact *)place};
    }
}

void od_field_store(const OdField *field, char *record, OdValue value) {
    char *place = record + field->offset;
    switch (field->kind) {
    case OD_FIELD_TEXT:
        *(const char **)place = value.text;
        break;
    case OD_FIELD_WHOLE:
    case OD_FIELD_CHOICE:
    case OD_FIELD_SET:
        *(int *)place = value.whole;
        break;
    case OD_FIELD_FLAG:
        *(bool *)place = value.whole;
        break;
    default:
        *(OdExact *)place = value.number;
    }
}
