#include "combat-twin-rules.h"

TwinCombat twin_line_up(const OdCombat *combat) {
    TwinCombat twin = {.combat = combat};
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

static bool has_cavalry_charge(const TwinCombat *twin, int side, const OdModel *model) {
    for (int f = 0; f < twin->side[!side].models; f++)
        if (twin->side[!side].model[f]->kind == OD_CAVALRY)
            return false;
    return model->charging && model->kind == OD_CAVALRY;
}

static bool has_monstrous_charge(const OdModel *model) {
    return model->charging && model->monstrous_charge;
}

int twin_attacks(const TwinCombat *twin, int side, int model) {
    const OdModel *own = twin->side[side].model[model];
    if (own->role == OD_SUPPORTING)
        return 1;
    return own->attacks + (has_monstrous_charge(own) || has_cavalry_charge(twin, side, own));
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

static bool is_knocked_down(const TwinCombat *twin, int winner, const OdModel *foe) {
    for (int m = 0; m < twin->side[winner].models; m++) {
        const OdModel *own = twin->side[winner].model[m];
        if (has_cavalry_charge(twin, winner, own) && foe->kind != OD_MONSTER && foe->strength < 6)
            return true;
        if (has_monstrous_charge(own) && foe->strength < own->strength)
            return true;
    }
    return false;
}

TwinTerms twin_terms(const TwinCombat *twin, int side, int model, int d3, int foe, bool at_mount) {
    const OdModel *own = twin->side[side].model[model], *target = twin->side[!side].model[foe];
    const bool is_2024 = twin->combat->edition == OD_EDITION_2024;
    TwinTerms terms = twin_plain_terms(own->strength, target->strength);

    if (own->weapon != OD_REND) {
        const bool doubles = own->heroic == OD_HEROIC_STRENGTH && is_2024;
        const int strength = own->strength + (doubles ? own->strength : d3);
        terms =
            twin_plain_terms(MIN(strength, 10), at_mount ? target->mount_defence : target->defence);
        if (target->trapped || target->prone || is_knocked_down(twin, side, target))
            terms.dice_an_attack = 2;
        terms.bonus =
            own->wound_bonus + (own->weapon == OD_TWO_HANDED) - (own->weapon == OD_UNARMED);
        terms.bonus += own->weapon == OD_LANCE && own->kind == OD_CAVALRY && own->charging;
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
    const int points = model->points ? model->points : 10 * model->wounds + 5 * model->fate;
    const double share_left = (wounds + fate / 2.0) / (model->wounds + model->fate / 2.0);
    const int mount_lost = model->mount_wounds - (wounds > 0 ? mount_wounds : 0);
    return points * (1 - share_left) + (model->kind == OD_CAVALRY ? 10 * mount_lost : 0);
}
