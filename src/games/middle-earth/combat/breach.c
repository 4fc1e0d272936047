#include "games/middle-earth/combat/breach.h"

#include "games/middle-earth/combat/combat.h"

static bool is_plain_infantry(const OdModel *own) {
    return own->kind == OD_INFANTRY && own->weapon == OD_HAND_WEAPON && !own->prone &&
           !own->charging && own->charge == OD_CHARGE_NONE;
}

static OdCombatRule broken_by(const OdModel *own, bool shielding) {
    if (own->count > 1 && own->might > 0)
        return OD_BREACH_MIGHT_ON_SEVERAL;
    if (own->count > 1 && own->reroll)
        return OD_BREACH_REROLL_ON_SEVERAL;
    if (own->count > 1 && own->heroic != OD_HEROIC_NONE)
        return OD_BREACH_HEROIC_ON_SEVERAL;
    if (own->role == OD_SUPPORTING && !is_plain_infantry(own))
        return OD_BREACH_SUPPORTER_NOT_PLAIN;
    if (own->role == OD_SUPPORTING && own->heroic != OD_HEROIC_NONE)
        return OD_BREACH_SUPPORTER_HEROIC;
    if (od_is_mounted(own) && shielding)
        return OD_BREACH_CAVALRY_SHIELDS;
    if (od_is_mounted(own) && own->prone)
        return OD_BREACH_CAVALRY_PRONE;
    if (own->prone && own->charging)
        return OD_BREACH_PRONE_CHARGES;
    if (own->weapon == OD_REND && !od_is_monster(own))
        return OD_BREACH_REND_WITHOUT_MONSTER;
    if (own->transfixed && own->heroic != OD_HEROIC_NONE)
        return OD_BREACH_TRANSFIXED_HEROIC;
    if (own->transfixed && own->role == OD_SUPPORTING)
        return OD_BREACH_TRANSFIXED_SUPPORTS;
    if (own->transfixed && shielding)
        return OD_BREACH_TRANSFIXED_SHIELDS;
    return OD_COMBAT_LEGAL;
}

static OdBreach first_illegal(const OdCombatSide *side, int index) {
    bool has_reroll = false;
    for (int i = 0; i < side->records; i++) {
        const OdModel *own = &side->record[i];
        const OdCombatRule rule = has_reroll && own->reroll ? OD_BREACH_SECOND_WITH_REROLL
                                                            : broken_by(own, side->shielding);
        if (rule != OD_COMBAT_LEGAL)
            return (OdBreach){.rule = rule, .side = index, .record = i};
        has_reroll = has_reroll || own->reroll;
    }
    return (OdBreach){.rule =
                          od_combat_engaged(side) == 0 ? OD_BREACH_NOBODY_ENGAGED : OD_COMBAT_LEGAL,
                      .side = index};
}

OdBreach od_duel_breach(const OdCombat *combat) {
    const OdBreach breach = first_illegal(&combat->side[OD_V], OD_V);
    return breach.rule != OD_COMBAT_LEGAL ? breach : first_illegal(&combat->side[OD_H], OD_H);
}

static OdBreach first_past_limit(const OdCombatSide *side, int index) {
    OdBreach breach = {.side = index};
    int models = 0, with_might = 0;

    for (; breach.record < side->records; breach.record++) {
        const OdModel *own = &side->record[breach.record];
        models += own->count;
        with_might += own->might > 0;
        if (models > OD_MAX_COMBATANTS)
            breach.rule = OD_BREACH_TOO_MANY_MODELS;
        else if (own->attacks > OD_MAX_COMBAT_ATTACKS)
            breach.rule = OD_BREACH_TOO_MANY_ATTACKS;
        else if (with_might > OD_MAX_SPENDERS)
            breach.rule = OD_BREACH_TOO_MANY_WITH_MIGHT;
        if (breach.rule != OD_COMBAT_LEGAL)
            break;
    }
    return breach;
}

OdBreach od_combat_breach(const OdCombat *combat) {
    OdBreach breach = od_duel_breach(combat);
    for (int s = 0; s < OD_SIDES && breach.rule == OD_COMBAT_LEGAL; s++)
        breach = first_past_limit(&combat->side[s], s);
    if (breach.rule == OD_COMBAT_LEGAL && od_combat_engaged(&combat->side[OD_V]) > 1 &&
        od_combat_engaged(&combat->side[OD_H]) > 1)
        return (OdBreach){.rule = OD_BREACH_MANY_AGAINST_MANY, .side = OD_H};
    return breach;
}
