/* How a roster's model goes into a duel of matchups. */
#include "sheets/middle-earth/duel/parts.h"

/* The model goes all in: it Strikes if it can pay, and boosts with the rest. */
void od_duel_matchup_take(OdSetup *setup, const OdProfile *profile, int side) {
    OdModel *model = od_take_for_matchup(setup, profile, side);

    od_arm_by_own_edition(model);
    model->charge = OD_CHARGE_NONE;
    if ((model->may & OD_MAY_STRIKE) && model->might > 0) {
        model->heroic = OD_HEROIC_STRIKE;
        model->might--;
    }
}

void od_duel_matchup_strip(OdSetup *setup, int side) {
    OdCombat *combat = setup->inputs;
    OdModel *model = &combat->side[side].record[0];
    OdModel plain = combat->side[!side].record[0];

    plain.attacks = model->attacks;
    plain.fight = model->fight;
    plain.might = model->might;
    plain.heroic = model->heroic;
    plain.strike_die = model->strike_die;
    plain.penalty = model->penalty;
    plain.elven = model->elven;
    plain.reroll = model->reroll;
    plain.banner = model->banner;
    if (od_weapon_penalty(model->weapon, model->burly, combat->edition) != OD_PENALTY_NONE)
        plain.weapon = model->weapon;
    *model = plain;
}
