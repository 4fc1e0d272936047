#include "sheets/middle-earth/profile.h"

OdRosterModel od_profile_model(const OdProfile *profile) {
    OdRosterModel model = {0};
    od_profile_store(profile, (char *)&model);
    return model;
}

OdProfile od_model_profile(OdArena *arena, const OdRosterModel *model) {
    return od_profile_load(arena, od_roster_fields, (const char *)model);
}

OdFighter od_profile_fighter(const OdProfile *profile) {
    return od_profile_model(profile).fighter;
}

OdProfile od_fighter_profile(OdArena *arena, const OdFighter *fighter) {
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields);
    OdRosterModel model = od_profile_model(&defaults);
    model.fighter = *fighter;
    return od_model_profile(arena, &model);
}
