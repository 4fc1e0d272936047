#include "games/middle-earth/fight/fight.h"

#include <float.h>

static bool is_lone_fighter(const OdCombatSide *side) {
    const OdModel *own = &side->record[0];
    return side->records == 1 && own->count == 1 && !side->shielding && !own->prone &&
           own->heroic == OD_HEROIC_NONE && !od_is_mounted(own) && own->weapon != OD_REND &&
           !own->transfixed && own->shrug != OD_SHRUG_SELF && own->damage == OD_DAMAGE_ONE;
}

bool od_is_one_against_one(const OdCombat *combat) {
    return is_lone_fighter(&combat->side[OD_V]) && is_lone_fighter(&combat->side[OD_H]);
}

/* The first round is Combat's, which says what a charge and a weapon come to. */
static OdFighter fighter_of(const OdCombat *combat, const OdDuel *duel, int side) {
    const OdModel *own = &combat->side[side].record[0];
    OdFighter fighter = {.model = duel->side[side].model[0],
                         .strength = own->strength,
                         .defence = own->defence,
                         .wounds = own->wounds,
                         .fate = own->fate,
                         .wound_bonus = own->wound_bonus + od_weapon_wound_bonus(own->weapon),
                         .wound_reroll = own->wound_reroll,
                         .banner = own->banner,
                         .trapped = own->trapped};

    if (fighter.model.dice > own->attacks)
        fighter.charge = od_combat_knocks_down(combat, side, 0, &(OdStrengthRolls){0})
                             ? OD_CHARGE_KNOCKDOWN
                             : OD_CHARGE_BONUS;
    fighter.model.dice = own->attacks;
    if (own->may & OD_MAY_STRIKE)
        fighter.model.strike = od_model_strike_die(own, combat->edition);
    return fighter;
}

OdFight od_fight_of(const OdModel *v, const OdModel *h, OdEdition edition) {
    const OdCombat combat = {
        .edition = edition,
        .side = {{.record = {*v}, .records = 1}, {.record = {*h}, .records = 1}}};
    const OdDuel duel = od_combat_duel_all_in(&combat);
    return (OdFight){{fighter_of(&combat, &duel, OD_V), fighter_of(&combat, &duel, OD_H)}};
}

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
        OdDuelist model = fight->fighter[s].model;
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
    return od_blows_wound_freely(od_fight_blows(fight, side, false));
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

void od_settle_chances(OdNumber *outcomes, int count, bool nothing_else) {
    int possible = 0;
    for (int i = 0; i < count; i++)
        if (outcomes[i].value > 0)
            possible++;
    for (int i = 0; i < count; i++) {
        if (nothing_else && possible == 1 && outcomes[i].value > 0)
            outcomes[i].value = 1;
        else
            outcomes[i].value = MIN(outcomes[i].value, 1 - DBL_EPSILON);
    }
}
