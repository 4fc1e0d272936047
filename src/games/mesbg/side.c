#include "games/mesbg/side.h"

int od_model_score(const OdModel *model, int face) {
    int penalty = model->penalty == OD_PENALTY_NONE ? 0 : model->penalty == OD_PENALTY_TWO ? 2 : 1;
    if (model->penalty == OD_PENALTY_KEEP_SIX && face == OD_FACES)
        penalty = 0;
    const int reduced = MAX(1, face - penalty);
    return MIN(OD_FACES, reduced + model->might);
}

int od_model_faces_up_to(const OdModel *model, int score) {
    int faces = 0;
    for (int face = 1; face <= OD_FACES; face++)
        faces += od_model_score(model, face) <= score;
    return faces;
}

OdDistribution od_best_score(OdArena *arena, const OdModel *models, int count) {
    const OdDistribution best = od_distribution_new(arena, OD_FACES + 1);
    mpz_ptr rolls = od_arena_integers(arena, 1);

    /* Count the rolls in which no die beats each score, then take differences. */
    for (int score = 1; score <= OD_FACES; score++) {
        mpz_ui_pow_ui(&best.weight[score], od_model_faces_up_to(models, score), models->dice);
        for (int i = 1; i < count; i++) {
            mpz_ui_pow_ui(rolls, od_model_faces_up_to(&models[i], score), models[i].dice);
            mpz_mul(&best.weight[score], &best.weight[score], rolls);
        }
    }
    mpz_set(best.total, &best.weight[OD_FACES]);
    for (int score = OD_FACES; score > 1; score--)
        mpz_sub(&best.weight[score], &best.weight[score], &best.weight[score - 1]);
    return best;
}

int od_side_dice(const OdSide *side) {
    int dice = 0;
    for (int i = 0; i < side->models; i++)
        dice += side->model[i].dice;
    return dice;
}

bool od_side_is_elven(const OdSide *side) {
    bool elven = false;
    for (int i = 0; i < side->models; i++)
        elven |= side->model[i].elven;
    return elven;
}

bool od_side_strikes(const OdSide *side) {
    bool strikes = false;
    for (int i = 0; i < side->models; i++)
        strikes |= side->model[i].strike != OD_STRIKE_NONE;
    return strikes;
}

int od_side_reroller(const OdSide *side) {
    for (int i = 0; i < side->models; i++)
        if (side->model[i].reroll)
            return i;
    return -1;
}

int od_side_rerolls(const OdSide *side) {
    return side->banner + (od_side_reroller(side) >= 0);
}
