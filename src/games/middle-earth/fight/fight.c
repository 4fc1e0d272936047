#include "games/middle-earth/fight/fight.h"

static int attacks(const OdFighter *fighter, bool first_round) {
    const bool charges = first_round && fighter->charge != OD_CHARGE_NONE;
    return charges ? fighter->model.dice + 1 : fighter->model.dice;
}

OdBlows od_fight_blows(const OdFight *fight, int side, bool first_round) {
    const OdFighter *own = &fight->fighter[side], *foe = &fight->fighter[!side];
    const bool doubled = foe->trapped || (first_round && own->charge == OD_CHARGE_KNOCKDOWN);
    return (OdBlows){.dice = attacks(own, first_round) * (doubled ? 2 : 1),
                     .to_wound = od_to_wound(own->strength, foe->defence),
                     .bonus = own->wound_bonus,
                     .reroll = own->wound_reroll};
}

OdDuel od_fight_duel(const OdFight *fight, bool first_round) {
    OdDuel duel = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        OdModel model = fight->fighter[s].model;
        model.dice = attacks(&fight->fighter[s], first_round);
        model.might = 0;
        model.strike = OD_STRIKE_NONE;
        duel.side[s] = (OdSide){.model = {model}, .models = 1, .banner = fight->fighter[s].banner};
    }
    return duel;
}

int od_fighter_life(const OdFighter *fighter) {
    return fighter->wounds + fighter->fate;
}

bool od_fight_has_charge(const OdFight *fight) {
    return fight->fighter[OD_V].charge != OD_CHARGE_NONE ||
           fight->fighter[OD_H].charge != OD_CHARGE_NONE;
}

bool od_fight_wounds_freely(const OdFight *fight, int side) {
    const OdBlows blows = od_fight_blows(fight, side, false);
    return blows.to_wound.stages > 0 && od_blows_least_might(blows) == 0;
}

bool od_fight_could_slay(const OdFight *fight, int side, int might, int foe_life) {
    const OdBlows blows = od_fight_blows(fight, side, false);
    /* One wound can use up all of the foe's Fate, so only its Wounds must be paid for. */
    const int wounds = MIN(foe_life, fight->fighter[!side].wounds);
    return blows.to_wound.stages > 0 && wounds * od_blows_least_might(blows) <= might;
}

bool od_fight_can_slay(const OdFight *fight, int side) {
    return od_fight_could_slay(fight, side, fight->fighter[side].model.might,
                               od_fighter_life(&fight->fighter[!side]));
}

bool od_fight_may_stall(const OdFight *fight) {
    return !od_fight_wounds_freely(fight, OD_V) && !od_fight_wounds_freely(fight, OD_H);
}

bool od_fight_needs_solver(const OdFight *fight) {
    const bool v_can = od_fight_can_slay(fight, OD_V), h_can = od_fight_can_slay(fight, OD_H);
    if (od_fight_may_stall(fight))
        return v_can || h_can;
    return v_can && h_can &&
           fight->fighter[OD_V].model.might + fight->fighter[OD_H].model.might > 0;
}
