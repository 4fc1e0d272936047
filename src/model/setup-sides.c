/* The part of setup.h that moves models: between the sides, from a profile, and between sheets. */
#include "core/sides.h"
#include "model/setup.h"
#include "model/sides.h"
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
