#include "frame/matchups/roster.h"

#include "report/error.h"
#include "report/text.h"

OdRoster *od_roster_new(const char *title) {
    OdRoster *roster = g_atomic_rc_box_new0(OdRoster);
    roster->arena = od_arena_new();
    roster->title = od_keep(roster->arena, g_utf8_make_valid(title, -1));
    return roster;
}

OdRoster *od_roster_ref(OdRoster *roster) {
    return g_atomic_rc_box_acquire(roster);
}

static void clear(gpointer data) {
    od_arena_free(((OdRoster *)data)->arena);
}

void od_roster_unref(OdRoster *roster) {
    g_atomic_rc_box_release_full(roster, clear);
}

static OdProfile copy_model(OdArena *arena, const OdProfile *model) {
    const int count = od_fields_count(model->fields);
    OdValue *values = od_arena_array(arena, OdValue, count);
    for (int i = 0; i < count; i++)
        values[i] = od_value_copy(arena, &model->fields[i], model->values[i]);
    return (OdProfile){.fields = model->fields, .values = values};
}

OdRoster *od_roster_spliced(const OdRoster *roster, int at, int removed, const OdProfile *added) {
    OdRoster *copy = od_roster_new(roster->title);
    copy->model = od_arena_array(copy->arena, OdProfile, roster->models + 1);
    for (int i = 0; i < at; i++)
        copy->model[copy->models++] = copy_model(copy->arena, &roster->model[i]);
    if (added)
        copy->model[copy->models++] = copy_model(copy->arena, added);
    for (int i = at + removed; i < roster->models; i++)
        copy->model[copy->models++] = copy_model(copy->arena, &roster->model[i]);
    return copy;
}

OdRoster *od_roster_retitled(const OdRoster *roster, const char *title) {
    OdRoster *copy = od_roster_spliced(roster, 0, 0, NULL);
    copy->title = od_keep(copy->arena, g_utf8_make_valid(title, -1));
    return copy;
}

static bool same_value(const OdProfile *a, const OdProfile *b, int field) {
    return od_value_equal(a->values[field], b->values[field]);
}

bool od_roster_same_models(const OdRoster *a, const OdRoster *b) {
    if (a == b || a->models != b->models)
        return a == b;
    for (int i = 0; i < a->models; i++)
        for (int field = 0; a->model[i].fields[field].key; field++)
            if (!same_value(&a->model[i], &b->model[i], field))
                return false;
    return true;
}

/* A model that has another name is taken to be renamed, unless that name was another model's. */
static bool keeps_places(const OdRoster *base, const OdRoster *changed) {
    if (base->models != changed->models)
        return false;
    for (int i = 0; i < base->models; i++) {
        const char *name = od_profile_name(&changed->model[i]);
        if (g_str_equal(name, od_profile_name(&base->model[i])))
            continue;
        for (int other = 0; other < base->models; other++)
            if (g_str_equal(name, od_profile_name(&base->model[other])))
                return false;
    }
    return true;
}

OdRoster *od_roster_merged(const OdRoster *base, const OdRoster *ours, const OdRoster *theirs) {
    if (!keeps_places(base, ours) || !keeps_places(base, theirs))
        return NULL;
    g_autoptr(OdRoster) both = od_roster_new(base->title);
    both->model = od_arena_array(both->arena, OdProfile, base->models);
    for (int i = 0; i < base->models; i++) {
        const OdProfile *before = &base->model[i], *own = &ours->model[i];
        const OdProfile *other = &theirs->model[i];
        g_autofree OdValue *values = g_new(OdValue, od_fields_count(before->fields));
        for (int field = 0; before->fields[field].key; field++) {
            const bool is_ours = !same_value(own, before, field);
            if (is_ours && !same_value(other, before, field) && !same_value(other, own, field))
                return NULL;
            values[field] = (is_ours ? own : other)->values[field];
        }
        both->model[both->models++] =
            copy_model(both->arena, &(OdProfile){.fields = before->fields, .values = values});
    }
    return g_steal_pointer(&both);
}

char *od_roster_unused_text(const char *text, GPtrArray *taken) {
    enum { ROOM_FOR_NUMBER = 8 };
    g_autofree char *stem = g_strndup(text, OD_MAX_NAME - ROOM_FOR_NUMBER);
    const char *whole_characters_end;
    char *unused = g_strdup(text);

    g_utf8_validate(stem, -1, &whole_characters_end);
    for (int number = 2; g_ptr_array_find_with_equal_func(taken, unused, g_str_equal, NULL);
         number++) {
        g_free(unused);
        unused = g_strdup_printf("%.*s (%d)", (int)(whole_characters_end - stem), stem, number);
    }
    return unused;
}

OdRoster *od_roster_with_model(const OdRoster *roster, int at, const OdProfile *model,
                               GError **error) {
    if (roster->models >= OD_MAX_ROSTER_MODELS) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                    _("“%s” is full: a roster holds at most %d models"), roster->title,
                    OD_MAX_ROSTER_MODELS);
        return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < roster->models; i++)
        g_ptr_array_add(names, g_strdup(od_profile_name(&roster->model[i])));

    const char *wanted = *od_profile_name(model) ? od_profile_name(model) : _("New model");
    g_autofree char *name = od_roster_unused_text(wanted, names);
    g_autofree OdValue *values =
        g_memdup2(model->values, sizeof(OdValue) * od_fields_count(model->fields));
    values[od_fields_name(model->fields) - model->fields].text = name;
    return od_roster_spliced(roster, at, 0,
                             &(OdProfile){.fields = model->fields, .values = values});
}

static bool check_name(const OdRoster *roster, int model, const char *name, GError **error) {
    if (!*name)
        return od_refuse(error, _("every model needs a name"));
    for (int other = 0; other < roster->models; other++)
        if (other != model && g_str_equal(od_profile_name(&roster->model[other]), name))
            return od_refuse(error, _("another model is called “%s”"), name);
    return true;
}

OdRoster *od_roster_with_value(const OdRoster *roster, int model, int field, const char *text,
                               GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdField *fields = roster->model[model].fields;
    g_autofree OdValue *values =
        g_memdup2(roster->model[model].values, sizeof(OdValue) * od_fields_count(fields));

    if (!od_field_read(scratch, &fields[field], text, OD_MARK_UNKNOWN, &values[field], error) ||
        (fields[field].is_name && !check_name(roster, model, values[field].text, error)))
        return NULL;
    return od_roster_spliced(roster, model, 1, &(OdProfile){.fields = fields, .values = values});
}
