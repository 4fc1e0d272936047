#include "games/middle-earth/fight/pairing.h"

#include "games/middle-earth/combat/combat.h"

/* That of a new setup. A roster's model names its own Strike die where that is another. */
#define EDITION OD_EDITION_2024

/* The different entries of the To Wound chart. */
enum { ROLLS = 8 };

/* A Defence that no Strength can wound. */
enum { OUT_OF_REACH = 2 * OD_MAX_STAT };

static int bonus_of(const OdModel *own) {
    return own->wound_bonus + od_weapon_wound_bonus(own->weapon);
}

static bool wounds_freely(const OdModel *own, const OdModel *foe) {
    const bool mounted = od_is_mounted(foe);
    const int defence = MAX(foe->defence, mounted ? foe->mount_defence : 0);
    const int strength = MAX(foe->strength, mounted ? foe->mount_strength : 0);
    const bool by_strikes = od_blows_wound_freely(
        (OdBlows){.to_wound = od_to_wound(own->strength, defence), .bonus = bonus_of(own)});

    if (own->weapon != OD_REND)
        return by_strikes;
    /* A monster that loses its mount loses its Rend. */
    return od_to_wound(own->strength, strength).stages > 0 && (by_strikes || !od_is_mounted(own));
}

/* A second target lets the striker roll one Attack at a time, and so lets a die or a choice come
 * between two of them. */
static bool gains_by_splitting(const OdModel *own, const OdModel *foe) {
    const bool rolls_between = foe->fate > 0 || foe->shrug == OD_SHRUG_SELF ||
                               own->damage == OD_DAMAGE_D3 ||
                               od_to_wound(own->strength, foe->defence).stages > 1;
    if (own->attacks == 1 && own->charge == OD_CHARGE_NONE)
        return false;
    return own->wound_reroll == OD_REROLL_ONE || (rolls_between && own->might + foe->might > 0);
}

/* Slaying a mount at best makes its rider fall, which wounds less often than the same die would. */
static bool is_mount_idle(const OdModel *own, const OdModel *foe) {
    return own->weapon != OD_REND && foe->weapon != OD_REND && bonus_of(own) >= 0 &&
           own->strength >= OD_FALL_STRENGTH;
}

/* Turns what it can into a fight on foot with plain strikes, which is far quicker to solve. */
static void simplify_strikes(OdModel *own, OdModel *foe) {
    if (od_is_mounted(foe) && is_mount_idle(own, foe)) {
        if (!gains_by_splitting(own, foe)) {
            foe->kind = OD_INFANTRY;
        } else if (own->might + foe->might > 0) {
            /* Without Might this would cost the fractions, since the fight would seem to stall. */
            foe->mount_defence = OUT_OF_REACH;
            foe->mount_wounds = 1;
        }
    }
    if (od_is_mounted(foe) && foe->mount_defence != OUT_OF_REACH)
        return;
    if (foe->wounds == 1)
        own->damage = OD_DAMAGE_ONE;
    if (own->weapon == OD_REND && !od_is_mounted(own)) {
        own->weapon = OD_HAND_WEAPON;
        own->wound_bonus = 0;
        own->wound_reroll = OD_REROLL_NONE;
        own->damage = OD_DAMAGE_ONE;
        own->charge = own->charge == OD_CHARGE_NONE ? OD_CHARGE_NONE : OD_CHARGE_BONUS;
        foe->defence = foe->strength;
        foe->trapped = false;
    }
}

static int strike_of(const OdModel *own) {
    const bool may_strike = own->heroic == OD_HEROIC_STRIKE || (own->may & OD_MAY_STRIKE);
    return may_strike ? (int)od_model_strike_die(own, EDITION) : 0;
}

/* Its Fight with the best roll for a Strike, before that is cut to the highest there is. */
static int reach(const OdModel *own) {
    return own->fight + strike_of(own);
}

/* Fight, Strikes and Elven-made weapons only say who takes a tie. */
static void simplify_ties(OdModel *v, OdModel *h) {
    OdModel *ahead = v->fight > h->fight ? v : h, *behind = v->fight > h->fight ? h : v;
    const bool stays_ahead = ahead->fight > reach(behind);

    if (stays_ahead || (v->elven && h->elven))
        v->elven = h->elven = false;
    if (stays_ahead) {
        v->may = h->may = 0;
        v->heroic = h->heroic = OD_HEROIC_NONE;
        ahead->fight = 2;
        behind->fight = 1;
    } else if (MAX(reach(v), reach(h)) <= OD_MAX_FIGHT) {
        ahead->fight -= behind->fight - 1;
        behind->fight = 1;
    }
}

/* Numbers the entries of the chart from 3+ to 6+/6+, and then the one that cannot wound. */
static int roll_number(int strength, int defence) {
    const OdToWound roll = od_to_wound(strength, defence);
    if (roll.stages == 0)
        return ROLLS - 1;
    return roll.stages == 1 ? roll.need[0] - 3 : roll.need[1];
}

/* Appends a digit that is from 0 to `most`. */
static void put(guint64 *number, int digit, int most) {
    *number = *number * (guint64)(most + 1) + (guint64)digit;
}

