#include "games/battletech/aim.h"

static OdBracket bracket_at(const OdWeapon *weapon, int range) {
    if (range == 0 || weapon->long_range == 0)
        return OD_BRACKET_NONE;
    if (range > weapon->long_range)
        return OD_BRACKET_BEYOND;
    if (range > weapon->medium_range)
        return OD_BRACKET_LONG;
    return range > weapon->short_range ? OD_BRACKET_MEDIUM : OD_BRACKET_SHORT;
}

OdAim od_weapon_aim(const OdCover *cover, const OdWeapon *weapon) {
    static const int added[OD_BRACKET_BEYOND + 1] = {
        [OD_BRACKET_MEDIUM] = 2, [OD_BRACKET_LONG] = 4};
    OdAim aim = {.bracket = bracket_at(weapon, cover->range)};

    aim.for_bracket = added[aim.bracket];
    if (aim.bracket != OD_BRACKET_NONE && cover->range <= weapon->minimum_range)
        aim.for_minimum = weapon->minimum_range - cover->range + 1;
    aim.target = cover->target + weapon->modifier + aim.for_bracket + aim.for_minimum;
    return aim;
}

int od_weapon_hit_ways(const OdCover *cover, OdRule rule, const OdWeapon *weapon) {
    const OdAim aim = od_weapon_aim(cover, weapon);
    return aim.bracket == OD_BRACKET_BEYOND ? 0 : od_cover_hit_ways(cover, rule, aim.target);
}
