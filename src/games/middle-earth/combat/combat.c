#include "games/middle-earth/combat/combat.h"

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

static bool is_plain_infantry(const OdCombatant *own) {
    return own->kind == OD_INFANTRY && own->weapon == OD_HAND_WEAPON && !own->prone &&
           !own->charging;
}

static OdCombatRule broken_by(const OdCombatant *own, bool shielding) {
    if (own->count > 1 && own->model.might > 0)
        return OD_BREACH_MIGHT_ON_SEVERAL;
    if (own->count > 1 && own->model.reroll)
        return OD_BREACH_REROLL_ON_SEVERAL;
    if (own->count > 1 && own->heroic != OD_HEROIC_NONE)
        return OD_BREACH_HEROIC_ON_SEVERAL;
    if (own->role == OD_SUPPORTING && !is_plain_infantry(own))
        return OD_BREACH_SUPPORTER_NOT_PLAIN;
    if (own->role == OD_SUPPORTING && own->heroic != OD_HEROIC_NONE)
        return OD_BREACH_SUPPORTER_HEROIC;
    if (own->kind == OD_CAVALRY && shielding)
        return OD_BREACH_CAVALRY_SHIELDS;
    if (own->kind == OD_CAVALRY && own->prone)
        return OD_BREACH_CAVALRY_PRONE;
    if (own->prone && own->charging)
        return OD_BREACH_PRONE_CHARGES;
    if (own->weapon == OD_REND && own->kind != OD_MONSTER)
        return OD_BREACH_REND_WITHOUT_MONSTER;
    return OD_COMBAT_LEGAL;
}

static OdBreach breach_of_side(const OdCombatSide *side, int index) {
    bool has_might = false, has_reroll = false;
    int models = 0;

    for (int i = 0; i < side->records; i++) {
        const OdCombatant *own = &side->record[i];
        OdCombatRule rule = broken_by(own, side->shielding);
        models += own->count;
        if (models > OD_MAX_COMBATANTS)
            rule = OD_BREACH_TOO_MANY_MODELS;
        else if (has_might && own->model.might > 0)
            rule = OD_BREACH_SECOND_WITH_MIGHT;
        else if (has_reroll && own->model.reroll)
            rule = OD_BREACH_SECOND_WITH_REROLL;
        if (rule != OD_COMBAT_LEGAL)
            return (OdBreach){.rule = rule, .side = index, .record = i};
        has_might = has_might || own->model.might > 0;
        has_reroll = has_reroll || own->model.reroll;
    }
    return (OdBreach){.rule =
                          od_combat_engaged(side) == 0 ? OD_BREACH_NOBODY_ENGAGED : OD_COMBAT_LEGAL,
                      .side = index};
}

OdBreach od_combat_breach(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++) {
        const OdBreach breach = breach_of_side(&combat->side[s], s);
        if (breach.rule != OD_COMBAT_LEGAL)
            return breach;
    }
    if (od_combat_engaged(&combat->side[OD_V]) > 1 && od_combat_engaged(&combat->side[OD_H]) > 1)
        return (OdBreach){.rule = OD_BREACH_MANY_AGAINST_MANY, .side = OD_H};
    return (OdBreach){.rule = OD_COMBAT_LEGAL};
}

bool od_combat_takes_part(const OdCombatSide *side, int record) {
    return side->record[record].role == OD_ENGAGED || !side->shielding;
}

int od_combat_spender(const OdCombatSide *side) {
    for (int i = 0; i < side->records; i++)
        if (side->record[i].model.might > 0 && od_combat_takes_part(side, i))
            return i;
    return -1;
}

int od_combat_might(const OdCombatSide *side) {
    const int spender = od_combat_spender(side);
    return spender < 0 ? 0 : side->record[spender].model.might;
}

bool od_combat_has_might(const OdCombat *combat) {
    return od_combat_might(&combat->side[OD_V]) > 0 || od_combat_might(&combat->side[OD_H]) > 0;
}

static bool has_cavalry_charge(const OdCombatant *own, const OdCombatSide *foes) {
    for (int i = 0; i < foes->records; i++)
        if (foes->record[i].kind == OD_CAVALRY)
            return false;
    return own->charging && own->kind == OD_CAVALRY;
}