static void put_rolls(guint64 *number, const OdModel *own, const OdModel *foe) {
    const bool rends = own->weapon == OD_REND, mounted = od_is_mounted(foe);
    put(number, rends, 1);
    put(number, foe->mount_defence == OUT_OF_REACH, 1);
    put(number, roll_number(own->strength, foe->defence), ROLLS - 1);
    put(number, rends ? roll_number(own->strength, foe->strength) : 0, ROLLS - 1);
    put(number, mounted ? roll_number(own->strength, foe->mount_defence) : 0, ROLLS - 1);
    put(number, mounted && rends ? roll_number(own->strength, foe->mount_strength) : 0, ROLLS - 1);
    put(number,
        mounted && foe->mount_defence != OUT_OF_REACH ? roll_number(OD_FALL_STRENGTH, foe->defence)
                                                      : 0,
        ROLLS - 1);
}

/* It takes 56 bits. */
static guint64 family_of(const OdModel *own, const OdModel *foe) {
    guint64 number = 0;
    put(&number, own->attacks, OD_MAX_DICE);
    put(&number, own->fight, OD_MAX_FIGHT);
    put(&number, strike_of(own), OD_STRIKE_D6);
    put(&number, (int)own->penalty, OD_PENALTIES - 1);
    put(&number, (int)od_weapon_penalty(own->weapon, own->burly, EDITION), OD_PENALTIES - 1);
    put(&number, own->elven, 1);
    put(&number, own->reroll, 1);
    put(&number, own->banner, 1);
    put(&number, (int)own->charge, OD_CHARGE_KNOCKDOWN);
    put_rolls(&number, own, foe);
    /* A weapon adds or takes one more. */
    put(&number, bonus_of(own) - OD_MIN_WOUND_BONUS + 1,
        OD_MAX_WOUND_BONUS - OD_MIN_WOUND_BONUS + 2);
    put(&number, (int)own->wound_reroll, OD_REROLL_ONE);
    put(&number, (int)own->damage, OD_DAMAGE_SLAY);
    put(&number, own->wounds, OD_MAX_WOUNDS);
    put(&number, od_is_mounted(own) ? own->mount_wounds : 0, OD_MAX_MOUNT_WOUNDS);
    put(&number, (int)own->shrug, OD_SHRUG_MOUNT);
    put(&number, own->trapped, 1);
    return number;
}

static guint32 rest_of(const OdModel *own) {
    guint64 number = 0;
    put(&number, own->might, OD_MAX_MIGHT);
    put(&number, own->fate, OD_MAX_FATE);
    put(&number, own->points, OD_MAX_POINTS);
    return (guint32)number;
}

static OdPairing mirrored(const OdPairing *pairing) {
    OdPairing mirror = {.swapped = true, .wounding = pairing->wounding};
    for (int s = 0; s < OD_SIDES; s++) {
        mirror.model[s] = pairing->model[!s];
        mirror.form.family[s] = pairing->form.family[!s];
        mirror.form.rest[s] = pairing->form.rest[!s];
    }
    return mirror;
}

static bool is_in_order(const OdPairForm *form) {
    if (form->family[OD_V] != form->family[OD_H])
        return form->family[OD_V] > form->family[OD_H];
    return form->rest[OD_V] >= form->rest[OD_H];
}

OdPairing od_pairing(const OdModel *v, const OdModel *h, bool survival_only) {
    OdPairing pairing = {.model = {*v, *h}, .wounding = wounds_freely(v, h) + wounds_freely(h, v)};
    OdModel *model = pairing.model;
    /* Otherwise a fight may stall, and equally good moves can change its chances. */
    const bool always_ends = pairing.wounding > 0;

    for (int s = 0; s < OD_SIDES; s++) {
        if (model[s].might == 0)
            model[s].may = 0;
        if (survival_only && pairing.wounding == OD_SIDES)
            simplify_strikes(&model[s], &model[!s]);
    }
    if (always_ends)
        simplify_ties(&model[OD_V], &model[OD_H]);
    for (int s = 0; s < OD_SIDES; s++) {
        pairing.form.family[s] = family_of(&model[s], &model[!s]);
        pairing.form.rest[s] = rest_of(&model[s]);
    }
    /* No rule favours V or H, so a pair and its mirror image can take the same form. */
    return always_ends && !is_in_order(&pairing.form) ? mirrored(&pairing) : pairing;
}

OdCombat od_pairing_combat(const OdModel model[OD_SIDES]) {
    return (OdCombat){
        .edition = EDITION,
        .side = {{.record = {model[OD_V]}, .records = 1}, {.record = {model[OD_H]}, .records = 1}}};
}

bool od_pairing_fight(const OdModel model[OD_SIDES], OdFight *fight) {
    OdCombat combat = od_pairing_combat(model);
    bool splits[OD_SIDES];

    for (int s = 0; s < OD_SIDES; s++) {
        splits[s] =
            model[!s].mount_defence == OUT_OF_REACH && model[s].wound_reroll != OD_REROLL_ONE;
        if (splits[s])
            combat.side[!s].record[0].kind = OD_INFANTRY;
    }
    if (!od_is_one_against_one(&combat))
        return false;
    *fight = od_fight_of(combat.side[OD_V].record, combat.side[OD_H].record, EDITION);
    for (int s = 0; s < OD_SIDES; s++)
        fight->fighter[s].splits = splits[s];
    return true;
}
