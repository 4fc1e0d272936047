/* Profiles in a volley. A shooter's Strength, bonus and re-roll are its bow's, so a profile, which
 * holds those for close combat, leaves them alone. */
#include "sheets/middle-earth/shoot/parts.h"

#include "frame/sheet/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/carried.h"
#include "sheets/middle-earth/profile.h"
#include "sheets/middle-earth/sides.h"

/* A model's `profile` carries all but its name. What the sheet shows counts before it. */
static const char *const carried_keys[] = {
    "fight",       "strength",     "defence", "attacks", "wounds",       "might",
    "fate",        "strike",       "elven",   "penalty", "reroll",       "banner",
    "wound_bonus", "wound_reroll", "charge",  "trapped", OD_OPTION_KEYS, NULL};

/* A model with Might is a hero, of whom there is one. */
static int count_for(const OdRosterModel *model, int count) {
    return model->fighter.model.might > 0 ? 1 : count;
}

const char *od_shoot_take_profile(OdArena *arena, const OdSetup *onto, const OdProfile *profile,
                                  int side, int record, GString *notes) {
    const OdShooting *shooting = onto->inputs;
    const OdGroup *group = od_profile_group(onto->sheet, side);
    const OdRosterModel model = od_profile_model(profile);
    const char *carried = od_carried_words_stated(arena, &model, carried_keys);

    if (side == OD_H) {
        const OdShotTarget target = {.name = od_profile_name(profile),
                                     .profile = carried,
                                     .count = count_for(&model, shooting->target.count),
                                     .defence = model.fighter.defence,
                                     .wounds = model.fighter.wounds,
                                     .fate = model.fighter.fate};
        return od_record_edits(arena, group, 0, (const char *)&target);
    }

    OdShooter shooter = shooting->shooter[record];
    shooter.name = od_profile_name(profile);
    shooter.profile = carried;
    shooter.count = count_for(&model, shooter.count);
    if (model.shoot)
        shooter.shoot = model.shoot;
    else
        od_note(notes, _("The profile has no Shoot value, so it stays at %d+"), shooter.shoot);
    return od_record_edits(arena, group, record, (const char *)&shooter);
}

OdProfile od_shoot_give_profile(OdArena *arena, const OdSetup *setup, int side, int record,
                                const OdProfile *rest, GString *notes) {
    const OdShooting *shooting = setup->inputs;
    const OdShotTarget *target = &shooting->target;
    const char *carried = side == OD_H ? target->profile : shooting->shooter[record].profile;
    OdRosterModel model = od_profile_model(rest);

    if (*carried)
        od_carried_read(arena, carried, carried_keys,
                        _(od_profile_group(setup->sheet, side)->label), &model, notes);
    if (side == OD_H) {
        model.fighter.model.name = target->name;
        model.fighter.defence = target->defence;
        model.fighter.wounds = target->wounds;
        model.fighter.fate = target->fate;
    } else {
        model.fighter.model.name = shooting->shooter[record].name;
        model.shoot = shooting->shooter[record].shoot;
    }
    return od_model_profile(arena, &model);
}
