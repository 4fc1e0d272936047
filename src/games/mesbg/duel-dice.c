#include "games/mesbg/duel-dice.h"

#include "games/mesbg/reroll-game.h"

struct OdDuelRoller {
    OdArena *arena;
    OdDuel duel;
    OdTies ties;
    OdRerollGame *game[OD_STANDINGS]; /* solved when first needed */
};

OdDuelRoller *od_duel_roller_new(OdArena *arena, const OdDuel *duel) {
    OdDuelRoller *roller = od_arena_array(arena, OdDuelRoller, 1);
    *roller = (OdDuelRoller){arena, *duel, od_ties(duel->side)};
    return roller;
}

/* Rolls the Strikes and the duel dice, and notes each model's best score. */
static void roll_side(const OdSide *side, int s, GRand *dice, OdDuelRoll *roll,
                      int best[OD_MAX_MODELS]) {
    roll->dice[s] = roll->fight[s] = 0;
    for (int m = 0; m < side->models; m++) {
        const OdModel *model = &side->model[m];
        const int fight =
            model->fight + (model->strike ? od_roll_die(dice, (int)model->strike) : 0);
        roll->fight[s] = MAX(roll->fight[s], MIN(fight, OD_MAX_FIGHT));
        for (int i = 0; i < model->dice; i++) {
            const int face = od_roll_die(dice, OD_FACES), score = od_model_score(model, face);
            roll->die[s][roll->dice[s]++] = (OdDie){m, face, 0, score};
            best[m] = MAX(best[m], score);
        }
    }
}

static OdDie *lowest_fresh_die(OdDuelRoll *roll, int side, int model) {
    OdDie *lowest = NULL;
    for (OdDie *die = roll->die[side]; die < &roll->die[side][roll->dice[side]]; die++)
        if (die->model == model && !die->new_face && (!lowest || die->face < lowest->face))
            lowest = die;
    g_assert(lowest);
    return lowest;
}

static void take_rerolls(OdDuelRoller *roller, GRand *dice, OdDuelRoll *roll,
                         int best[OD_SIDES][OD_MAX_MODELS]) {
    const OdStanding standing = od_standing(roll->fight[OD_V], roll->fight[OD_H]);
    if (!roller->game[standing]) {
        roller->game[standing] = od_reroll_game_new(roller->arena, roller->duel.side);
        od_reroll_game_solve_duel(roller->game[standing], roller->ties.v_faces[standing]);
    }

    const OdRerollGame *game = roller->game[standing];
    int hand[OD_SIDES] = {od_hands_find(game->hands[OD_V], best[OD_V]),
                          od_hands_find(game->hands[OD_H], best[OD_H])};
    int side;
    for (const OdReroll *reroll; (reroll = od_reroll_game_move(game, hand, &side));) {
        OdDie *die = lowest_fresh_die(roll, side, reroll->model);
        die->new_face = od_roll_die(dice, OD_FACES);
        die->score = od_model_score(&roller->duel.side[side].model[die->model], die->new_face);
        hand[side] = reroll->next[die->new_face - 1];
    }
}

void od_roll_duel(OdDuelRoller *roller, GRand *dice, OdDuelRoll *roll) {
    int best[OD_SIDES][OD_MAX_MODELS] = {0};
    for (int s = 0; s < OD_SIDES; s++)
        roll_side(&roller->duel.side[s], s, dice, roll, best[s]);
    if (od_duel_has_rerolls(&roller->duel))
        take_rerolls(roller, dice, roll, best);

    for (int s = 0; s < OD_SIDES; s++) {
        roll->score[s] = 0;
        for (int i = 0; i < roll->dice[s]; i++)
            roll->score[s] = MAX(roll->score[s], roll->die[s][i].score);
    }
    const int lead = roll->score[OD_V] != roll->score[OD_H] ? roll->score[OD_V] - roll->score[OD_H]
                                                            : roll->fight[OD_V] - roll->fight[OD_H];
    roll->roll_off = lead ? 0 : od_roll_die(dice, OD_FACES);
    roll->winner = (lead ? lead > 0 : roll->roll_off > OD_FACES - roller->ties.v_faces[OD_LEVEL])
                       ? OD_V
                       : OD_H;
}
