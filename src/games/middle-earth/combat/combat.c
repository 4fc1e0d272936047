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

int od_combat_spenders(const OdCombatSide *side, int record[OD_MAX_SPENDERS]) {
    int count = 0;
    for (int i = 0; i < side->records && count < OD_MAX_SPENDERS; i++)
        if (side->record[i].might > 0)
            record[count++] = i;
    return count;
}

int od_combat_might(const OdCombatSide *side) {
    int might = 0;
    for (int i = 0; i < side->records; i++)
        if (od_combat_takes_part(side, i))
            might += side->record[i].might;
    return might;
}

bool od_combat_has_might(const OdCombat *combat) {
    return od_combat_might(&combat->side[OD_V]) > 0 || od_combat_might(&combat->side[OD_H]) > 0;
}

static bool gains_by_charging(const OdModel *own) {
    return own->charging && !own->transfixed;
}

static OdCharge typed_charge(const OdModel *own) {
    return own->transfixed ? OD_CHARGE_NONE : own->charge;
}

static bool has_cavalry_charge(const OdModel *own, const OdCombatSide *foes) {
    for (int i = 0; i < foes->records; i++)
        if (od_is_mounted(&foes->record[i]))
            return false;
    return gains_by_charging(own) && od_is_mounted(own);
}

static bool has_monstrous_charge(const OdModel *own) {
    return gains_by_charging(own) && own->monstrous_charge;
}

int od_combat_attacks(const OdCombat *combat, int side, int record) {
    const OdModel *own = &combat->side[side].record[record];
    if (own->role == OD_SUPPORTING)
        return 1;
    const bool bonus = typed_charge(own) != OD_CHARGE_NONE || has_monstrous_charge(own) ||
                       has_cavalry_charge(own, &combat->side[!side]);
    return own->attacks + (bonus ? 1 : 0);
}

bool od_combat_may_wound(const OdCombatSide *side, int record) {
    return !side->shielding && !side->record[record].prone && !side->record[record].transfixed;
}

/* In 2018 Heroic Strength raises Strength itself. */
static int strength_of(const OdCombat *combat, int side, int record, const OdStrengthRolls *d3) {
    const int raise = od_combat_rolls_strength(combat, side, record) ? d3->of[side][record] : 0;
    return MIN(OD_MAX_STAT, combat->side[side].record[record].strength + raise);
}

/* In 2024 it counts for ordinary strikes alone. */
static int striking_strength(const OdCombat *combat, int side, int record,
                             const OdStrengthRolls *d3) {
    const OdModel *own = &combat->side[side].record[record];
    if (combat->edition == OD_EDITION_2024 && own->heroic == OD_HEROIC_STRENGTH)
        return MIN(OD_MAX_STAT, 2 * own->strength);
    return strength_of(combat, side, record, d3);
}

static bool falls_to_monster(const OdCombat *combat, int side, int foe_record,
                             const OdStrengthRolls *d3) {
    for (int i = 0; i < combat->side[side].records; i++)
        if (has_monstrous_charge(&combat->side[side].record[i]) &&
            strength_of(combat, !side, foe_record, d3) < strength_of(combat, side, i, d3))
            return true;
    return false;
}

bool od_combat_knocks_down(const OdCombat *combat, int side, int foe_record,
                           const OdStrengthRolls *d3) {
    const OdModel *foe = &combat->side[!side].record[foe_record];
    const bool falls_to_cavalry = !od_is_monster(foe) && strength_of(combat, !side, foe_record,
                                                                     d3) < TOO_STRONG_TO_KNOCK_DOWN;

    if (foe->role != OD_ENGAGED)
        return false;
    for (int i = 0; i < combat->side[side].records; i++) {
        const OdModel *own = &combat->side[side].record[i];
        if (typed_charge(own) == OD_CHARGE_KNOCKDOWN ||
            (falls_to_cavalry && has_cavalry_charge(own, &combat->side[!side])))
            return true;
    }
    return falls_to_monster(combat, side, foe_record, d3);
}

