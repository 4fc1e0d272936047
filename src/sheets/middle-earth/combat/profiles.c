/* Profiles in a combat, where a weapon and a charge go by their names in the game. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/phrases.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/carried.h"
#include "sheets/middle-earth/profile.h"

/* A combat has no input for a Shoot value, nor for a charge that only adds an Attack. That Attack
 * is added to the model's own, and its `profile` says so. */
static const char *const carried_keys[] = {"charge", "shoot", NULL};

static OdCharge charge_of(const OdCombat *combat, int side, int record) {
    if (od_combat_attacks(combat, side, record) <= combat->side[side].record[record].model.dice)
        return OD_CHARGE_NONE;
    return od_combat_knocks_down(combat, side, 0) ? OD_CHARGE_KNOCKDOWN : OD_CHARGE_BONUS;
}

static OdRosterModel model_of(OdArena *arena, const OdCombat *combat, int side, int record,
                              GString *notes) {
    const OdCombatant *own = &combat->side[side].record[record];
    OdRosterModel model = {.fighter = {.model = own->model,
                                       .strength = own->strength,
                                       .defence = own->defence,
                                       .wounds = own->wounds,
                                       .fate = own->fate,
                                       .wound_bonus = own->wound_bonus,
                                       .wound_reroll = own->wound_reroll,
                                       .trapped = own->trapped,
                                       .banner = combat->side[side].banner},
                           .points = own->points,
                           .kind = own->kind,
                           .weapon = own->weapon,
                           .damage = own->damage,
                           .mount_defence = own->mount_defence,
                           .mount_wounds = own->mount_wounds,
                           .may = own->may & ~OD_MAY_STRIKE,
                           .burly = own->burly,
                           .monstrous_charge = own->monstrous_charge};
    OdFighter *fighter = &model.fighter;

    od_carried_read(arena, own->model.profile, carried_keys, od_side_letter[side], &model, notes);
    if (own->heroic == OD_HEROIC_STRIKE || (own->may & OD_MAY_STRIKE))
        fighter->model.strike = od_edition_strike(combat->edition);
    if (own->heroic == OD_HEROIC_STRIKE)
        fighter->model.might = MIN(own->model.might + 1, OD_MAX_MIGHT);
    if (fighter->charge == OD_CHARGE_BONUS && !own->charging && own->model.dice > 1)
        fighter->model.dice--;
    else
        fighter->charge = charge_of(combat, side, record);
    return model;
}

/* Another model takes the record's place in the line, and nothing else of it. */
static void clear_record(OdArena *arena, const OdField *fields, OdCombatant *own) {
    const OdCombatant before = *own;
    const OdProfile defaults = od_profile_initial(arena, fields);
    od_profile_store(&defaults, (char *)own);
    own->count = before.count;
    own->role = before.role;
}

/* What of the record has no place in its profile, in words. It may be empty. */
static const char *left_behind(OdArena *arena, const OdSetup *setup, int side, int record) {
    const OdCombat *combat = setup->inputs;
    const OdField *fields = od_profile_group(setup->sheet, side)->fields;
    const OdCombatant *own = &combat->side[side].record[record];
    OdCombatant lost = *own;

    clear_record(arena, fields, &lost);
    lost.prone = own->prone;
    if (own->heroic != OD_HEROIC_STRIKE || own->model.might == OD_MAX_MIGHT)
        lost.heroic = own->heroic;
    return od_phrases_join(arena,
                           od_record_phrases(arena, fields, (const char *)&lost, (OdPhrasing){0}),
                           combat->side[side].shielding ? _("Shielding") : "");
}

OdProfile od_combat_give_profile(OdArena *arena, const OdSetup *setup, int side, int record,
                                 const OdProfile *rest, GString *notes) {
    const OdCombat *combat = setup->inputs;
    const OdRosterModel model = model_of(arena, combat, side, record, notes);
    OdProfile profile = od_model_profile(arena, &model);

    const char *lost = left_behind(arena, setup, side, record);
    if (*lost)
        od_note(notes, _("Left behind for %s: %s"),
                od_combat_record_words(arena, combat, side, record), lost);
    profile.decision =
        combat->side[side].record[record].heroic == OD_HEROIC_STRIKE ? OD_DECLARED : OD_DECLINED;
    profile.edition = (int)combat->edition;
    return profile;
}

