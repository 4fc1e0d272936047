#include "games/mesbg/fight-exact.h"

typedef struct {
    OdExact of[OD_MAX_BLOWS + 1];
} Counts;

static Counts no_counts(OdArena *arena) {
    OdExact zero = od_whole(arena, 0);
    Counts counts;
    for (int k = 0; k <= OD_MAX_BLOWS; k++)
        counts.of[k] = zero;
    return counts;
}

static void add_scaled(OdArena *arena, OdExact *sum, OdExact a, OdExact b) {
    if (od_sign(a) && od_sign(b))
        *sum = od_add(arena, *sum, od_mul(arena, a, b));
}

static OdExact plain_pass(OdArena *arena, int need) {
    return od_ratio(arena, OD_FACES + 1 - need, OD_FACES);
}

/* How many of the dice pass one stage. */
static Counts passes(OdArena *arena, int dice, int need, OdWoundReroll reroll) {
    const int rerolled_faces =
        reroll == OD_REROLL_FAILED ? need - 1 : reroll == OD_REROLL_ONES && need > 1;
    OdExact once = plain_pass(arena, need),
            pass = od_mul(arena, once, od_ratio(arena, OD_FACES + rerolled_faces, OD_FACES));
    mpq_ptr ways = od_arena_rational(arena);
    Counts counts = no_counts(arena);

    for (int k = 0; k <= dice; k++) {
        mpz_bin_uiui(mpq_numref(ways), dice, k);
        OdExact chance = od_mul(arena, ways,
                                od_mul(arena, od_pow(arena, pass, k),
                                       od_pow(arena, od_complement(arena, pass), dice - k)));
        OdExact one_more = reroll == OD_REROLL_ONE && k < dice ? once : od_whole(arena, 0);
        add_scaled(arena, &counts.of[k], chance, od_complement(arena, one_more));
        add_scaled(arena, &counts.of[MIN(k + 1, dice)], chance, one_more);
    }
    return counts;
}

static Counts wounds_of(OdArena *arena, OdBlows blows) {
    const int *need = blows.to_wound.need;
    if (blows.to_wound.stages < 2)
        return blows.to_wound.stages ? passes(arena, blows.dice, need[0], blows.reroll)
                                     : passes(arena, 0, 1, OD_REROLL_NONE);

    /* A single re-roll reaches the second stage only if no die failed the first. */
    const bool single = blows.reroll == OD_REROLL_ONE;
    OdExact unspent =
        single ? od_pow(arena, plain_pass(arena, need[0]), blows.dice) : od_whole(arena, 0);
    Counts first = passes(arena, blows.dice, need[0], blows.reroll), wounds = no_counts(arena);
    first.of[blows.dice] = od_sub(arena, first.of[blows.dice], unspent);

    for (int through = 0; through <= blows.dice + 1; through++) {
        const bool clean = through > blows.dice;
        const Counts second = passes(arena, MIN(through, blows.dice), need[1],
                                     single && !clean ? OD_REROLL_NONE : blows.reroll);
        for (int k = 0; k <= blows.dice; k++)
            add_scaled(arena, &wounds.of[k], clean ? unspent : first.of[through], second.of[k]);
    }
    return wounds;
}

/* One kind of round, in weights over `total`. */
typedef struct {
    Counts dealt[OD_SIDES];
    /* A side goes from one life to a lower one: at [side][from][to]. */
    mpz_ptr fall[OD_SIDES][OD_MAX_LIFE + 1];
    mpz_ptr stay, total;
} Round;

/* Adds the ways in which `pending` wounds can end, for a model with this life. */
static void take_wounds(OdArena *arena, const OdFighter *fighter, int life, int pending,
                        OdExact chance, OdExact *ends) {
    if (pending == 0 || life <= fighter->wounds) {
        OdExact *end = &ends[MAX(0, life - pending)];
        *end = od_add(arena, *end, chance);
        return;
    }
    OdExact half = od_mul(arena, chance, od_ratio(arena, 1, 2));
    take_wounds(arena, fighter, life - 1, pending - 1, half, ends);
    take_wounds(arena, fighter, life - 1, pending, half, ends);
}

