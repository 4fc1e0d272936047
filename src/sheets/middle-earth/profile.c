#include "sheets/middle-earth/profile.h"

#include "sheets/middle-earth/fighter-fields.h"

OdFighter od_profile_fighter(const OdProfile *profile) {
    OdFighter fighter = {0};
    od_profile_store(profile, (char *)&fighter);
    return fighter;
}

OdProfile od_fighter_profile(OdArena *arena, const OdFighter *fighter) {
    return od_profile_load(arena, od_fighter_fields, (const char *)fighter);
}
