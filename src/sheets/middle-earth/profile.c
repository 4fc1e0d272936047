#include "sheets/middle-earth/profile.h"

#include "model/setup.h"
#include "sheets/fight/sheet.h"

OdSide od_fighter_in_duel(const OdFighter *fighter) {
    OdModel model = fighter->model;
    if (model.might == 0)
        model.strike = OD_STRIKE_NONE;
    model.might -= model.strike != OD_STRIKE_NONE;
    return (OdSide){{model}, 1, fighter->banner};
}

const char *od_fighter_edits(OdArena *arena, const OdFighter *fighter, const OdSheet *sheet,
                             int side, int record) {
    const OdSide in_duel = od_fighter_in_duel(fighter);
    GString *edits = g_string_new(NULL);

    for (const OdGroup *group = sheet->groups; group->fields; group++) {
        const char *values = sheet == &od_fight_sheet ? (const char *)fighter
                             : group->record_size     ? (const char *)in_duel.model
                                                      : (const char *)&in_duel;
        if (!g_str_equal(group->prefix, od_side_key[side]) ||
            (record > 0 && !group->record_size && !fighter->banner))
            continue;
        for (OdKey key = {group, group->record_size ? record : 0, group->fields}; key.field->key;
             key.field++)
            g_string_append_printf(edits, "%s ",
                                   od_edit(arena, key, od_field_load(key.field, values)));
    }
    return od_keep(arena, g_string_free(edits, FALSE));
}

bool od_fight_take_duel(OdFight *fight, const OdDuel *duel) {
    bool whole = true;
    for (int s = 0; s < OD_SIDES; s++) {
        OdModel model = duel->side[s].model[0];
        model.might += model.strike != OD_STRIKE_NONE;
        whole &= model.dice <= OD_MAX_ATTACKS && model.might <= OD_MAX_MIGHT;
        model.dice = MIN(model.dice, OD_MAX_ATTACKS);
        model.might = MIN(model.might, OD_MAX_MIGHT);
        fight->fighter[s].model = model;
        fight->fighter[s].banner = duel->side[s].banner;
    }
    return whole;
}