static mpz_ptr falls_from(OdArena *arena, const OdFighter *fighter, int life, const Counts *dealt,
                          mpz_srcptr total) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdExact ends[OD_MAX_LIFE + 1];
    mpz_ptr fall = od_arena_integers(arena, OD_MAX_LIFE + 1);

    for (int to = 0; to <= OD_MAX_LIFE; to++)
        ends[to] = od_whole(scratch, 0);
    for (int k = 1; k <= OD_MAX_BLOWS; k++)
        if (od_sign(dealt->of[k]))
            take_wounds(scratch, fighter, life, k, dealt->of[k], ends);
    for (int to = 0; to < life; to++) {
        mpz_divexact(&fall[to], total, mpq_denref(ends[to]));
        mpz_mul(&fall[to], &fall[to], mpq_numref(ends[to]));
    }
    return fall;
}

static Round make_round(OdArena *arena, const OdFight *fight, bool first) {
    const OdDuel duel = od_fight_duel(fight, first);
    OdExact v_wins = od_duel_chance(arena, &duel), stay = od_whole(arena, 0);
    Round round = {.stay = od_arena_integers(arena, 1), .total = od_arena_integers(arena, 1)};

    mpz_set_ui(round.total, 1);
    for (int s = 0; s < OD_SIDES; s++) {
        OdExact wins = s == OD_V ? v_wins : od_complement(arena, v_wins);
        Counts *dealt = &round.dealt[s];
        *dealt = wounds_of(arena, od_fight_blows(fight, s, first));
        for (int k = 0; k <= OD_MAX_BLOWS; k++) {
            dealt->of[k] = od_mul(arena, dealt->of[k], wins);
            mpz_lcm(round.total, round.total, mpq_denref(dealt->of[k]));
        }
        stay = od_add(arena, stay, dealt->of[0]);
        dealt->of[0] = od_add(arena, dealt->of[0], od_complement(arena, wins));
    }
    mpz_mul_2exp(round.total, round.total, OD_MAX_FATE);
    mpz_divexact(round.stay, round.total, mpq_denref(stay));
    mpz_mul(round.stay, round.stay, mpq_numref(stay));

    for (int s = 0; s < OD_SIDES; s++)
        for (int life = 1; life <= od_fighter_life(&fight->fighter[s]); life++)
            round.fall[s][life] =
                falls_from(arena, &fight->fighter[s], life, &round.dealt[!s], round.total);
    return round;
}

/* A weight for each pair of lives, at V's x width + H's. A life of 0 ends the fight. */
typedef struct {
    int width;
    OdDistribution pairs;
} Lives;

static Lives lives_new(OdArena *arena, const OdFight *fight) {
    const int width = od_fighter_life(&fight->fighter[OD_H]) + 1;
    return (Lives){
        width, od_distribution_new(arena, (od_fighter_life(&fight->fighter[OD_V]) + 1) * width)};
}

static bool is_over(const Lives *lives, int pair) {
    return pair < lives->width || pair % lives->width == 0;
}

/* Where `side` has this life and its foe has none. */
static mpz_ptr ending(const Lives *lives, int side, int life) {
    return &lives->pairs.weight[side == OD_V ? life * lives->width : life];
}

static void spread_falls(const Lives *to, const Round *round, int pair, mpz_srcptr weight) {
    const int life[OD_SIDES] = {pair / to->width, pair % to->width},
              stride[OD_SIDES] = {to->width, 1};
    for (int s = 0; s < OD_SIDES; s++)
        for (int left = 0; left < life[s]; left++)
            mpz_addmul(&to->pairs.weight[pair - (life[s] - left) * stride[s]], weight,
                       &round->fall[s][life[s]][left]);
}