static bool has_monstrous_charge(const OdCombatant *own) {
    return own->charging && own->monstrous_charge;
}

int od_combat_attacks(const OdCombat *combat, int side, int record) {
    const OdCombatant *own = &combat->side[side].record[record];
    if (own->role == OD_SUPPORTING)
        return 1;
    const bool bonus = has_monstrous_charge(own) || has_cavalry_charge(own, &combat->side[!side]);
    return own->model.dice + (bonus ? 1 : 0);
}

bool od_combat_may_wound(const OdCombatSide *side, int record) {
    return !side->shielding && !side->record[record].prone;
}

bool od_combat_knocks_down(const OdCombat *combat, int side, int foe_record) {
    const OdCombatant *foe = &combat->side[!side].record[foe_record];
    const bool falls_to_cavalry =
        foe->kind != OD_MONSTER && foe->strength < TOO_STRONG_TO_KNOCK_DOWN;

    for (int i = 0; foe->role == OD_ENGAGED && i < combat->side[side].records; i++) {
        const OdCombatant *own = &combat->side[side].record[i];
        if ((falls_to_cavalry && has_cavalry_charge(own, &combat->side[!side])) ||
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

static int strength_of(const OdCombatant *own, OdEdition edition, int d3) {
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

static int bonus_of(const OdCombatant *own) {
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
    const OdCombatant *own = &combat->side[side].record[record];
    const OdCombatant *foe = &combat->side[!side].record[target.record];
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

OdExact od_combat_fall_chance(OdArena *arena, const OdCombatant *rider) {
    const OdBlows hit = {.dice = 1, .to_wound = od_to_wound(OD_FALL_STRENGTH, rider->defence)};
    return od_mul(arena, od_ratio(arena, 1, OD_FACES), od_blows_wounds(arena, hit).of[1]);
}

static OdModel in_duel(const OdCombat *combat, int side, int record) {
    const OdCombatSide *own_side = &combat->side[side];
    const OdCombatant *own = &own_side->record[record];
    const OdCombatWeapon weapon = own_side->shielding ? OD_HAND_WEAPON : own->weapon;
    const bool old_edition = combat->edition == OD_EDITION_2018;
    OdModel model = own->model;

    model.dice =
        own->count * od_combat_attacks(combat, side, record) * (own_side->shielding ? 2 : 1);
    model.might = 0;
    model.spends_later = record == od_combat_spender(own_side);
    model.elven = own->model.elven && (old_edition || !own_side->shielding);
    model.strike = OD_STRIKE_NONE;
    if (own->heroic == OD_HEROIC_STRIKE)
        model.strike = old_edition ? OD_STRIKE_D6 : OD_STRIKE_D3;
    model.weapon_penalty = od_weapon_penalty(weapon, own->burly, combat->edition);
    return model;
}

OdDuel od_combat_duel(const OdCombat *combat) {
    OdDuel duel = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        OdSide *side = &duel.side[s];
        side->banner = combat->side[s].banner;
        for (int i = 0; i < combat->side[s].records; i++)
            if (od_combat_takes_part(&combat->side[s], i))
                side->model[side->models++] = in_duel(combat, s, i);
    }
    return duel;
}

int od_combatant_points(const OdCombatant *combatant) {
    return combatant->points ? combatant->points
                             : POINTS_A_WOUND * combatant->wounds + POINTS_A_FATE * combatant->fate;
}

OdExact od_combatant_loss(OdArena *arena, const OdCombatant *combatant, int life,
                          int mount_wounds) {
    /* In halves: a Wound is two, and a point of Fate one. */
    const long whole = 2L * combatant->wounds + combatant->fate;
    const long left = life + MIN(life, combatant->wounds);
    long mount = 0;

    if (combatant->kind == OD_CAVALRY)
        mount = POINTS_A_WOUND * (combatant->mount_wounds - (life > 0 ? mount_wounds : 0));
    return od_ratio(arena, od_combatant_points(combatant) * (whole - left) + mount * whole, whole);
}
