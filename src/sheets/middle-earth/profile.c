#include "sheets/middle-earth/profile.h"

OdRosterModel od_profile_model(const OdProfile *profile) {
    OdRosterModel model = {0};
    od_profile_store(profile, (char *)&model);
    return model;
}

OdProfile od_model_profile(OdArena *arena, const OdRosterModel *model) {
    return od_profile_load(arena, od_roster_fields, (const char *)model);
}

OdStrike od_edition_strike(OdEdition edition) {
    return edition == OD_EDITION_2018 ? OD_STRIKE_D6 : OD_STRIKE_D3;
}

OdEdition od_profile_edition(const OdProfile *profile) {
    const OdStrike strike = od_profile_model(profile).fighter.model.strike;
    if (strike == OD_STRIKE_NONE)
        return (OdEdition)profile->edition;
    return strike == OD_STRIKE_D6 ? OD_EDITION_2018 : OD_EDITION_2024;
}

/* A fighter has room for one penalty. Past −2 there is none that fits. */
static OdPenalty both_penalties(OdPenalty own, OdPenalty weapon) {
    if (own == OD_PENALTY_NONE)
        return weapon;
    return weapon == OD_PENALTY_NONE ? own : OD_PENALTY_TWO;
}

static OdFighter armed(const OdRosterModel *model, OdEdition edition) {
    OdFighter fighter = model->fighter;
    const int bonus = fighter.wound_bonus + od_weapon_wound_bonus(model->weapon);

    fighter.wound_bonus = CLAMP(bonus, OD_MIN_WOUND_BONUS, OD_MAX_WOUND_BONUS);
    fighter.model.penalty = both_penalties(fighter.model.penalty,
                                           od_weapon_penalty(model->weapon, model->burly, edition));
    return fighter;
}

OdFighter od_profile_fighter(const OdProfile *profile) {
    const OdRosterModel model = od_profile_model(profile);
    const OdEdition edition = od_profile_edition(profile);
    OdFighter fighter = armed(&model, edition);

    fighter.model.profile = "";
    if (model.may & OD_MAY_STRIKE)
        fighter.model.strike = od_edition_strike(edition);
    return fighter;
}

bool od_profile_weapon_fits(const OdProfile *profile) {
    const OdRosterModel model = od_profile_model(profile);
    const OdFighter fighter = od_profile_fighter(profile);
    const OdModel apart = {.penalty = model.fighter.model.penalty,
                           .weapon_penalty = od_weapon_penalty(model.weapon, model.burly,
                                                               od_profile_edition(profile))};

    for (int face = 1; face <= OD_FACES; face++)
        if (od_model_score(&apart, face) !=
            od_model_score(&(OdModel){.penalty = fighter.model.penalty}, face))
            return false;
    return fighter.wound_bonus == model.fighter.wound_bonus + od_weapon_wound_bonus(model.weapon);
}

OdProfile od_picked_fighter_profile(OdArena *arena, const OdFighter *fighter,
                                    const OdRosterModel *picked) {
    OdRosterModel model = *picked;
    model.fighter = *fighter;
    model.may &= ~OD_MAY_STRIKE;

    for (OdEdition edition = OD_EDITION_2024; edition <= OD_EDITION_2018; edition++) {
        const OdFighter given = armed(picked, edition);
        const bool allows_strike = fighter->model.strike == OD_STRIKE_NONE ||
                                   fighter->model.strike == od_edition_strike(edition);

        if (allows_strike && given.model.penalty == fighter->model.penalty &&
            given.wound_bonus == fighter->wound_bonus) {
            model.fighter.model.penalty = picked->fighter.model.penalty;
            model.fighter.wound_bonus = picked->fighter.wound_bonus;
            OdProfile profile = od_model_profile(arena, &model);
            profile.edition = (int)edition;
            return profile;
        }
    }
    if (od_weapon_wound_bonus(model.weapon) != 0)
        model.weapon = OD_HAND_WEAPON;
    return od_model_profile(arena, &model);
}

OdProfile od_fighter_profile(OdArena *arena, const OdFighter *fighter) {
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields);
    OdRosterModel model = od_profile_model(&defaults);
    model.fighter = *fighter;
    return od_model_profile(arena, &model);
}