static Lives play_round(OdArena *arena, const OdFight *fight, const Lives *from,
                        const Round *round) {
    const Lives to = lives_new(arena, fight);
    mpz_mul(to.pairs.total, from->pairs.total, round->total);
    for (int pair = 0; pair < to.pairs.size; pair++) {
        mpz_srcptr weight = &from->pairs.weight[pair];
        mpz_addmul(&to.pairs.weight[pair], weight,
                   is_over(from, pair) ? round->total : round->stay);
        if (!is_over(from, pair) && mpz_sgn(weight))
            spread_falls(&to, round, pair, weight);
    }
    return to;
}

static OdNumber has_won(OdArena *arena, const OdFight *fight, const Lives *lives, int side) {
    mpz_ptr sum = od_arena_integers(arena, 1);
    for (int life = 1; life <= od_fighter_life(&fight->fighter[side]); life++)
        mpz_add(sum, sum, ending(lives, side, life));
    return od_exactly(od_quotient(arena, sum, lives->pairs.total));
}

/* Rounds that change nothing are summed away, so each pair is left once, with weights over
 * `change`. Scaling by a power of it first keeps every division exact. Returns the mean rounds. */
static OdExact play_to_the_end(OdArena *arena, const Lives *lives, const Round *round,
                               int most_changes) {
    mpz_ptr change = od_arena_integers(arena, 3), scale = &change[1], rounds = &change[2];
    mpz_sub(change, round->total, round->stay);
    mpz_pow_ui(scale, change, most_changes);
    for (int pair = 0; pair < lives->pairs.size; pair++)
        mpz_mul(&lives->pairs.weight[pair], &lives->pairs.weight[pair], scale);
    mpz_mul(lives->pairs.total, lives->pairs.total, scale);

    for (int pair = lives->pairs.size - 1; pair >= 0; pair--) {
        if (is_over(lives, pair))
            continue;
        mpz_divexact(scale, &lives->pairs.weight[pair], change);
        mpz_addmul(rounds, scale, round->total);
        spread_falls(lives, round, pair, scale);
    }
    return od_quotient(arena, rounds, lives->pairs.total);
}

const OdFightOdds *od_fight_solve_exactly(OdArena *arena, const OdFight *fight, int rounds) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightOdds *odds = od_arena_array(arena, OdFightOdds, 1);
    const Round first = make_round(scratch, fight, true);
    const Round later = fight->fighter[OD_V].charge || fight->fighter[OD_H].charge
                            ? make_round(scratch, fight, false)
                            : first;
    const Lives start = lives_new(scratch, fight);

    mpz_set_ui(&start.pairs.weight[start.pairs.size - 1], 1);
    mpz_set_ui(start.pairs.total, 1);
    const Lives end = play_round(scratch, fight, &start, &first);
    Lives now = end;
    for (int round = 0; round < rounds; round++) {
        if (round > 0)
            now = play_round(scratch, fight, &now, &later);
        for (int s = 0; s < OD_SIDES; s++)
            odds->won_by[s][round] = has_won(arena, fight, &now, s);
    }

    odds->stalemate = mpz_cmp(later.stay, later.total) == 0;
    if (!odds->stalemate) {
        OdExact more = play_to_the_end(scratch, &end, &later,
                                       od_fighter_life(&fight->fighter[OD_V]) +
                                           od_fighter_life(&fight->fighter[OD_H]));
        odds->mean_rounds = od_exactly(od_add(arena, more, od_whole(scratch, 1)));
    }
    for (int s = 0; s < OD_SIDES; s++) {
        odds->survives[s] = has_won(arena, fight, &end, s);
        for (int k = 0; k <= OD_MAX_BLOWS; k++)
            odds->first_wounds[s][k] = od_exactly(od_copy(arena, first.dealt[s].of[k]));
        for (int life = 0; life <= OD_MAX_LIFE; life++)
            odds->life_left[s][life] =
                od_exactly(life > od_fighter_life(&fight->fighter[s])
                               ? od_whole(arena, 0)
                               : od_quotient(arena, ending(&end, s, life), end.pairs.total));
    }
    return odds;
}
