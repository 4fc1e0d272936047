#include "games/middle-earth/duel/reroll-game.h"

#include <math.h>
#include <string.h>

static void make_room(OdArena *arena, OdRerollGame *game) {
    game->value = od_arena_array(arena, double, game->pairs);
    game->choice = od_arena_array(arena, OdRerollChoice, game->pairs);
    game->flow = od_arena_array(arena, double, game->pairs);
}

OdRerollGame *od_reroll_game_new(OdArena *arena, const OdSide side[OD_SIDES]) {
    return od_reroll_game_of(arena, od_hands_new(arena, &side[OD_V]),
                             od_hands_new(arena, &side[OD_H]));
}

OdRerollGame *od_reroll_game_of(OdArena *arena, const OdHands *v_hands, const OdHands *h_hands) {
    OdRerollGame *game = od_arena_array(arena, OdRerollGame, 1);
    game->hands[OD_V] = v_hands;
    game->hands[OD_H] = h_hands;
    game->pairs = v_hands->count * h_hands->count;
    game->has_rerolls = od_side_rerolls(&v_hands->side) + od_side_rerolls(&h_hands->side) > 0;
    make_room(arena, game);

    for (int v = 0; v < v_hands->dealt.size; v++)
        for (int h = 0; h < h_hands->dealt.size; h++)
            game->dealt.at[v_hands->hand[v].score - 1][h_hands->hand[h].score - 1] +=
                v_hands->chance[v] * h_hands->chance[h];
    return game;
}

OdRerollGame *od_reroll_game_copy(OdArena *arena, const OdRerollGame *game) {
    OdRerollGame *copy = od_arena_array(arena, OdRerollGame, 1);
    *copy = *game;
    make_room(arena, copy);
    return copy;
}

/* `value[hand * stride]` is the value with each hand of the side that re-rolls. */
static double mean_after(const OdReroll *reroll, const double *value, int stride) {
    double sum = 0;
    /* A fight with re-rolls spends most of its time here. */
#pragma GCC unroll 6
    for (int face = 0; face < OD_FACES; face++)
        sum += value[reroll->next[face] * stride];
    return sum / OD_FACES;
}

void od_reroll_game_solve(OdRerollGame *game, const OdScoreGrid *payoff) {
    const int width = game->hands[OD_H]->count;

    /* A re-roll leads to a later hand, so going backwards finds its value ready. */
    for (int v = game->hands[OD_V]->count - 1; v >= 0; v--) {
        const OdHand *v_hand = &game->hands[OD_V]->hand[v];
        for (int h = width - 1; h >= 0; h--) {
            const OdHand *h_hand = &game->hands[OD_H]->hand[h];
            double value = payoff->at[v_hand->score - 1][h_hand->score - 1];
            OdRerollChoice choice = {.reroll = OD_BOTH_STAND};

            /* max(V's best move, min(H's best move, stop)) */
            for (int k = 0; k < h_hand->rerolls; k++) {
                const double after = mean_after(&h_hand->reroll[k], &game->value[v * width], 1);
                if (after < value - OD_NO_GAIN) {
                    value = after;
                    choice = (OdRerollChoice){.side = OD_H, .reroll = k};
                }
            }
            for (int k = 0; k < v_hand->rerolls; k++) {
                const double after = mean_after(&v_hand->reroll[k], &game->value[h], width);
                if (after > value + OD_NO_GAIN) {
                    value = after;
                    choice = (OdRerollChoice){.side = OD_V, .reroll = k};
                }
            }
            game->value[v * width + h] = value;
            game->choice[v * width + h] = choice;
        }
    }
}

static double mean_as_dealt(const OdRerollGame *game, const OdScoreGrid *payoff) {
    double column[OD_FACES] = {0}, mean = 0;
    for (int v = 0; v < OD_FACES; v++)
#pragma GCC unroll 6
        for (int h = 0; h < OD_FACES; h++)
            column[h] += game->dealt.at[v][h] * payoff->at[v][h];
    for (int h = 0; h < OD_FACES; h++)
        mean += column[h];
    return mean;
}

double od_reroll_game_mean(OdRerollGame *game, const OdScoreGrid *payoff) {
    const OdHands *v_hands = game->hands[OD_V], *h_hands = game->hands[OD_H];
    if (!game->has_rerolls)
        return mean_as_dealt(game, payoff);

    double mean = 0;
    od_reroll_game_solve(game, payoff);
    for (int v = 0; v < v_hands->dealt.size; v++) {
        double row = 0;
        for (int h = 0; h < h_hands->dealt.size; h++)
            row += h_hands->chance[h] * game->value[v * h_hands->count + h];
        mean += v_hands->chance[v] * row;
    }
    return mean;
}

static double duel_payoff(int v_score, int h_score, int v_faces) {
    if (v_score == h_score)
        return (double)OD_DUEL_PAYOFF * v_faces / OD_FACES;
    return v_score > h_score ? OD_DUEL_PAYOFF : 0;
}

void od_reroll_game_solve_duel(OdRerollGame *game, int v_faces) {
    OdScoreGrid payoff;
    for (int v = 1; v <= OD_FACES; v++)
        for (int h = 1; h <= OD_FACES; h++)
            payoff.at[v - 1][h - 1] = duel_payoff(v, h, v_faces);
    od_reroll_game_solve(game, &payoff);
}

