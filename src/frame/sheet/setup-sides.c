/* The part of setup.h that moves models: between the sides, from a profile, and between sheets. */
#include "core/sides.h"
#include "frame/sheet/phrases.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"
#include "report/error.h"
#include "report/text.h"

void od_setup_swap_sides(OdSetup *setup) {
    g_autoptr(OdSetup) before = od_setup_copy(setup);

    for (const OdGroup *to = setup->sheet->groups; to->fields; to++) {
        for (const OdGroup *from = setup->sheet->groups; from->fields; from++) {
            if (from == to || from->fields != to->fields)
                continue;
            if (to->record_size)
                od_setup_resize(setup, to, od_setup_count(before, from));
            for (int record = 0; record < od_setup_count(before, from); record++)
                for (const OdField *field = to->fields; field->key; field++)
                    od_setup_put(setup, (OdKey){to, record, field},
                                 od_setup_get(before, (OdKey){from, record, field}));
        }
    }
}

const OdGroup *od_profile_group(const OdSheet *sheet, int side) {
    const char *prefix =
        sheet->profiles.prefix[side] ? sheet->profiles.prefix[side] : od_side_key[side];
    const OdGroup *group = sheet->groups;
    while (!g_str_equal(group->prefix, prefix))
        group++;
    return group;
}

const char *od_profile_edits(OdArena *arena, const OdSetup *setup, const OdProfile *profile,
                             int side, int record, GString *notes) {
    const OdProfileUse *use = &setup->sheet->profiles;
    return use->take_onto ? use->take_onto(arena, setup, profile, side, record, notes)
                          : use->take(arena, profile, side, record);
}

void od_setup_take_models(OdSetup *setup, const OdSetup *from, GString *notes) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdProfileUse *own = &setup->sheet->profiles;
    const OdProfile defaults = od_profile_initial(arena, own->form->fields);

    for (int side = 0; side < OD_SIDES; side++) {
        const OdProfile before = own->give(arena, setup, side, 0, &defaults, NULL);
        const OdProfile taken = from->sheet->profiles.give(arena, from, side, 0, &before, notes);
        od_setup_apply(setup, od_profile_edits(arena, setup, &taken, side, 0, notes));

        const OdGroup *models = od_profile_group(from->sheet, side);
        if (od_setup_count(from, models) > 1)
            od_note(notes, _("Only the first model of %s was taken"), _(models->label));
    }
}

static int another_value(const OdField *field, int value) {
    if (field->choices)
        return field->choices[field->choices[0].value == value ? 1 : 0].value;
    return value == field->min ? field->max : field->min;
}

/* Whether the side's first model has this field's value from its sheet, and not from `rest`. */
static bool knows(OdArena *arena, const OdSetup *setup, int side, const OdProfile *rest,
                  int field) {
    const int count = od_fields_count(rest->fields);
    OdValue *values = od_arena_keep(arena, g_memdup2(rest->values, sizeof *values * count), g_free);
    const OdProfile other = {.fields = rest->fields, .values = values};
    const OdProfileUse *use = &setup->sheet->profiles;

    values[field].whole = another_value(&rest->fields[field], values[field].whole);
    return use->give(arena, setup, side, 0, rest, NULL).values[field].whole ==
           use->give(arena, setup, side, 0, &other, NULL).values[field].whole;
}

/* The value that a side keeps for want of one in `from`, in words; or NULL. */
static const char *missing_stat(OdArena *arena, const OdSetup *setup, const OdSetup *from, int side,
                                const char *key) {
    const OdProfileUse *own = &setup->sheet->profiles;
    const OdProfile defaults = od_profile_initial(arena, own->form->fields);
    const OdProfile before = own->give(arena, setup, side, 0, &defaults, NULL);
    const int field = od_fields_find(defaults.fields, key);

    /* A choice at the roster's default says that it is not known, which assumes nothing. */
    if (defaults.fields[field].choices &&
        before.values[field].whole == defaults.values[field].whole)
        return NULL;
    if (!knows(arena, setup, side, &defaults, field) || knows(arena, from, side, &before, field))
        return NULL;
    return od_field_phrase(arena, &defaults.fields[field], before.values[field]);
}

void od_setup_note_missing_stats(const OdSetup *setup, const OdSetup *from, GString *notes) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *missing = "";

    for (const char *const *key = setup->sheet->profiles.form->stats; key && *key; key++) {
        const char *stat = NULL;
        for (int side = 0; side < OD_SIDES && !stat; side++)
            stat = missing_stat(arena, setup, from, side, *key);
        if (stat)
            missing = od_phrases_join(arena, missing, stat);
    }
    if (*missing)
        /* Translators: a sheet, and a list such as "Strength 3, Defence 3". */
        od_note(notes, _("Not on %s, so assumed: %s"), od_sheet_title(from->sheet), missing);
}
