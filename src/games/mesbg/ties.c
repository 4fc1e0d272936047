#include "games/mesbg/ties.h"

static long rolls_with_fight_up_to(const OdSide *side, int fight) {
    long rolls = 1;
    for (int i = 0; i < side->models; i++) {
        const OdModel *model = &side->model[i];
        const int faces = (int)model->strike;
        if (faces == 0)
            rolls *= model->fight <= fight;
        else
            rolls *= fight >= OD_MAX_FIGHT ? faces : CLAMP(fight - model->fight, 0, faces);
    }
    return rolls;
}

OdTies od_ties(const OdSide side[OD_SIDES]) {
    const int roll_off = 3 + od_side_is_elven(&side[OD_V]) - od_side_is_elven(&side[OD_H]);
    OdTies ties = {.v_faces = {[OD_V_AHEAD] = OD_FACES, [OD_LEVEL] = roll_off, [OD_H_AHEAD] = 0}};

    for (int s = 0; s < OD_SIDES; s++) {
        for (int fight = 1; fight <= OD_MAX_FIGHT; fight++) {
            ties.fight[s][fight] = rolls_with_fight_up_to(&side[s], fight) - ties.rolls[s];
            ties.rolls[s] += ties.fight[s][fight];
        }
    }
    return ties;
}

OdStanding od_standing(int v_fight, int h_fight) {
    return v_fight > h_fight ? OD_V_AHEAD : v_fight < h_fight ? OD_H_AHEAD : OD_LEVEL;
}

/* The mean of a number that is `worth[standing]` / `over` in each standing. */
static OdExact mean(OdArena *arena, const OdTies *ties, const int worth[OD_STANDINGS], long over) {
    mpz_ptr sum = od_arena_integers(arena, 3), total = &sum[1], v_rolls = &sum[2];

    for (int v = 1; v <= OD_MAX_FIGHT; v++) {
        if (ties->fight[OD_V][v] == 0)
            continue;
        long row = 0;
        for (int h = 1; h <= OD_MAX_FIGHT; h++)
            row += ties->fight[OD_H][h] * worth[od_standing(v, h)];
        mpz_set_si(v_rolls, ties->fight[OD_V][v]);
        mpz_addmul_ui(sum, v_rolls, row);
    }
    mpz_set_si(total, ties->rolls[OD_V] * over);
    mpz_mul_si(total, total, ties->rolls[OD_H]);
    return od_dice_quotient(arena, sum, total);
}

OdExact od_ties_standing_chance(OdArena *arena, const OdTies *ties, OdStanding standing) {
    int worth[OD_STANDINGS] = {0};
    worth[standing] = 1;
    return mean(arena, ties, worth, 1);
}

OdExact od_ties_v_share(OdArena *arena, const OdTies *ties) {
    return mean(arena, ties, ties->v_faces, OD_FACES);
}
