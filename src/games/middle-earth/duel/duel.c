#include "games/middle-earth/duel/duel.h"

#include "games/middle-earth/duel/reroll-game.h"

bool od_duel_has_rerolls(const OdDuel *duel) {
    return od_side_rerolls(&duel->side[OD_V]) + od_side_rerolls(&duel->side[OD_H]) > 0;
}

/* Strikes are rolled first, so the re-rolls are played anew for each standing. */
static void add_standing(OdArena *arena, OdRerollGame *game, OdStanding standing,
                         OdDuelOdds *odds) {
    OdExact chance = od_ties_standing_chance(arena, &odds->ties, standing);
    odds->tie_standing[standing] = od_whole(arena, 0);
    if (od_sign(chance) == 0)
        return;

    od_reroll_game_solve_duel(game, odds->ties.v_faces[standing]);
    const OdDistribution outcomes = od_reroll_game_exact_outcomes(arena, game);
    for (int v = 0; v < OD_FACES; v++) {
        for (int h = 0; h < OD_FACES; h++) {
            OdExact part =
                od_mul(arena, chance, od_distribution_chance(arena, &outcomes, v * OD_FACES + h));
            odds->cell[v][h] = od_add(arena, odds->cell[v][h], part);
            if (v == h)
                odds->tie_standing[standing] = od_add(arena, odds->tie_standing[standing], part);
        }
    }
}

static void sum_cells(OdArena *arena, OdDuelOdds *odds) {
    for (int v = 0; v < OD_FACES; v++) {
        for (int h = 0; h < OD_FACES; h++) {
            OdExact cell = odds->cell[v][h];
            if (v > h)
                odds->outright[OD_V] = od_add(arena, odds->outright[OD_V], cell);
            else if (v < h)
                odds->outright[OD_H] = od_add(arena, odds->outright[OD_H], cell);
            else
                odds->tie = od_add(arena, odds->tie, cell);
            odds->score[OD_V][v] = od_add(arena, odds->score[OD_V][v], cell);
            odds->score[OD_H][h] = od_add(arena, odds->score[OD_H][h], cell);
        }
    }
}

/* Turns each `tie_standing` from a chance into a share of the ties, and hands the ties out. */
static void split_ties(OdArena *arena, OdDuelOdds *odds) {
    odds->v_tie_share = od_whole(arena, 0);
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        OdExact share;
        if (od_sign(odds->tie) > 0)
            share = od_div(arena, odds->tie_standing[standing], odds->tie);
        else
            share = od_ties_standing_chance(arena, &odds->ties, standing);
        odds->tie_standing[standing] = share;
        OdExact taken =
            od_mul(arena, share, od_ratio(arena, odds->ties.v_faces[standing], OD_FACES));
        odds->v_tie_share = od_add(arena, odds->v_tie_share, taken);
    }
    odds->wins[OD_V] =
        od_add(arena, odds->outright[OD_V], od_mul(arena, odds->tie, odds->v_tie_share));
    odds->wins[OD_H] = od_complement(arena, odds->wins[OD_V]);
}

const OdDuelOdds *od_duel_solve(OdArena *arena, const OdDuel *duel) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdRerollGame *game = od_reroll_game_new(scratch, duel->side);
    OdDuelOdds *odds = od_arena_array(arena, OdDuelOdds, 1);
    OdExact zero = od_whole(arena, 0);

    odds->ties = od_ties(duel->side);
    odds->outright[OD_V] = odds->outright[OD_H] = odds->tie = zero;
    for (int v = 0; v < OD_FACES; v++) {
        odds->score[OD_V][v] = odds->score[OD_H][v] = zero;
        for (int h = 0; h < OD_FACES; h++)
            odds->cell[v][h] = zero;
    }
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        add_standing(arena, game, standing, odds);
    sum_cells(arena, odds);
    split_ties(arena, odds);
    return odds;
}

/* An integer that is 0. Growing a limb at a time would cost more than the sums do. */
static mpz_ptr integer_with_room(OdArena *arena, size_t bits) {
    mpz_ptr integer = od_arena_integer(arena);
    mpz_realloc2(integer, bits);
    return integer;
}

static OdExact chance_without_rerolls(OdArena *arena, const OdDuel *duel, const OdTies *ties) {
    const OdDistribution v = od_best_score(arena, duel->side[OD_V].model, duel->side[OD_V].models);
    const OdDistribution h = od_best_score(arena, duel->side[OD_H].model, duel->side[OD_H].models);
    OdExact share = od_ties_v_share(arena, ties);
    const size_t share_bits = 4UL * GMP_NUMB_BITS; /* ample for the share's denominator */
    const size_t bits = mpz_sizeinbase(v.total, 2) + mpz_sizeinbase(h.total, 2) + share_bits;
    mpz_ptr wins = integer_with_room(arena, bits);
    mpz_ptr tie = integer_with_room(arena, bits);
    mpz_ptr h_below = integer_with_room(arena, bits);
    mpz_ptr total = integer_with_room(arena, bits);

    for (int score = 1; score <= OD_FACES; score++) {
        mpz_addmul(wins, &v.weight[score], h_below);
        mpz_addmul(tie, &v.weight[score], &h.weight[score]);
        mpz_add(h_below, h_below, &h.weight[score]);
    }
    mpz_mul(wins, wins, mpq_denref(share));
    mpz_addmul(wins, tie, mpq_numref(share));
    mpz_mul(total, v.total, h.total);
    mpz_mul(total, total, mpq_denref(share));
    return od_dice_quotient(arena, wins, total);
}

OdExact od_duel_chance(OdArena *arena, const OdDuel *duel) {
    const OdTies ties = od_ties(duel->side);
    if (!od_duel_has_rerolls(duel))
        return chance_without_rerolls(arena, duel, &ties);

    g_autoptr(OdArena) scratch = od_arena_new();
    OdRerollGame *game = od_reroll_game_new(scratch, duel->side);
    OdExact wins = od_whole(scratch, 0);
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        OdExact chance = od_ties_standing_chance(scratch, &ties, standing);
        if (od_sign(chance) == 0)
            continue;
        od_reroll_game_solve_duel(game, ties.v_faces[standing]);
        wins = od_add(scratch, wins,
                      od_mul(scratch, chance, od_reroll_game_duel_chance(scratch, game)));
    }
    return od_copy(arena, wins);
}
