/* The part of setup.h that knows of two sides. */
#include "core/sides.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"

void od_setup_swap_sides(OdSetup *setup) {
    g_autoptr(OdSetup) before = od_setup_copy(setup);

    for (const OdGroup *to = setup->sheet->inputs.groups; to->fields; to++) {
        for (const OdGroup *from = setup->sheet->inputs.groups; from->fields; from++) {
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
    const OdGroup *group = sheet->inputs.groups;
    while (!g_str_equal(group->prefix, prefix))
        group++;
    return group;
}
