#include "games/battletech/cover.h"

typedef enum { FRONT, LEFT, RIGHT, CHARTS } Chart;

static const OdLocation hit_chart[CHARTS][OD_SUMS] = {
    [FRONT] = {OD_CT, OD_RA, OD_RA, OD_RL, OD_RT, OD_CT, OD_LT, OD_LL, OD_LA, OD_LA, OD_HEAD},
    [LEFT] = {OD_LT, OD_LL, OD_LA, OD_LA, OD_LL, OD_LT, OD_CT, OD_RT, OD_RA, OD_RL, OD_HEAD},
    [RIGHT] = {OD_RT, OD_RL, OD_RA, OD_RA, OD_RL, OD_RT, OD_CT, OD_LT, OD_LA, OD_LL, OD_HEAD},
};

static const OdLocation punch_chart[CHARTS][OD_FACES] = {
    [FRONT] = {OD_LA, OD_LT, OD_CT, OD_RT, OD_RA, OD_HEAD},
    [LEFT] = {OD_LT, OD_LT, OD_CT, OD_LA, OD_LA, OD_HEAD},
    [RIGHT] = {OD_RT, OD_RT, OD_CT, OD_RA, OD_RA, OD_HEAD},
};

int od_two_dice_ways(int sum) {
    const int likeliest = OD_FACES + 1;
    return MAX(0, OD_FACES - ABS(sum - likeliest));
}

int od_two_dice_at_least(int sum) {
    int ways = 0;
    for (; sum <= OD_HIGHEST_SUM; sum++)
        ways += od_two_dice_ways(sum);
    return ways;
}

/* The rear has the front's chart. */
static Chart chart_for(OdArc side) {
    if (side == OD_ARC_LEFT)
        return LEFT;
    if (side == OD_ARC_RIGHT)
        return RIGHT;
    return FRONT;
}

OdLocation od_cover_location(OdArc side, OdRule rule, int roll) {
    if (rule == OD_RULE_OLD)
        return punch_chart[chart_for(side)][roll - 1];
    return hit_chart[chart_for(side)][roll - OD_LOWEST_SUM];
}

bool od_cover_stops(OdRule rule, OdLocation location) {
    return rule == OD_RULE_NEW && (location == OD_LL || location == OD_RL);
}

int od_cover_location_ways(OdArc side, OdRule rule, OdLocation location) {
    if (od_cover_stops(rule, location))
        return 0;

    int ways = 0;
    if (rule == OD_RULE_OLD) {
        for (int face = 1; face <= OD_FACES; face++)
            if (od_cover_location(side, rule, face) == location)
                ways += OD_TWO_DICE_WAYS / OD_FACES;
    } else {
        for (int sum = OD_LOWEST_SUM; sum <= OD_HIGHEST_SUM; sum++)
            if (od_cover_location(side, rule, sum) == location)
                ways += od_two_dice_ways(sum);
    }
    return ways;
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
