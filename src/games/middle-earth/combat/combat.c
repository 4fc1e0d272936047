#include "games/middle-earth/combat/combat.h"

#include "games/middle-earth/combat/breach.h"

#include <float.h>

enum { POINTS_A_WOUND = 10, POINTS_A_FATE = 5, TOO_STRONG_TO_KNOCK_DOWN = 6 };

/* One more Attack for a charge, and each of them doubled. */
_Static_assert(2 * (OD_MAX_COMBAT_ATTACKS + 1) <= OD_MAX_BLOWS, "a set of strikes must fit");

/* hands.c counts a side's rolls in a double, and shielding doubles its dice. */
_Static_assert(3 * 2 * OD_MAX_COMBATANTS * (OD_MAX_COMBAT_ATTACKS + 1) < DBL_MAX_EXP,
               "6 to the dice must be finite");

int od_combat_engaged(const OdCombatSide *side) {
    int engaged = 0;
    for (int i = 0; i < side->records; i++)
        if (side->record[i].role == OD_ENGAGED)
            engaged += side->record[i].count;
    return engaged;
}

OdStrike od_model_strike_die(const OdModel *model, OdEdition edition) {
    if (model->strike_die != OD_STRIKE_NONE)
        return model->strike_die;
    return edition == OD_EDITION_2018 ? OD_STRIKE_D6 : OD_STRIKE_D3;
}

bool od_combat_has_banner(const OdCombatSide *side) {
    for (int i = 0; i < side->records; i++)
        if (side->record[i].banner)
            return true;
    return false;
}

bool od_combat_takes_part(const OdCombatSide *side, int record) {
    return side->record[record].role == OD_ENGAGED || !side->shielding;
}

int od_combat_spender(const OdCombatSide *side) {
    for (int i = 0; i < side->records; i++)
        if (side->record[i].might > 0 && od_combat_takes_part(side, i))
            return i;
    return -1;
}

int od_combat_might(const OdCombatSide *side) {
    const int spender = od_combat_spender(side);
    return spender < 0 ? 0 : side->record[spender].might;
}

bool od_combat_has_might(const OdCombat *combat) {
    return od_combat_might(&combat->side[OD_V]) > 0 || od_combat_might(&combat->side[OD_H]) > 0;
}

static bool has_cavalry_charge(const OdModel *own, const OdCombatSide *foes) {
    for (int i = 0; i < foes->records; i++)
        if (foes->record[i].kind == OD_CAVALRY)
            return false;
    return own->charging && own->kind == OD_CAVALRY;
}

static bool has_monstrous_charge(const OdModel *own) {
    return own->charging && own->monstrous_charge;
}

int od_combat_attacks(const OdCombat *combat, int side, int record) {
    const OdModel *own = &combat->side[side].record[record];
    if (own->role == OD_SUPPORTING)
        return 1;
    const bool bonus = own->charge != OD_CHARGE_NONE || has_monstrous_charge(own) ||
                       has_cavalry_charge(own, &combat->side[!side]);
    return own->attacks + (bonus ? 1 : 0);
}

bool od_combat_may_wound(const OdCombatSide *side, int record) {
    return !side->shielding && !side->record[record].prone;
}

bool od_combat_knocks_down(const OdCombat *combat, int side, int foe_record) {
    const OdModel *foe = &combat->side[!side].record[foe_record];
    const bool falls_to_cavalry =
        foe->kind != OD_MONSTER && foe->strength < TOO_STRONG_TO_KNOCK_DOWN;

    for (int i = 0; foe->role == OD_ENGAGED && i < combat->side[side].records; i++) {
        const OdModel *own = &combat->side[side].record[i];
        if (own->charge == OD_CHARGE_KNOCKDOWN ||
            (falls_to_cavalry && has_cavalry_charge(own, &combat->side[!side])) ||
            (has_monstrous_charge(own) && foe->strength < own->strength))
            return true;
    }
    return false;
}

bool od_combat_rolls_strength(const OdCombat *combat, int side, int record) {
    return combat->edition == OD_EDITION_2018 &&
           combat->side[side].record[record].heroic == OD_HEROIC_STRENGTH;
}

int od_combat_strength_rolls(const OdCombat *combat, int side) {
    int rolls = 1;
    for (int i = 0; i < combat->side[side].records; i++)
        if (od_combat_rolls_strength(combat, side, i))
            rolls *= OD_D3_FACES;
    return rolls;
}

static int strength_of(const OdModel *own, OdEdition edition, int d3) {
    if (own->heroic != OD_HEROIC_STRENGTH)
        return own->strength;
    return MIN(OD_MAX_STAT, own->strength + (edition == OD_EDITION_2018 ? d3 : own->strength));
}

int od_weapon_wound_bonus(OdCombatWeapon weapon) {
    if (weapon == OD_TWO_HANDED)
        return 1;
    return weapon == OD_UNARMED ? -1 : 0;
}

