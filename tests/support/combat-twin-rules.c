#include "combat-twin-rules.h"

TwinCombat twin_line_up(const OdCombat *combat) {
    TwinCombat twin = {.combat = combat, .goal = {.of_turn = combat->goal}};
    for (int s = 0; s < OD_SIDES; s++) {
        TwinSide *side = &twin.side[s];
        g_assert(combat->side[s].records <= TWIN_MODELS);
        for (int r = 0; r < combat->side[s].records; r++) {
            const OdModel *record = &combat->side[s].record[r];
            if (combat->side[s].shielding && record->role == OD_SUPPORTING)
                continue;
            for (int i = 0; i < record->count; i++) {
                g_assert(side->models < TWIN_MODELS);
                side->model[side->models] = record;
                side->record[side->models++] = r;
            }
        }
    }
    return twin;
}

bool twin_is_mounted(const OdModel *model) {
    return model->kind == OD_CAVALRY || model->kind == OD_MOUNTED_MONSTER;
}

static bool charges(const OdModel *model) {
    return model->charging && !model->transfixed;
}

static bool has_cavalry_charge(const TwinCombat *twin, int side, const OdModel *model) {
    for (int f = 0; f < twin->side[!side].models; f++)
        if (twin_is_mounted(twin->side[!side].model[f]))
            return false;
    return charges(model) && twin_is_mounted(model);
}

static bool has_monstrous_charge(const OdModel *model) {
    return charges(model) && model->monstrous_charge;
}

int twin_attacks(const TwinCombat *twin, int side, int model) {
    const OdModel *own = twin->side[side].model[model];
    if (own->role == OD_SUPPORTING)
        return 1;
    return own->attacks + (has_monstrous_charge(own) || has_cavalry_charge(twin, side, own) ||
                           (own->charge != OD_CHARGE_NONE && !own->transfixed));
}

int twin_duel_score(const TwinCombat *twin, int side, int model, int face) {
    const OdModel *own = twin->side[side].model[model];
    const OdCombatWeapon weapon = twin->combat->side[side].shielding ? OD_HAND_WEAPON : own->weapon;
    int score = face;

    score -= own->penalty == OD_PENALTY_ONE;
    score -= own->penalty == OD_PENALTY_TWO ? 2 : 0;
    score -= own->penalty == OD_PENALTY_KEEP_SIX && face < 6;
    score -= weapon == OD_UNARMED;
    if (weapon == OD_TWO_HANDED && !own->burly)
        score -= twin->combat->edition == OD_EDITION_2018 || face < 6;
    return MAX(score, 1);
}

TwinTerms twin_plain_terms(int strength, int defence) {
    /* By Defence less Strength, from -2 to 8. */
    static const int chart[][2] = {{3}, {4}, {4}, {5}, {5}, {6}, {6}, {6, 4}, {6, 5}, {6, 6}, {0}};
    const int *need = chart[CLAMP(defence - strength, -2, 8) + 2];
    return (TwinTerms){.need = {need[0], need[1]}, .dice_an_attack = 1};
}

/* With the D3 of a Heroic Strength in 2018. */
static int strength_of(const TwinCombat *twin, const TwinStores *stores, int side, int model) {
    return MIN(twin->side[side].model[model]->strength + stores->strength_roll[side][model], 10);
}

bool twin_bowls_over(const TwinCombat *twin, const TwinStores *stores, int winner, int foe) {
    for (int m = 0; m < twin->side[winner].models; m++)
        if (has_monstrous_charge(twin->side[winner].model[m]) &&
            strength_of(twin, stores, !winner, foe) < strength_of(twin, stores, winner, m))
            return true;
    return false;
}

static bool is_knocked_down(const TwinCombat *twin, const TwinStores *stores, int winner, int foe) {
    const bool stands_firm = twin->side[!winner].model[foe]->kind == OD_MONSTER ||
                             strength_of(twin, stores, !winner, foe) >= 6;
    for (int m = 0; m < twin->side[winner].models; m++) {
        const OdModel *own = twin->side[winner].model[m];
        if (has_cavalry_charge(twin, winner, own) && !stands_firm)
            return true;
        if (own->charge == OD_CHARGE_KNOCKDOWN && !own->transfixed)
            return true;
    }
    return twin_bowls_over(twin, stores, winner, foe);
}

TwinTerms twin_terms(const TwinCombat *twin, const TwinStores *stores, int side, int model, int foe,
                     bool at_mount) {
    const OdModel *own = twin->side[side].model[model], *target = twin->side[!side].model[foe];
    const bool is_2024 = twin->combat->edition == OD_EDITION_2024;
    const int strength = strength_of(twin, stores, side, model);
    TwinTerms terms = twin_plain_terms(strength, at_mount ? target->mount_strength
                                                          : strength_of(twin, stores, !side, foe));

    if (own->weapon != OD_REND) {
        const bool doubles = own->heroic == OD_HEROIC_STRENGTH && is_2024;
        terms = twin_plain_terms(doubles ? MIN(2 * strength, 10) : strength,
                                 at_mount ? target->mount_defence : target->defence);
        if (target->trapped || target->prone || is_knocked_down(twin, stores, side, foe))
            terms.dice_an_attack = 2;
        terms.bonus =
            own->wound_bonus + (own->weapon == OD_TWO_HANDED) - (own->weapon == OD_UNARMED);
        terms.bonus += own->weapon == OD_LANCE && twin_is_mounted(own) && charges(own);
        terms.reroll = own->wound_reroll;
        terms.damage = own->damage;
    }
    terms.might_counts = at_mount || target->heroic != OD_HEROIC_DEFENCE;
    if (!terms.might_counts) {
        terms.bonus = 0;
        if (terms.need[0])
            terms.need[0] = 6;
        if (terms.need[1] && is_2024)
            terms.need[1] = 6;
    }
    return terms;
}

double twin_loss(const OdModel *model, int wounds, int fate, int mount_wounds) {
    const double share_left = (wounds + fate / 2.0) / (model->wounds + model->fate / 2.0);
    double rider = 10 * model->wounds + 5 * model->fate;
    double mount = twin_is_mounted(model) ? 10 * model->mount_wounds : 0;

    if (model->points) {
        mount = MIN(mount, model->points / 2.0);
        rider = model->points - mount;
    }
    const double mount_left = wounds > 0 ? mount * mount_wounds / model->mount_wounds : 0;
    return rider * (1 - share_left) + mount - mount_left;
}
