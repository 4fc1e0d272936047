#include "games/battletech/cover.h"

enum { FRONT, LEFT, RIGHT, CHARTS };

static const OdLocation hit_chart[CHARTS][OD_HIGHEST_SUM - OD_LOWEST_SUM + 1] = {
    [FRONT] = {OD_CT, OD_RA, OD_RA, OD_RL, OD_RT, OD_CT, OD_LT, OD_LL, OD_LA, OD_LA, OD_HEAD},
    [LEFT] = {OD_LT, OD_LL, OD_LA, OD_LA, OD_LL, OD_LT, OD_CT, OD_RT, OD_RA, OD_RL, OD_HEAD},
    [RIGHT] = {OD_RT, OD_RL, OD_RA, OD_RA, OD_RL, OD_RT, OD_CT, OD_LT, OD_LA, OD_LL, OD_HEAD},
};

static const OdLocation punch_chart[CHARTS][6] = {
    [FRONT] = {OD_LA, OD_LT, OD_CT, OD_RT, OD_RA, OD_HEAD},
    [LEFT] = {OD_LT, OD_LT, OD_CT, OD_LA, OD_LA, OD_HEAD},
    [RIGHT] = {OD_RT, OD_RT, OD_CT, OD_RA, OD_RA, OD_HEAD},
};

int od_two_dice_ways(int sum) {
    return MAX(0, 6 - ABS(sum - 7));
}

int od_two_dice_at_least(int sum) {
    int ways = 0;
    for (; sum <= OD_HIGHEST_SUM; sum++)
        ways += od_two_dice_ways(sum);
    return ways;
}

OdLocation od_cover_location(OdArc side, OdRule rule, int roll) {
    const int chart = side == OD_ARC_LEFT ? LEFT : side == OD_ARC_RIGHT ? RIGHT : FRONT;
    return rule == OD_RULE_OLD ? punch_chart[chart][roll - 1]
                               : hit_chart[chart][roll - OD_LOWEST_SUM];
}

bool od_cover_stops(OdRule rule, OdLocation location) {
    return rule == OD_RULE_NEW && (location == OD_LL || location == OD_RL);
}

int od_cover_location_ways(OdArc side, OdRule rule, OdLocation location) {
    const bool punch = rule == OD_RULE_OLD;
    int ways = 0;
    for (int roll = punch ? 1 : OD_LOWEST_SUM; roll <= (punch ? 6 : OD_HIGHEST_SUM); roll++)
        if (od_cover_location(side, rule, roll) == location)
            ways += punch ? 6 : od_two_dice_ways(roll);
    return od_cover_stops(rule, location) ? 0 : ways;
}

int od_cover_damage_ways(OdArc side, OdRule rule) {
    int ways = 0;
    for (OdLocation location = 0; location < OD_LOCATIONS; location++)
        ways += od_cover_location_ways(side, rule, location);
    return ways;
}

int od_cover_hit_ways(const OdCover *cover, OdRule rule, int target) {
    return od_two_dice_at_least(target + cover->modifier[rule]);
}