OdPenalty od_weapon_penalty(OdCombatWeapon weapon, bool burly, OdEdition edition) {
    if (weapon == OD_TWO_HANDED && !burly)
        return edition == OD_EDITION_2018 ? OD_PENALTY_ONE : OD_PENALTY_KEEP_SIX;
    return weapon == OD_UNARMED ? OD_PENALTY_ONE : OD_PENALTY_NONE;
}

static int bonus_of(const OdModel *own) {
    const bool lance_counts = own->weapon == OD_LANCE && own->kind == OD_CAVALRY && own->charging;
    return own->wound_bonus + (lance_counts ? 1 : od_weapon_wound_bonus(own->weapon));
}

static OdWoundingTerms against_heroic_defence(OdWoundingTerms terms, OdEdition edition) {
    terms.might_counts = false;
    terms.attack.bonus = 0;
    terms.attack.to_wound.need[0] = OD_FACES;
    if (edition == OD_EDITION_2024)
        terms.attack.to_wound.need[1] = OD_FACES;
    return terms;
}

OdWoundingTerms od_combat_terms(const OdCombat *combat, int side, int record, int d3,
                                OdTarget target) {
    const OdModel *own = &combat->side[side].record[record];
    const OdModel *foe = &combat->side[!side].record[target.record];
    OdWoundingTerms terms = {.attack = {.dice = 1}, .damage = OD_DAMAGE_ONE, .might_counts = true};

    if (own->weapon == OD_REND) {
        terms.attack.to_wound = od_to_wound(own->strength, foe->strength);
    } else {
        const bool doubled =
            foe->trapped || foe->prone || od_combat_knocks_down(combat, side, target.record);
        const int defence = target.mount ? foe->mount_defence : foe->defence;
        terms.attack =
            (OdBlows){.dice = doubled ? 2 : 1,
                      .to_wound = od_to_wound(strength_of(own, combat->edition, d3), defence),
                      .bonus = bonus_of(own),
                      .reroll = own->wound_reroll};
        terms.damage = own->damage;
    }
    if (foe->heroic == OD_HEROIC_DEFENCE && !target.mount)
        return against_heroic_defence(terms, combat->edition);
    return terms;
}

OdExact od_combat_fall_chance(OdArena *arena, const OdModel *rider) {
    const OdBlows hit = {.dice = 1, .to_wound = od_to_wound(OD_FALL_STRENGTH, rider->defence)};
    return od_mul(arena, od_ratio(arena, 1, OD_FACES), od_blows_wounds(arena, hit).of[1]);
}

static OdDuelist in_duel(const OdCombat *combat, int side, int record, bool all_in) {
    const OdCombatSide *own_side = &combat->side[side];
    const OdModel *own = &own_side->record[record];
    const OdCombatWeapon weapon = own_side->shielding ? OD_HAND_WEAPON : own->weapon;

    return (OdDuelist){
        .name = own->name,
        .dice =
            own->count * od_combat_attacks(combat, side, record) * (own_side->shielding ? 2 : 1),
        .fight = own->fight,
        .might = all_in ? own->might : 0,
        .spends_later = !all_in && record == od_combat_spender(own_side),
        .penalty = own->penalty,
        .weapon_penalty = od_weapon_penalty(weapon, own->burly, combat->edition),
        .strike = own->heroic == OD_HEROIC_STRIKE ? od_model_strike_die(own, combat->edition)
                                                  : OD_STRIKE_NONE,
        .elven = own->elven && (combat->edition == OD_EDITION_2018 || !own_side->shielding),
        .reroll = own->reroll};
}

static OdDuel duel_of(const OdCombat *combat, bool all_in) {
    OdDuel duel = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        OdSide *side = &duel.side[s];
        side->banner = od_combat_has_banner(&combat->side[s]);
        for (int i = 0; i < combat->side[s].records; i++)
            if (od_combat_takes_part(&combat->side[s], i))
                side->model[side->models++] = in_duel(combat, s, i, all_in);
    }
    return duel;
}

OdDuel od_combat_duel(const OdCombat *combat) {
    return duel_of(combat, false);
}

OdDuel od_combat_duel_all_in(const OdCombat *combat) {
    return duel_of(combat, true);
}

int od_model_points(const OdModel *model) {
    return model->points ? model->points
                         : POINTS_A_WOUND * model->wounds + POINTS_A_FATE * model->fate;
}

OdExact od_model_loss(OdArena *arena, const OdModel *model, int life, int mount_wounds) {
    /* In halves: a Wound is two, and a point of Fate one. */
    const long whole = 2L * model->wounds + model->fate;
    const long left = life + MIN(life, model->wounds);
    long mount = 0;

    if (model->kind == OD_CAVALRY)
        mount = POINTS_A_WOUND * (model->mount_wounds - (life > 0 ? mount_wounds : 0));
    return od_ratio(arena, od_model_points(model) * (whole - left) + mount * whole, whole);
}
