/* Profiles in a combat, where a weapon and a charge go by their names in the game. */
#include "sheets/combat/parts.h"

#include "model/phrases.h"
#include "model/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/profile.h"

/* A combat has no input for a charge that only adds an Attack. The Attack is added to the model's
 * own, and its `profile` says so. */
#define ATTACK_FOR_CHARGING "charge=bonus"

/* A profile has room for one penalty. Past −2 there is none that fits. */
static OdPenalty both_penalties(const OdModel *model) {
    if (model->penalty == OD_PENALTY_NONE)
        return model->weapon_penalty;
    return model->weapon_penalty == OD_PENALTY_NONE ? model->penalty : OD_PENALTY_TWO;
}

/* The combat without what lasts one turn and has no place in a profile. */
static OdCombat without_tactics(const OdCombat *combat) {
    OdCombat plain = *combat;
    for (int s = 0; s < OD_SIDES; s++) {
        plain.side[s].shielding = false;
        for (int i = 0; i < plain.side[s].records; i++) {
            OdCombatant *own = &plain.side[s].record[i];
            own->heroic = OD_HEROIC_NONE;
            if (own->weapon == OD_LANCE || own->weapon == OD_REND)
                own->weapon = OD_HAND_WEAPON;
        }
    }
    return plain;
}

static OdFighter fighter_of(const OdCombat *combat, int side, int record) {
    const OdCombat plain = without_tactics(combat);
    const OdCombatant *own = &combat->side[side].record[record];
    const OdDuel duel = od_combat_duel(&plain);
    const int bonus = od_combat_terms(&plain, side, record, 0, (OdTarget){0}).attack.bonus;
    OdFighter fighter = {.model = own->model,
                         .strength = own->strength,
                         .defence = own->defence,
                         .wounds = own->wounds,
                         .fate = own->fate,
                         .wound_bonus = CLAMP(bonus, OD_MIN_WOUND_BONUS, OD_MAX_WOUND_BONUS),
                         .wound_reroll = own->wound_reroll,
                         .trapped = own->trapped,
                         .banner = combat->side[side].banner};

    fighter.model.penalty = both_penalties(&duel.side[side].model[record]);
    if (own->heroic == OD_HEROIC_STRIKE || (own->may & OD_MAY_STRIKE))
        fighter.model.strike = combat->edition == OD_EDITION_2018 ? OD_STRIKE_D6 : OD_STRIKE_D3;
    if (own->heroic == OD_HEROIC_STRIKE)
        fighter.model.might = MIN(own->model.might + 1, OD_MAX_MIGHT);
    if (od_combat_attacks(combat, side, record) > own->model.dice) {
        fighter.charge =
            od_combat_knocks_down(combat, side, 0) ? OD_CHARGE_KNOCKDOWN : OD_CHARGE_BONUS;
    } else if (g_str_equal(own->model.profile, ATTACK_FOR_CHARGING) && own->model.dice > 1) {
        fighter.charge = OD_CHARGE_BONUS;
        fighter.model.dice--;
    }
    return fighter;
}

/* Another model takes the record's place in the line, and nothing else of it. */
static void clear_record(OdArena *arena, const OdField *fields, OdCombatant *own) {
    const OdCombatant before = *own;
    const OdProfile defaults = od_profile_initial(arena, fields);
    od_profile_store(&defaults, (char *)own);
    own->count = before.count;
    own->role = before.role;
}

static bool scores_alike(const OdModel *model, OdPenalty penalty) {
    for (int face = 1; face <= OD_FACES; face++)
        if (od_model_score(model, face) != od_model_score(&(OdModel){.penalty = penalty}, face))
            return false;
    return true;
}

/* What of the side's first record has no place in its profile, in words. It may be empty. */
static const char *left_behind(OdArena *arena, const OdSetup *setup, int side,
                               const OdFighter *fighter) {
    const OdCombat *combat = setup->inputs;
    const OdField *fields = od_sheet_records(setup->sheet, od_side_key[side])->fields;
    const OdCombat plain = without_tactics(combat);
    const OdDuel duel = od_combat_duel(&plain);
    const OdCombatant *own = &combat->side[side].record[0];
    OdCombatant lost = *own;

    clear_record(arena, fields, &lost);
    lost.damage = own->damage;
    lost.prone = own->prone;
    if (own->heroic != OD_HEROIC_STRIKE || own->model.might == OD_MAX_MIGHT)
        lost.heroic = own->heroic;
    if (own->weapon != plain.side[side].record[0].weapon ||
        !scores_alike(&duel.side[side].model[0], fighter->model.penalty) ||
        fighter->wound_bonus != od_combat_terms(&plain, side, 0, 0, (OdTarget){0}).attack.bonus)
        lost.weapon = own->weapon;
    return od_phrases_join(arena,
                           od_record_phrases(arena, fields, (const char *)&lost, (OdPhrasing){0}),
                           combat->side[side].shielding ? _("Shielding") : "");
}

