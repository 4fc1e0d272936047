/* Profiles in a volley. A shooter's Strength, bonus and re-roll are its bow's, so a profile, which
 * holds those for close combat, leaves them alone. */
#include "sheets/middle-earth/shoot/parts.h"

#include "report/error.h"
#include "sheets/middle-earth/model-fields.h"

/* A model with Might is a hero, of whom there is one. */
static int count_for(const OdModel *model, int count) {
    return model->might > 0 ? 1 : count;
}

void od_shoot_take_profile(OdSetup *setup, const OdProfile *profile, int side, int record,
                           GString *notes) {
    OdShooting *shooting = setup->inputs;
    const OdModel model = od_profile_model(profile);
    const char *name = od_printf(setup->arena, "%s", model.name);

    if (*model.uncounted)
        od_note(notes, _("Not counted for %s: %s"), name, model.uncounted);
    if (side == OD_H) {
        shooting->target = (OdShotTarget){.name = name,
                                          .count = count_for(&model, shooting->target.count),
                                          .defence = model.defence,
                                          .wounds = model.wounds,
                                          .fate = model.fate};
        return;
    }

    OdShooter *shooter = &shooting->shooter[record];
    shooter->name = name;
    shooter->count = count_for(&model, shooter->count);
    if (model.shoot)
        shooter->shoot = model.shoot;
    else
        od_note(notes, _("The profile has no Shoot value, so it stays at %d+"), shooter->shoot);
}