static void take_model(OdCombatant *own, const OdRosterModel *model) {
    const OdFighter *fighter = &model->fighter;

    own->model = fighter->model;
    own->strength = fighter->strength;
    own->defence = fighter->defence;
    own->wounds = fighter->wounds;
    own->fate = fighter->fate;
    own->wound_bonus = fighter->wound_bonus;
    own->wound_reroll = fighter->wound_reroll;
    own->trapped = fighter->trapped;
    own->points = model->points;
    own->kind = model->kind;
    own->weapon = model->weapon;
    own->damage = model->damage;
    own->mount_defence = model->mount_defence;
    own->mount_wounds = model->mount_wounds;
    own->may = model->may;
    own->burly = model->burly;
    own->monstrous_charge = model->monstrous_charge;
}

/* Returns the charge that has to be carried, since the record cannot make it by the rules. */
static OdCharge take_charge(OdCombatant *own, OdCharge charge) {
    const bool has_own_charge = own->kind == OD_CAVALRY || own->monstrous_charge;

    own->charging = charge == OD_CHARGE_KNOCKDOWN || (charge == OD_CHARGE_BONUS && has_own_charge);
    if (has_own_charge || charge == OD_CHARGE_NONE)
        return OD_CHARGE_NONE;
    if (charge == OD_CHARGE_BONUS) {
        own->model.dice = MIN(own->model.dice + 1, OD_MAX_COMBAT_ATTACKS);
        return OD_CHARGE_BONUS;
    }
    if (own->kind == OD_MONSTER)
        own->monstrous_charge = true;
    else
        own->kind = OD_CAVALRY;
    return OD_CHARGE_NONE;
}

/* A Strike that was not declared is left for "What should I do?" to offer. */
static void take_strike(OdCombatant *own, OdDecision decision) {
    const bool can = own->model.strike != OD_STRIKE_NONE || (own->may & OD_MAY_STRIKE);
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
}

/* The model that was taken has its way, and the rest of its side gives way. */
static void make_room(OdCombatSide *side, int record, GString *notes) {
    OdCombatant *own = &side->record[record];

    if (own->role == OD_SUPPORTING) {
        own->kind = OD_INFANTRY;
        own->charging = false;
        if (own->weapon != OD_HAND_WEAPON)
            od_note(notes, _("A supporter fights with a hand weapon, so it was given one"));
        own->weapon = OD_HAND_WEAPON;
    }
    if (own->weapon == OD_REND && own->kind != OD_MONSTER) {
        od_note(notes, _("Only a monster may Rend, so the model was given a hand weapon"));
        own->weapon = OD_HAND_WEAPON;
    }
    if (own->model.might > 0 || own->model.reroll || own->heroic != OD_HEROIC_NONE)
        own->count = 1;
    own->prone = own->prone && !own->charging && own->kind != OD_CAVALRY;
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
    OdRosterModel model = od_profile_model(profile);
    const OdFighter fighter = model.fighter;
    OdCombatSide *own_side = &combat.side[side];
    OdCombatant *own = &own_side->record[record];

    if (!g_str_equal(own->model.name, fighter.model.name))
        clear_record(arena, models->fields, own);
    if (fighter.model.strike != OD_STRIKE_NONE || profile->edition != OD_EDITION_2024)
        combat.edition = od_profile_edition(profile);

    /* A profile cannot tell of a charge that gains nothing, such as cavalry's against cavalry. */
    const bool charges_in_vain =
        own->charging && charge_of(&combat, side, record) == OD_CHARGE_NONE;
    take_model(own, &model);
    model.fighter.charge = take_charge(own, fighter.charge);
    own->charging = own->charging || charges_in_vain;
    own->model.profile = od_carried_words(arena, &model, carried_keys);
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
