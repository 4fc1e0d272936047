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
    *roller = (OdDuelRoller){.arena = arena, .duel = *duel, .ties = od_ties(duel->side)};
    return roller;
}

/* Rolls the Strikes and the duel dice, and notes each model's best score. */
static void roll_side(const OdSide *side, int s, GRand *dice, OdDuelRoll *roll,
                      int best[OD_MAX_MODELS]) {
    roll->dice[s] = roll->fight[s] = 0;
    for (int m = 0; m < side->models; m++) {
        const OdModel *model = &side->model[m];
        int fight = model->fight;
        if (model->strike != OD_STRIKE_NONE)
            fight += od_roll_die(dice, (int)model->strike);
        roll->fight[s] = MAX(roll->fight[s], MIN(fight, OD_MAX_FIGHT));
        for (int i = 0; i < model->dice; i++) {
            const int face = od_roll_die(dice, OD_FACES);
            const int score = od_model_score(model, face);
            g_assert(roll->dice[s] < OD_MAX_DICE);
            roll->die[s][roll->dice[s]] = (OdDie){.model = m, .face = face, .score = score};
            roll->dice[s]++;
            best[m] = MAX(best[m], score);
        }
    }
}

static OdDie *lowest_fresh_die(OdDuelRoll *roll, int side, int model) {
    OdDie *lowest = NULL;
    for (int i = 0; i < roll->dice[side]; i++) {
        OdDie *die = &roll->die[side][i];
        if (die->model != model || die->new_face != 0)
            continue;
        if (!lowest || die->face < lowest->face)
            lowest = die;
    }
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
    int hand[OD_SIDES] = {[OD_V] = od_hands_find(game->hands[OD_V], best[OD_V]),
                          [OD_H] = od_hands_find(game->hands[OD_H], best[OD_H])};
    int side;
    const OdReroll *reroll = od_reroll_game_move(game, hand, &side);
    while (reroll) {
        OdDie *die = lowest_fresh_die(roll, side, reroll->model);
        die->new_face = od_roll_die(dice, OD_FACES);
        die->score = od_model_score(&roller->duel.side[side].model[die->model], die->new_face);
        hand[side] = reroll->next[die->new_face - 1];
        reroll = od_reroll_game_move(game, hand, &side);
    }
}

/* By the scores, then by Fight, and then by a roll-off, in which V has the high faces. */
static void find_winner(const OdTies *ties, GRand *dice, OdDuelRoll *roll) {
    bool v_wins;
    roll->roll_off = 0;
    if (roll->score[OD_V] != roll->score[OD_H]) {
        v_wins = roll->score[OD_V] > roll->score[OD_H];
    } else if (roll->fight[OD_V] != roll->fight[OD_H]) {
        v_wins = roll->fight[OD_V] > roll->fight[OD_H];
    } else {
        roll->roll_off = od_roll_die(dice, OD_FACES);
        v_wins = roll->roll_off > OD_FACES - ties->v_faces[OD_LEVEL];
    }
    roll->winner = v_wins ? OD_V : OD_H;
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
    find_winner(&roller->ties, dice, roll);
}
