#include "games/middle-earth/duel/duel-dice.h"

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

static void roll_side(const OdSide *side, int s, GRand *dice, OdDuelRoll *roll) {
    roll->dice[s] = roll->fight[s] = 0;
    for (int m = 0; m < side->models; m++) {
        const OdDuelist *model = &side->model[m];
        int fight = model->fight;
        if (model->strike != OD_STRIKE_NONE)
            fight += od_roll_die(dice, (int)model->strike);
        roll->fight[s] = MAX(roll->fight[s], MIN(fight, OD_MAX_FIGHT));
        for (int i = 0; i < model->dice; i++) {
            const int face = od_roll_die(dice, OD_FACES);
            const int score = od_duelist_score(model, face);
            g_assert(roll->dice[s] < OD_MAX_ROLLED_DICE);
            roll->die[s][roll->dice[s]] = (OdDie){.model = m, .face = face, .score = score};
            roll->dice[s]++;
        }
    }
}

static void find_scores(OdDuelRoll *roll) {
    for (int s = 0; s < OD_SIDES; s++) {
        roll->score[s] = 0;
        for (int i = 0; i < roll->dice[s]; i++)
            roll->score[s] = MAX(roll->score[s], roll->die[s][i].score);
    }
}

void od_roll_duel_dice(const OdDuel *duel, GRand *dice, OdDuelRoll *roll) {
    for (int s = 0; s < OD_SIDES; s++)
        roll_side(&duel->side[s], s, dice, roll);
    find_scores(roll);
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

static int dealt_hand(const OdRerollGame *game, const OdDuelRoll *roll, int s) {
    int best[OD_MAX_RECORDS] = {0};
    for (const OdDie *die = roll->die[s]; die < &roll->die[s][roll->dice[s]]; die++)
        best[die->model] = MAX(best[die->model], die->score);
    return od_hands_find(game->hands[s], best);
}

void od_roll_rerolls(const OdRerollGame *game, GRand *dice, OdDuelRoll *roll) {
    int hand[OD_SIDES] = {
        [OD_V] = dealt_hand(game, roll, OD_V), [OD_H] = dealt_hand(game, roll, OD_H)};
    int side;
    const OdReroll *reroll = od_reroll_game_move(game, hand, &side);
    while (reroll) {
        OdDie *die = lowest_fresh_die(roll, side, reroll->model);
        die->new_face = od_roll_die(dice, OD_FACES);
        die->score = od_duelist_score(&game->hands[side]->side.model[die->model], die->new_face);
        hand[side] = reroll->next[die->new_face - 1];
        reroll = od_reroll_game_move(game, hand, &side);
    }
    find_scores(roll);
}

void od_roll_for_winner(const OdTies *ties, GRand *dice, OdDuelRoll *roll) {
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

static const OdRerollGame *game_for(OdDuelRoller *roller, OdStanding standing) {
    if (!roller->game[standing]) {
        roller->game[standing] = od_reroll_game_new(roller->arena, roller->duel.side);
        od_reroll_game_solve_duel(roller->game[standing], roller->ties.v_faces[standing]);
    }
    return roller->game[standing];
}

void od_roll_duel(OdDuelRoller *roller, GRand *dice, OdDuelRoll *roll) {
    od_roll_duel_dice(&roller->duel, dice, roll);
    if (od_duel_has_rerolls(&roller->duel))
        od_roll_rerolls(game_for(roller, od_standing(roll->fight[OD_V], roll->fight[OD_H])), dice,
                        roll);
    od_roll_for_winner(&roller->ties, dice, roll);
}
