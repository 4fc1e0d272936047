#include "games/middle-earth/duel/side.h"

static int penalty_on(OdPenalty penalty, int face) {
    static const int pips[] = {[OD_PENALTY_NONE] = 0,
                               [OD_PENALTY_ONE] = 1,
                               [OD_PENALTY_TWO] = 2,
                               [OD_PENALTY_KEEP_SIX] = 1};
    _Static_assert(G_N_ELEMENTS(pips) == OD_PENALTIES, "every penalty needs its pips");
    if (penalty == OD_PENALTY_KEEP_SIX && face == OD_FACES)
        return 0;
    return pips[penalty];
}

int od_duelist_score(const OdDuelist *model, int face) {
    const int reduced =
        MAX(1, face - penalty_on(model->penalty, face) - penalty_on(model->weapon_penalty, face));
    return MIN(OD_FACES, reduced + model->might);
}

int od_duelist_faces_up_to(const OdDuelist *model, int score) {
    /* Usually each face scores itself, so the count starts there. */
    int faces = CLAMP(score, 0, OD_FACES);
    while (faces > 0 && od_duelist_score(model, faces) > score)
        faces--;
    while (faces < OD_FACES && od_duelist_score(model, faces + 1) <= score)
        faces++;
    return faces;
}

OdDistribution od_best_score(OdArena *arena, const OdDuelist *models, int count) {
    const OdDistribution best = od_distribution_new(arena, OD_FACES + 1);
    mpz_ptr rolls = od_arena_integer(arena);

    /* Count the rolls in which no die beats each score, then take differences. */
    for (int score = 1; score <= OD_FACES; score++) {
        mpz_ui_pow_ui(&best.weight[score], od_duelist_faces_up_to(&models[0], score),
                      models[0].dice);
        for (int i = 1; i < count; i++) {
            mpz_ui_pow_ui(rolls, od_duelist_faces_up_to(&models[i], score), models[i].dice);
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
    for (int i = 0; i < side->models; i++)
        if (side->model[i].elven)
            return true;
    return false;
}

bool od_side_strikes(const OdSide *side) {
    for (int i = 0; i < side->models; i++)
        if (side->model[i].strike != OD_STRIKE_NONE)
            return true;
    return false;
}

int od_side_reroller(const OdSide *side) {
    for (int i = 0; i < side->models; i++)
        if (side->model[i].reroll)
            return i;
    return -1;
}

int od_side_rerolls(const OdSide *side) {
    int rerolls = 0;
    if (side->banner)
        rerolls++;
    if (od_side_reroller(side) >= 0)
        rerolls++;
    return rerolls;
}
