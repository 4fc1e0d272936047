#include "games/middle-earth/duel/ties.h"

/* A side rolls a Strike die for each typed model at most, and mean() weighs each roll by up to 6.
 */
_Static_assert(OD_STRIKE_D6 == 6 && OD_FACES == 6 && OD_MAX_MODELS + 1 <= 11,
               "a long may have only 32 bits, which hold 6 to the 11th");

/* Of the rolls of a model's Strike die, those that leave its Fight at most `fight`. A model that
 * does not Strike has one roll. */
static int model_rolls_up_to(const OdDuelist *model, int fight) {
    const int faces = (int)model->strike;
    if (model->strike == OD_STRIKE_NONE)
        return model->fight <= fight ? 1 : 0;
    if (fight >= OD_MAX_FIGHT)
        return faces;
    return CLAMP(fight - model->fight, 0, faces);
}

static long rolls_with_fight_up_to(const OdSide *side, int fight) {
    long rolls = 1;
    for (int i = 0; i < side->models; i++)
        rolls *= model_rolls_up_to(&side->model[i], fight);
    return rolls;
}

/* Each side has half of the faces, and an Elven-made weapon takes one from the foe. */
static int v_faces_in_roll_off(const OdSide side[OD_SIDES]) {
    int faces = OD_FACES / 2;
    if (od_side_is_elven(&side[OD_V]))
        faces++;
    if (od_side_is_elven(&side[OD_H]))
        faces--;
    return faces;
}

OdTies od_ties(const OdSide side[OD_SIDES]) {
    const int roll_off = v_faces_in_roll_off(side);
    OdTies ties = {.v_faces = {[OD_V_AHEAD] = OD_FACES, [OD_LEVEL] = roll_off, [OD_H_AHEAD] = 0}};

    for (int s = 0; s < OD_SIDES; s++) {
        long below = 0;
        for (int fight = 1; fight <= OD_MAX_FIGHT; fight++) {
            const long up_to = rolls_with_fight_up_to(&side[s], fight);
            ties.fight[s][fight] = up_to - below;
            below = up_to;
        }
        ties.rolls[s] = below;
    }
    return ties;
}

OdStanding od_standing(int v_fight, int h_fight) {
    if (v_fight == h_fight)
        return OD_LEVEL;
    return v_fight > h_fight ? OD_V_AHEAD : OD_H_AHEAD;
}

/* The mean of a number that is `worth[standing]` / `over` in each standing. */
static OdExact mean(OdArena *arena, const OdTies *ties, const int worth[OD_STANDINGS], long over) {
    mpz_ptr sum = od_arena_integer(arena);
    mpz_ptr total = od_arena_integer(arena);
    mpz_ptr v_rolls = od_arena_integer(arena);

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

void od_ties_standing_chances(const OdTies *ties, double chance[OD_STANDINGS]) {
    g_autoptr(OdArena) scratch = od_arena_new();
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        chance[standing] = od_nearest_double(od_ties_standing_chance(scratch, ties, standing));
}

OdExact od_ties_v_share(OdArena *arena, const OdTies *ties) {
    return mean(arena, ties, ties->v_faces, OD_FACES);
}
