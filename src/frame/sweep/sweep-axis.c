/* The values that a sweep runs through. */
#include "frame/sheet/setup-cells.h"
#include "frame/sweep/sweep.h"

#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

#define SUGGESTED_STEPS 10
#define LONGEST_FULL_RANGE 10

static bool refuse_size(GError **error) {
    return od_refuse(error, _("the sweep is larger than the limit of %d cells"),
                     OD_MAX_SWEEP_CELLS);
}

static bool expand_range(OdArena *arena, const OdField *field, const char *range, GPtrArray *texts,
                         GError **error) {
    char **ends = od_arena_keep(arena, g_strsplit(range, "..", 2), (GDestroyNotify)g_strfreev);
    char *colon = strchr(ends[1], ':');
    const char *part[] = {ends[0], ends[1], colon ? colon + 1 : "1"};
    OdTypedNumber number[G_N_ELEMENTS(part)];

    if (colon)
        *colon = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(part); i++) {
        if (!od_number_read(arena, part[i], OD_MARK_UNKNOWN, &number[i], error))
            return false;
        if (number[i].percent && field->kind != OD_FIELD_PERCENT && field->kind != OD_FIELD_FACTOR)
            return od_refuse(error, _("“%s” is not a number"), od_keep(arena, od_excerpt(part[i])));
        /* A range in percent counts in percent unless it has a step of its own. */
        if (field->kind == OD_FIELD_FACTOR &&
            (number[i].percent || (i == 2 && !colon && number[0].percent)))
            number[i].value = od_div(arena, number[i].value, od_whole(arena, 100));
    }

    OdExact from = number[0].value, span = od_sub(arena, number[1].value, from),
            step = number[2].value;
    if (od_sign(span) < 0 && od_sign(step) > 0)
        step = od_neg(arena, step);
    if (od_sign(step) == 0 || od_sign(span) * od_sign(step) < 0)
        return od_refuse(error, _("the step must be above 0"));

    OdExact steps = od_div(arena, span, step);
    if (mpq_cmp(steps, od_whole(arena, OD_MAX_SWEEP_CELLS)) >= 0)
        return refuse_size(error);
    for (long i = 0; i <= (long)mpq_get_d(steps); i++)
        g_ptr_array_add(
            texts,
            od_exact_text(od_add(arena, from, od_mul(arena, step, od_whole(arena, i))), '.'));
    return true;
}

static bool check_formula(const OdField *field, OdValue value, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdFormulaMistake *mistake =
        field->syntax ? od_formula_check(arena, value.text, field->syntax->use) : NULL;
    return !mistake ||
           od_refuse(error, "“%s”: %s", od_keep(arena, od_excerpt(value.text)), mistake->message);
}

static bool read_values(OdArena *arena, const char *text, OdAxis *axis, GError **error) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    if (strstr(text, "..")) {
        if (!expand_range(arena, axis->key.field, text, texts, error))
            return false;
    } else {
        /* With semicolons between them, values may have decimal commas. */
        g_auto(GStrv) listed = g_strsplit(*text ? text : " ", strchr(text, ';') ? ";" : ",", -1);
        for (char **value = listed; *value; value++)
            g_ptr_array_add(texts, g_strdup(*value));
    }

    OdValue *values = od_arena_array(arena, OdValue, texts->len);
    for (guint i = 0; i < texts->len; i++)
        if (!od_field_read(arena, axis->key.field, texts->pdata[i], OD_MARK_UNKNOWN, &values[i],
                           error) ||
            !check_formula(axis->key.field, values[i], error))
            return false;
    axis->value = values;
    axis->count = (int)texts->len;
    return true;
}

static bool read_axis(OdArena *arena, const OdSetup *setup, const char *spec, OdAxis *axis,
                      GError **error) {
    const char *equals = strchr(spec, '=');
    if (!equals)
        return od_refuse(error,
                         _("the sweep “%s” is not of the form KEY=FROM..TO[:STEP] or KEY=A,B,C"),
                         od_keep(arena, od_excerpt(spec)));

    const char *name = od_keep(arena, g_strndup(spec, equals - spec));
    if (!od_setup_key_read(setup, name, &axis->key, error))
        return false;
    if (axis->key.field->kind == OD_FIELD_SET)
        return od_refuse(error, _("%s: a list of options cannot be swept"), name);
    if (read_values(arena, equals + 1, axis, error))
        return true;
    g_prefix_error(error, "%s: ", name);
    return false;
}

bool od_sweep_read(OdArena *arena, const OdSetup *setup, const char *const *specs, OdSweep *sweep,
                   GError **error) {
    double cells = 1;
    for (sweep->axes = 0; specs[sweep->axes]; sweep->axes++) {
        if (sweep->axes == OD_SWEEP_AXES)
            return od_refuse(error, _("a sweep takes one or two inputs, no more"));
        if (!read_axis(arena, setup, specs[sweep->axes], &sweep->axis[sweep->axes], error))
            return false;
        cells *= sweep->axis[sweep->axes].count;
    }
    if (sweep->axes == 2 && od_key_equal(sweep->axis[0].key, sweep->axis[1].key))
        return od_refuse(error, _("%s is swept twice; choose two different inputs"),
                         od_keep(arena, od_key_text(sweep->axis[0].key)));
    return cells <= OD_MAX_SWEEP_CELLS || refuse_size(error);
}

/* With the locale's decimal mark, unless that would not read back: "1,125" may be a thousand. */
static const char *typed_text(OdArena *arena, OdExact value) {
    const char *text = od_keep(arena, od_exact_text(value, od_decimal_mark()));
    OdTypedNumber read;
    if (od_number_read(arena, text, OD_MARK_UNKNOWN, &read, NULL))
        return text;
    return od_keep(arena, od_exact_text(value, '.'));
}

char *od_sweep_suggest(const OdSetup *setup, OdKey key) {
    const OdField *field = key.field;
    const OdChoice *choices = od_field_choices(field);
    if (choices) {
        GString *list = g_string_new(choices[0].id);
        for (const OdChoice *choice = &choices[1]; choice->id; choice++)
            g_string_append_printf(list, ", %s", choice->id);
        return g_string_free(list, FALSE);
    }
    if (!od_field_is_number(field))
        return g_strdup("");
    if (field->kind == OD_FIELD_WHOLE && field->max - field->min <= LONGEST_FULL_RANGE)
        return g_strdup_printf("%d..%d", field->min, field->max);

    /* Whole steps either way, so that the current value is among them. */
    g_autoptr(OdArena) arena = od_arena_new();
    OdTypedNumber step;
    od_number_read(arena, field->step ? field->step : "1", OD_MARK_POINT, &step, NULL);
    OdExact from = od_field_number(arena, field, od_setup_get(setup, key)), to = from;
    for (int added = 1, turn = 0; added < SUGGESTED_STEPS && turn < 2 * SUGGESTED_STEPS; turn++) {
        OdExact next = turn % 2 ? od_sub(arena, from, step.value) : od_add(arena, to, step.value);
        const OdValue value = {.whole = (int)mpq_get_d(next), .number = next};
        if (!od_field_is_in_range(field, next) || !od_setup_can_put(setup, key, value, NULL))
            continue;
        from = od_min(from, next);
        to = od_max(to, next);
        added++;
    }
    return g_strconcat(typed_text(arena, from), "..", typed_text(arena, to),
                       field->step ? ":" : NULL, typed_text(arena, step.value), NULL);
}