OdProfile od_combat_give_profile(OdArena *arena, const OdSetup *setup, int side,
                                 const OdProfile *rest, GString *notes) {
    const OdCombat *combat = setup->inputs;
    const OdFighter fighter = fighter_of(combat, side, 0);
    OdProfile profile = od_fighter_profile(arena, &fighter);

    const char *lost = left_behind(arena, setup, side, &fighter);
    if (*lost)
        od_note(notes, _("Left behind for %s: %s"), od_combat_record_words(arena, combat, side, 0),
                lost);
    profile.decision =
        combat->side[side].record[0].heroic == OD_HEROIC_STRIKE ? OD_DECLARED : OD_DECLINED;
    return profile;
}

static void take_charge(OdCombatant *own, OdCharge charge) {
    own->charging = charge == OD_CHARGE_KNOCKDOWN;
    own->model.profile = charge == OD_CHARGE_BONUS ? ATTACK_FOR_CHARGING : "";
    if (own->charging && own->kind != OD_MONSTER)
        own->kind = OD_CAVALRY;
    else if (own->charging)
        own->monstrous_charge = true;
}

/* `was` is the profile of the record as it stands. Where that agrees with the new one, the weapon
 * and the charge stay as the user named them. */
static void take_fighter(OdCombatant *own, const OdFighter *was, const OdFighter *fighter) {
    const OdModel before = own->model;

    own->model = fighter->model;
    own->model.profile = before.profile;
    own->strength = fighter->strength;
    own->defence = fighter->defence;
    own->wounds = fighter->wounds;
    own->fate = fighter->fate;
    own->wound_reroll = fighter->wound_reroll;
    own->trapped = fighter->trapped;
    if (fighter->model.penalty == was->model.penalty && fighter->wound_bonus == was->wound_bonus) {
        own->model.penalty = before.penalty;
    } else {
        own->weapon = OD_HAND_WEAPON;
        own->wound_bonus = fighter->wound_bonus;
    }
    if (fighter->charge != was->charge)
        take_charge(own, fighter->charge);
    if (fighter->charge == OD_CHARGE_BONUS && g_str_equal(own->model.profile, ATTACK_FOR_CHARGING))
        own->model.dice = MIN(own->model.dice + 1, OD_MAX_COMBAT_ATTACKS);
}

/* A Strike that was not declared is left for "What should I do?" to offer. */
static void take_strike(OdCombatant *own, OdDecision decision) {
    const bool can = own->model.strike != OD_STRIKE_NONE;
    const bool declared =
        decision == OD_DECLARED || (decision == OD_UNDECIDED && own->heroic == OD_HEROIC_STRIKE);

    if (can && declared && own->model.might > 0 && own->role == OD_ENGAGED) {
        own->heroic = OD_HEROIC_STRIKE;
        own->model.might--;
    } else if (own->heroic == OD_HEROIC_STRIKE) {
        own->heroic = OD_HEROIC_NONE;
    }
    if (can)
        own->may |= OD_MAY_STRIKE;
    else if (decision == OD_UNDECIDED)
        own->may &= ~OD_MAY_STRIKE;
}

/* The model that was taken has its way, and the rest of its side gives way. */
static void make_room(OdCombatSide *side, int record, GString *notes) {
    OdCombatant *own = &side->record[record];

    if (own->role == OD_SUPPORTING) {
        own->kind = OD_INFANTRY;
        own->charging = false;
    }
    if (own->model.might > 0 || own->model.reroll || own->heroic != OD_HEROIC_NONE)
        own->count = 1;
    own->prone = own->prone && !own->charging;
    side->shielding = side->shielding && own->kind != OD_CAVALRY;
    for (int i = 0; i < side->records; i++) {
        OdModel *other = &side->record[i].model;
        if (i != record && own->model.might > 0 && other->might > 0) {
            other->might = 0;
            od_note(notes, _("Only one model a side may have Might, so another’s was set to 0"));
        }
        if (i != record && own->model.reroll && other->reroll) {
            other->reroll = false;
            od_note(
                notes,
                _("Only one model a side may have its own re-roll, so another’s was turned off"));
        }
    }
}

const char *od_combat_take_profile(OdArena *arena, const OdSetup *onto, const OdProfile *profile,
                                   int side, int record, GString *notes) {
    OdCombat combat = *(const OdCombat *)onto->inputs;
    const OdGroup *models = od_sheet_records(onto->sheet, od_side_key[side]);
    const OdFighter fighter = od_profile_fighter(profile);
    OdCombatSide *own_side = &combat.side[side];
    OdCombatant *own = &own_side->record[record];

    if (!g_str_equal(own->model.name, fighter.model.name))
        clear_record(arena, models->fields, own);
    if (fighter.model.strike != OD_STRIKE_NONE)
        combat.edition = fighter.model.strike == OD_STRIKE_D6 ? OD_EDITION_2018 : OD_EDITION_2024;

    const OdFighter was = fighter_of(&combat, side, record);
    take_fighter(own, &was, &fighter);
    take_strike(own, profile->decision);
    make_room(own_side, record, notes);
    /* A later model leaves its side's banner alone, unless it brings one. */
    own_side->banner = fighter.banner || (record > 0 && own_side->banner);

    const char *edits = "";
    for (const OdGroup *group = onto->sheet->groups; group->fields; group++)
        for (int i = 0; i < od_setup_count(onto, group); i++)
            edits = od_printf(
                arena, "%s%s", edits,
                od_record_edits(arena, group, i,
                                (const char *)&combat + group->offset + group->record_size * i));
    return edits;
}
