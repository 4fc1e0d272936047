/* The duels of many pairs at once. */
#include "sheets/middle-earth/duel/parts.h"

#include "games/middle-earth/fight/pairing.h"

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

bool od_duel_matchup_fits(const OdSetup *setup) {
    return true;
}

static OdFighter duelist_of(const OdSetup *setup, int side) {
    const OdDuel duel = od_combat_duel_all_in(setup->inputs);
    return (OdFighter){.model = duel.side[side].model[0], .banner = duel.side[side].banner};
}

static OdPairing pairing_of(const OdPair *pair) {
    return od_duel_pairing(&(OdFight){{duelist_of(pair->v, OD_V), duelist_of(pair->h, OD_H)}});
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