bool od_combat_unhorses(const OdCombat *combat, int side, int foe_record,
                        const OdStrengthRolls *d3) {
    return od_is_mounted(&combat->side[!side].record[foe_record]) &&
           falls_to_monster(combat, side, foe_record, d3);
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

int od_combat_strike_variants(const OdCombat *combat, int side) {
    const int own_rolls = od_combat_strength_rolls(combat, side);
    for (int i = 0; i < combat->side[side].records; i++) {
        const OdModel *own = &combat->side[side].record[i];
        if (own->weapon == OD_REND || has_monstrous_charge(own) ||
            has_cavalry_charge(own, &combat->side[!side]))
            return own_rolls * od_combat_strength_rolls(combat, !side);
    }
    return own_rolls;
}

OdStrengthRolls od_strength_rolls_alike(int side, int own, int foe) {
    OdStrengthRolls d3;
    for (int i = 0; i < OD_MAX_RECORDS; i++) {
        d3.of[side][i] = own;
        d3.of[!side][i] = foe;
    }
    return d3;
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
    const bool lance_counts =
        own->weapon == OD_LANCE && od_is_mounted(own) && gains_by_charging(own);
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

OdWoundingTerms od_combat_terms(const OdCombat *combat, int side, int record,
                                const OdStrengthRolls *d3, OdTarget target) {
    const OdModel *own = &combat->side[side].record[record];
    const OdModel *foe = &combat->side[!side].record[target.record];
    OdWoundingTerms terms = {.attack = {.dice = 1}, .damage = OD_DAMAGE_ONE, .might_counts = true};

    if (own->weapon == OD_REND) {
        const int resists =
            target.mount ? foe->mount_strength : strength_of(combat, !side, target.record, d3);
        terms.attack.to_wound = od_to_wound(strength_of(combat, side, record, d3), resists);
    } else {
        const bool doubled =
            foe->trapped || foe->prone || od_combat_knocks_down(combat, side, target.record, d3);
        const int defence = target.mount ? foe->mount_defence : foe->defence;
        terms.attack =
            (OdBlows){.dice = doubled ? 2 : 1,
                      .to_wound = od_to_wound(striking_strength(combat, side, record, d3), defence),
                      .bonus = bonus_of(own),
                      .reroll = own->wound_reroll};
        terms.damage = own->damage;
    }
    if (foe->heroic == OD_HEROIC_DEFENCE && !target.mount)
        return against_heroic_defence(terms, combat->edition);
    return terms;
}

bool od_model_shrugs(const OdModel *model, bool mount) {
    return model->shrug == (mount ? OD_SHRUG_MOUNT : OD_SHRUG_SELF);
}

OdBlows od_rider_hit(const OdModel *rider) {
    return (OdBlows){.dice = 1, .to_wound = od_to_wound(OD_FALL_STRENGTH, rider->defence)};
}

static int spenders_before(const OdCombatSide *side, int record) {
    int count = 0;
    for (int i = 0; i < record; i++)
        count += side->record[i].might > 0;
    return count;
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
        .spends_later = !all_in && own->might > 0,
        .spender = spenders_before(own_side, record),
        .penalty = own->penalty,
        .weapon_penalty = od_weapon_penalty(weapon, own->burly, combat->edition),
        .strike = own->heroic == OD_HEROIC_STRIKE ? od_model_strike_die(own, combat->edition)
                                                  : OD_STRIKE_NONE,
        .elven = own->elven && (combat->edition == OD_EDITION_2018 || !own_side->shielding),
        .reroll = own->reroll && !own->transfixed};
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

static int usual_mount_points(const OdModel *model) {
    return od_is_mounted(model) ? POINTS_A_WOUND * model->mount_wounds : 0;
}

int od_model_points(const OdModel *model) {
    if (model->points)
        return model->points;
    return POINTS_A_WOUND * model->wounds + POINTS_A_FATE * model->fate + usual_mount_points(model);
}

/* In half points. Of a listed cost, the mount has half at most. */
static long mount_halves(const OdModel *model) {
    const long usual = 2L * usual_mount_points(model);
    return model->points ? MIN(usual, model->points) : usual;
}

OdExact od_model_loss(OdArena *arena, const OdModel *model, int life, int mount_wounds) {
    /* A Wound is two parts, and a point of Fate one. */
    const long parts = 2L * model->wounds + model->fate;
    const long lost = parts - life - MIN(life, model->wounds);
    const long mount = mount_halves(model);
    const long own = 2L * od_model_points(model) - mount;
    const long mount_parts = od_is_mounted(model) ? model->mount_wounds : 1;
    const long mount_lost = mount_parts - (life > 0 ? mount_wounds : 0);

    return od_ratio(arena, own * lost * mount_parts + mount * mount_lost * parts,
                    2 * parts * mount_parts);
}