const OdReroll *od_reroll_game_move(const OdRerollGame *game, const int hand[OD_SIDES], int *side) {
    const OdRerollChoice choice = game->choice[hand[OD_V] * game->hands[OD_H]->count + hand[OD_H]];
    *side = choice.side;
    if (choice.reroll == OD_BOTH_STAND)
        return NULL;
    const OdHand *own = &game->hands[choice.side]->hand[hand[choice.side]];
    return &own->reroll[choice.reroll];
}

/* Fills in the pairs that each new face leads to. If both stand, gives their scores and false. */
static bool play_on(const OdRerollGame *game, int pair, int next[OD_FACES], int score[OD_SIDES]) {
    const int width = game->hands[OD_H]->count;
    int hand[OD_SIDES] = {[OD_V] = pair / width, [OD_H] = pair % width};
    int side;
    const OdReroll *reroll = od_reroll_game_move(game, hand, &side);

    if (!reroll) {
        for (int s = 0; s < OD_SIDES; s++)
            score[s] = game->hands[s]->hand[hand[s]].score;
        return false;
    }
    for (int face = 0; face < OD_FACES; face++) {
        hand[side] = reroll->next[face];
        next[face] = hand[OD_V] * width + hand[OD_H];
    }
    return true;
}

OdScoreGrid od_reroll_game_outcomes(OdRerollGame *game) {
    const OdHands *v_hands = game->hands[OD_V], *h_hands = game->hands[OD_H];
    OdScoreGrid outcomes = {0};
    int next[OD_FACES], score[OD_SIDES];

    memset(game->flow, 0, sizeof(double) * game->pairs);
    for (int v = 0; v < v_hands->dealt.size; v++)
        for (int h = 0; h < h_hands->dealt.size; h++)
            game->flow[v * h_hands->count + h] = v_hands->chance[v] * h_hands->chance[h];

    for (int pair = 0; pair < game->pairs; pair++) {
        if (game->flow[pair] == 0)
            continue;
        if (!play_on(game, pair, next, score))
            outcomes.at[score[OD_V] - 1][score[OD_H] - 1] += game->flow[pair];
        else
            for (int face = 0; face < OD_FACES; face++)
                game->flow[next[face]] += game->flow[pair] / OD_FACES;
    }
    return outcomes;
}

OdDistribution od_reroll_game_exact_outcomes(OdArena *arena, const OdRerollGame *game) {
    const OdHands *v_hands = game->hands[OD_V], *h_hands = game->hands[OD_H];
    const OdDistribution outcomes = od_distribution_new(arena, OD_FACES * OD_FACES);
    g_autoptr(OdArena) scratch = od_arena_new();
    mpz_ptr flow = od_arena_integers(scratch, game->pairs);
    mpz_ptr scale = od_arena_integer(scratch);
    mpz_ptr row = od_arena_integer(scratch);
    int next[OD_FACES], score[OD_SIDES];

    /* Weights start as multiples of 6 for each re-roll, so that every split is exact. */
    mpz_ui_pow_ui(scale, OD_FACES,
                  od_side_rerolls(&v_hands->side) + od_side_rerolls(&h_hands->side));
    mpz_mul(outcomes.total, v_hands->dealt.total, h_hands->dealt.total);
    mpz_mul(outcomes.total, outcomes.total, scale);
    for (int v = 0; v < v_hands->dealt.size; v++) {
        mpz_mul(row, &v_hands->dealt.weight[v], scale);
        for (int h = 0; h < h_hands->dealt.size; h++)
            mpz_mul(&flow[v * h_hands->count + h], row, &h_hands->dealt.weight[h]);
    }

    for (int pair = 0; pair < game->pairs; pair++) {
        if (mpz_sgn(&flow[pair]) == 0)
            continue;
        if (!play_on(game, pair, next, score)) {
            mpz_ptr cell = &outcomes.weight[(score[OD_V] - 1) * OD_FACES + score[OD_H] - 1];
            mpz_add(cell, cell, &flow[pair]);
            continue;
        }
        mpz_divexact_ui(&flow[pair], &flow[pair], OD_FACES);
        for (int face = 0; face < OD_FACES; face++)
            mpz_add(&flow[next[face]], &flow[next[face]], &flow[pair]);
    }
    return outcomes;
}

OdExact od_reroll_game_duel_chance(OdArena *arena, const OdRerollGame *game) {
    const OdHands *v_hands = game->hands[OD_V], *h_hands = game->hands[OD_H];
    mpz_ptr sum = od_arena_integer(arena);
    mpz_ptr row = od_arena_integer(arena);
    mpz_ptr total = od_arena_integer(arena);

    for (int v = 0; v < v_hands->dealt.size; v++) {
        mpz_set_ui(row, 0);
        for (int h = 0; h < h_hands->dealt.size; h++)
            mpz_addmul_ui(row, &h_hands->dealt.weight[h],
                          lround(game->value[v * h_hands->count + h]));
        mpz_addmul(sum, row, &v_hands->dealt.weight[v]);
    }
    mpz_mul(total, v_hands->dealt.total, h_hands->dealt.total);
    mpz_mul_ui(total, total, OD_DUEL_PAYOFF);
    return od_quotient(arena, sum, total);
}
