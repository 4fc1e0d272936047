/* Profiles in a duel, where a Strike is paid for and the rest of the Might is spent on the dice. */
#include "sheets/middle-earth/duel/parts.h"

#include "frame/sheet/setup.h"
#include "games/middle-earth/fight/pairing.h"
#include "report/error.h"
#include "sheets/middle-earth/carried.h"
#include "sheets/middle-earth/profile.h"

/* What a profile holds and a duel does not show. A model's `profile` carries it along. */
static const char *const carried_keys[] = {"strength",    "defence",      "wounds",       "fate",
                                           "wound_bonus", "wound_reroll", "charge",       "trapped",
                                           "strike",      "penalty",      OD_OPTION_KEYS, NULL};

/* A Strike is carried only if `shown` does not make it, and a penalty only if a weapon hides it. */
static const char *carried_words(OdArena *arena, const OdProfile *profile, const OdModel *shown) {
    OdRosterModel model = od_profile_model(profile);

    model.may &= ~OD_MAY_STRIKE;
    model.fighter.model.strike =
        shown->strike == OD_STRIKE_NONE ? od_profile_fighter(profile).model.strike : OD_STRIKE_NONE;
    if (od_weapon_wound_bonus(model.weapon) == 0)
        model.fighter.model.penalty = OD_PENALTY_NONE;
    return od_carried_words_stated(arena, &model, carried_keys);
}

/* The model going all in: it Strikes if it can pay and has not declined to, and boosts with the
 * rest. */
static OdSide all_in(const OdProfile *profile) {
    const OdFighter fighter = od_profile_fighter(profile);
    OdModel model = fighter.model;
    if (model.might == 0 || profile->decision == OD_DECLINED)
        model.strike = OD_STRIKE_NONE;
    if (model.strike != OD_STRIKE_NONE)
        model.might--;
    return (OdSide){.model = {model}, .models = 1, .banner = fighter.banner};
}

static const char *take(OdArena *arena, const OdProfile *profile, int side, int record,
                        bool whole) {
    OdSide taken = all_in(profile);
    const char *model = "", *banner = "";

    taken.model[0].profile = whole ? carried_words(arena, profile, taken.model) : "";
    for (const OdGroup *group = od_duel_groups; group->fields; group++) {
        if (!g_str_equal(group->prefix, od_side_key[side]))
            continue;
        if (group->record_size)
            model = od_record_edits(arena, group, record, (const char *)taken.model);
        /* A later model leaves its side's banner alone, unless it brings one. */
        else if (record == 0 || taken.banner)
            banner = od_record_edits(arena, group, 0, (const char *)&taken);
    }
    return od_printf(arena, "%s%s", model, banner);
}

const char *od_duel_take_profile(OdArena *arena, const OdProfile *profile, int side, int record) {
    /* A roster's profiles all have names. Matchups take them without, to find those that duel
     * alike, and the rest would keep such profiles apart. */
    return take(arena, profile, side, record, *od_profile_name(profile) != '\0');
}

const char *od_duel_take_whole_profile(OdArena *arena, const OdSetup *onto,
                                       const OdProfile *profile, int side, int record,
                                       GString *notes) {
    if (!od_profile_weapon_fits(profile))
        od_note(notes, _("Only a part of the weapon of %s counts here"), od_side_letter[side]);
    return take(arena, profile, side, record, true);
}

OdProfile od_duel_give_profile(OdArena *arena, const OdSetup *setup, int side, int record,
                               const OdProfile *rest, GString *notes) {
    const OdDuel *duel = setup->inputs;
    OdRosterModel picked = od_profile_model(rest);
    OdModel model = duel->side[side].model[record];

    if (model.strike != OD_STRIKE_NONE)
        model.might++;
    if (model.dice > OD_MAX_ATTACKS || model.might > OD_MAX_MIGHT)
        od_note(notes,
                _("A profile holds at most %d Attacks and %d Might, so the rest was left behind"),
                OD_MAX_ATTACKS, OD_MAX_MIGHT);
    model.dice = MIN(model.dice, OD_MAX_ATTACKS);
    model.might = MIN(model.might, OD_MAX_MIGHT);
    picked.fighter.model.strike = OD_STRIKE_NONE;
    if (*model.profile)
        od_carried_read(arena, model.profile, carried_keys, od_side_letter[side], &picked, notes);

    const OdProfile as_picked = od_model_profile(arena, &picked);
    OdFighter fighter = od_profile_fighter(&as_picked);
    fighter.model = model;
    fighter.banner = duel->side[side].banner;
    if (model.strike == OD_STRIKE_NONE)
        fighter.model.strike = picked.fighter.model.strike;

    OdProfile profile = od_picked_fighter_profile(arena, &fighter, &picked);
    profile.decision = model.strike == OD_STRIKE_NONE ? OD_DECLINED : OD_DECLARED;
    return profile;
}

static OdPairing pairing_of(const OdPair *pair) {
    const OdSide v = all_in(pair->v), h = all_in(pair->h);
    return od_duel_pairing(&(OdFight){
        {{.model = v.model[0], .banner = v.banner}, {.model = h.model[0], .banner = h.banner}}});
}

guint od_duel_matchup_family(const OdPair *pair) {
    const OdPairing pairing = pairing_of(pair);
    const OdFighter *fighter = pairing.fight.fighter;
    /* Duels with other Might have nothing to share. */
    const int mights = fighter[OD_V].model.might * (OD_MAX_MIGHT + 1) + fighter[OD_H].model.might;
    return od_fight_family_hash(&pairing.fight) * (OD_MAX_MIGHT + 1) * (OD_MAX_MIGHT + 1) + mights;
}

static OdExact chance_of(OdArena *arena, const OdFight *pair) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdDuel duel = {0};
    for (int s = 0; s < OD_SIDES; s++)
        duel.side[s] = (OdSide){
            .model = {pair->fighter[s].model}, .models = 1, .banner = pair->fighter[s].banner};
    return od_copy(arena, od_duel_chance(scratch, &duel));
}

void od_duel_matchup_chances(OdArena *arena, OdPair *pairs, int count, OdJob *job) {
    OdFight solved = {0};
    OdNumber wins[OD_SIDES] = {0};

    for (int i = 0; i < count; i++) {
        const OdPairing pairing = pairing_of(&pairs[i]);
        if (i == 0 || od_fight_compare(&pairing.fight, &solved) != 0) {
            solved = pairing.fight;
            wins[OD_V] = od_exactly(chance_of(arena, &solved));
            wins[OD_H] = od_exactly(od_complement(arena, wins[OD_V].exact));
        }
        pairs[i].chance = wins[pairing.swapped ? OD_H : OD_V];
    }
}
