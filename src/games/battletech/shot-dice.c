#include "games/battletech/shot-dice.h"

OdShotRoll od_roll_shot(const OdCover *cover, OdRule rule, GRand *dice) {
    OdShotRoll roll = {0};
    roll.to_hit[0] = od_roll_die(dice, OD_FACES);
    roll.to_hit[1] = od_roll_die(dice, OD_FACES);
    roll.hit = roll.to_hit[0] + roll.to_hit[1] >= cover->target + cover->modifier[rule];
    if (!roll.hit)
        return roll;

    roll.to_locate[0] = od_roll_die(dice, OD_FACES);
    if (rule != OD_RULE_OLD)
        roll.to_locate[1] = od_roll_die(dice, OD_FACES);
    roll.location = od_cover_location(cover->side, rule, roll.to_locate[0] + roll.to_locate[1]);
    roll.damage = !od_cover_stops(rule, roll.location);
    return roll;
}
