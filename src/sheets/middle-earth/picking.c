#include "sheets/middle-earth/setup.h"

/* The model takes the record's place in the line, and nothing else of it. */
void od_take_model(OdSetup *setup, const OdProfile *profile, int side, int record, GString *notes) {
    OdCombat *combat = setup->inputs;
    OdModel *place = &combat->side[side].record[record];
    OdModel model = od_profile_model(profile);

    model.name = od_printf(setup->arena, "%s", model.name);
    model.uncounted = od_printf(setup->arena, "%s", model.uncounted);
    model.qty = 1;
    model.role = place->role;
    if (model.might == 0 && !model.reroll)
        model.count = place->count;
    /* Lists give every Strike a D3, whatever their edition. */
    if (model.strike_die != OD_STRIKE_NONE)
        model.may |= OD_MAY_STRIKE;
    if (model.strike_die == OD_STRIKE_D3 || combat->edition == OD_EDITION_2018)
        model.strike_die = OD_STRIKE_NONE;
    *place = model;
}

/* In a roster a model has declared nothing, so it has that Might back. */
OdProfile od_give_model(OdArena *arena, const OdSetup *setup, int side, int record) {
    static const int option[] = {[OD_HEROIC_STRIKE] = OD_MAY_STRIKE,
                                 [OD_HEROIC_STRENGTH] = OD_MAY_STRENGTH,
                                 [OD_HEROIC_DEFENCE] = OD_MAY_DEFENCE};
    const OdCombat *combat = setup->inputs;
    OdModel model = combat->side[side].record[record];

    if (model.heroic != OD_HEROIC_NONE)
        model.might = MIN(model.might + 1, OD_MAX_MIGHT);
    model.may |= option[model.heroic];
    model.strike_die =
        model.may & OD_MAY_STRIKE ? od_model_strike_die(&model, combat->edition) : OD_STRIKE_NONE;
    return od_profile_load(arena, OD_ROSTER_FIELDS, (const char *)&model);
}

OdModel *od_take_for_matchup(OdSetup *setup, const OdProfile *profile, int side) {
    OdCombat *combat = setup->inputs;
    OdModel *model = &combat->side[side].record[0];

    od_take_model(setup, profile, side, 0, NULL);
    if (model->weapon == OD_REND && !od_is_monster(model))
        model->weapon = OD_HAND_WEAPON;
    return model;
}

bool od_is_survival(const char *key) {
    return g_str_has_suffix(key, "_survives");
}

OdPairing od_matchup_pairing(const OdPair *pair, const char *key) {
    const OdCombat *v = pair->v->inputs, *h = pair->h->inputs;
    return od_pairing(v->side[OD_V].record, h->side[OD_H].record, od_is_survival(key));
}

void od_join_for_matchup(OdSetup *setup, const OdSetup *h) {
    OdCombat *combat = setup->inputs;
    const OdCombat *other = h->inputs;
    combat->side[OD_H] = other->side[OD_H];
}

bool od_matchup_form(const OdPair *pair, const char *key, OdPairForm *form) {
    const OdPairing pairing = od_matchup_pairing(pair, key);
    *form = pairing.form;
    return pairing.swapped;
}

void od_arm_by_own_edition(OdModel *model) {
    if (model->strike_die != OD_STRIKE_D6 || model->weapon != OD_TWO_HANDED || model->burly)
        return;
    model->weapon = OD_HAND_WEAPON;
    model->penalty = model->penalty == OD_PENALTY_NONE ? OD_PENALTY_ONE : OD_PENALTY_TWO;
    model->wound_bonus = MIN(model->wound_bonus + 1, OD_MAX_WOUND_BONUS);
}
