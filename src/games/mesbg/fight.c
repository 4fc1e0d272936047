#include "games/mesbg/fight.h"

OdToWound od_to_wound(int strength, int defence) {
    const int gap = defence - strength;
    if (gap >= 8)
        return (OdToWound){0};
    if (gap >= 5)
        return (OdToWound){2, {OD_FACES, gap - 1}};
    return (OdToWound){1, {gap <= -2 ? 3 : gap <= 0 ? 4 : gap <= 2 ? 5 : 6}};
}

static int attacks(const OdFighter *fighter, bool first_round) {
    return fighter->model.dice + (first_round && fighter->charge != OD_CHARGE_NONE);
}

OdBlows od_fight_blows(const OdFight *fight, int side, bool first_round) {
    const OdFighter *own = &fight->fighter[side], *foe = &fight->fighter[!side];
    const bool doubled = foe->trapped || (first_round && own->charge == OD_CHARGE_KNOCKDOWN);
    OdBlows blows = {attacks(own, first_round) * (doubled ? 2 : 1),
                     od_to_wound(own->strength, foe->defence), own->wound_reroll};

    for (int stage = 0; stage < blows.to_wound.stages; stage++)
        blows.to_wound.need[stage] -= own->wound_bonus;
    return blows;
}

OdDuel od_fight_duel(const OdFight *fight, bool first_round) {
    OdDuel duel = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        OdModel model = fight->fighter[s].model;
        model.dice = attacks(&fight->fighter[s], first_round);
        model.might = 0;
        model.strike = OD_STRIKE_NONE;
        duel.side[s] = (OdSide){{model}, 1, fight->fighter[s].banner};
    }
    return duel;
}

int od_fighter_life(const OdFighter *fighter) {
    return fighter->wounds + fighter->fate;
}

bool od_fight_needs_solver(const OdFight *fight) {
    return fight->fighter[OD_V].model.might + fight->fighter[OD_H].model.might > 0 &&
           od_fight_blows(fight, OD_V, false).to_wound.stages > 0 &&
           od_fight_blows(fight, OD_H, false).to_wound.stages > 0;
}
