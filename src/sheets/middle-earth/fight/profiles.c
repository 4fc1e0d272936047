/* Profiles in a fight, where a weapon is a penalty and a wound bonus. */
#include "sheets/middle-earth/fight/parts.h"

#include "frame/sheet/phrases.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/carried.h"
#include "sheets/middle-earth/profile.h"

/* What a profile holds and a fight does not show. A model's `profile` carries it along. */
static const char *const carried_keys[] = {"penalty", "wound_bonus", OD_OPTION_KEYS, NULL};

/* The model's own penalty and wound bonus are carried only if a weapon hides them. */
static const char *carried_words(OdArena *arena, const OdProfile *profile) {
    OdRosterModel model = od_profile_model(profile);

    model.may &= ~OD_MAY_STRIKE;
    if (od_weapon_wound_bonus(model.weapon) == 0) {
        model.fighter.model.penalty = OD_PENALTY_NONE;
        model.fighter.wound_bonus = 0;
    }
    return od_carried_words(arena, &model, carried_keys);
}

static const char *take(OdArena *arena, const OdProfile *profile, int side, bool whole) {
    OdFighter fighter = od_profile_fighter(profile);
    fighter.model.profile = whole ? carried_words(arena, profile) : "";
    return od_record_edits(arena, &od_fight_groups[side], 0, (const char *)&fighter);
}

const char *od_fight_take_profile(OdArena *arena, const OdProfile *profile, int side, int record) {
    /* Matchups take profiles without their names, to find those that fight alike. */
    return take(arena, profile, side, *od_profile_name(profile) != '\0');
}

/* What would change the strikes in a combat and does not in a fight, in words. It may be empty. */
static const char *uncounted(OdArena *arena, const OdProfile *profile) {
    const OdRosterModel model = od_profile_model(profile);
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields);
    OdRosterModel idle = od_profile_model(&defaults);

    idle.damage = model.damage;
    if (od_weapon_wound_bonus(model.weapon) == 0 || !od_profile_weapon_fits(profile))
        idle.weapon = model.weapon;
    return od_phrases_join(
        arena, od_record_phrases(arena, od_roster_fields, (const char *)&idle, (OdPhrasing){0}),
        "");
}

const char *od_fight_take_whole_profile(OdArena *arena, const OdSetup *onto,
                                        const OdProfile *profile, int side, int record,
                                        GString *notes) {
    const char *idle = uncounted(arena, profile);
    if (*idle)
        od_note(notes, _("Kept for %s, but not counted here: %s"), od_side_letter[side], idle);
    return take(arena, profile, side, true);
}

OdProfile od_fight_give_profile(OdArena *arena, const OdSetup *setup, int side, int record,
                                const OdProfile *rest, GString *notes) {
    const OdFight *fight = setup->inputs;
    const OdFighter *fighter = &fight->fighter[side];
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields);
    const bool same_model = g_str_equal(od_profile_name(rest), fighter->model.name);
    OdRosterModel picked = od_profile_model(same_model ? rest : &defaults);

    if (*fighter->model.profile)
        od_carried_read(arena, fighter->model.profile, carried_keys, od_side_letter[side], &picked,
                        notes);
    return od_picked_fighter_profile(arena, fighter, &picked);
}
