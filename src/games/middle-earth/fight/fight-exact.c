#include "games/middle-earth/fight/fight-exact.h"

/* One kind of round, in weights over `total`. */
typedef struct {
    OdWoundCounts dealt[OD_SIDES];
    /* A side goes from one life to a lower one: at [side][from][to]. */
    mpz_ptr fall[OD_SIDES][OD_MAX_LIFE + 1];
    mpz_ptr stay, total;
} Round;

/* The weight, over `total`, of each lower life that these wounds can leave a model with. */
static mpz_ptr falls_from(OdArena *arena, const OdFighter *fighter, int life,
                          const OdWoundCounts *dealt, mpz_srcptr total) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdExact zero = od_whole(scratch, 0);
    OdExact chance[OD_MAX_LIFE + 1][OD_MAX_BLOWS + 1]; /* at [life][wounds still to take] */
    mpz_ptr fall = od_arena_integers(arena, OD_MAX_LIFE + 1);

    for (int now = 0; now <= life; now++)
        for (int pending = 0; pending <= OD_MAX_BLOWS; pending++)
            chance[now][pending] = now == life ? dealt->of[pending] : zero;
    for (int now = life; now > 0; now--) {
        for (int pending = 1; pending <= OD_MAX_BLOWS; pending++) {
            if (od_sign(chance[now][pending]) == 0)
                continue;
            OdWoundStep steps[OD_FACES];
            const int count = od_wound_steps(now, fighter->wounds, pending, steps);
            OdExact each = od_div(scratch, chance[now][pending], od_whole(scratch, count));
            for (int i = 0; i < count; i++) {
                OdExact *next = &chance[steps[i].life][steps[i].pending];
                *next = od_add(scratch, *next, each);
            }
        }
    }
    for (int to = 0; to < life; to++) {
        mpz_divexact(&fall[to], total, mpq_denref(chance[to][0]));
        mpz_mul(&fall[to], &fall[to], mpq_numref(chance[to][0]));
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
        OdWoundCounts *dealt = &round.dealt[s];
        *dealt = od_blows_wounds(arena, od_fight_blows(fight, s, first));
        for (int k = 0; k <= OD_MAX_BLOWS; k++) {
            dealt->of[k] = od_mul(arena, dealt->of[k], wins);
            mpz_lcm(round.total, round.total, mpq_denref(dealt->of[k]));
        }
        stay = od_add(arena, stay, dealt->of[0]);
        dealt->of[0] = od_add(arena, dealt->of[0], od_complement(arena, wins));
    }
    /* Each Fate roll is an even chance, so it can halve a weight. */
    G_STATIC_ASSERT(2 * (OD_FATE_SAVES - 1) == OD_FACES);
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
    const int height = od_fighter_life(&fight->fighter[OD_V]) + 1;
    return (Lives){.width = width, .pairs = od_distribution_new(arena, height * width)};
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
 * `change`. Scaling by a power of it first keeps every division exact. Returns the mean rounds,
 * or NULL if cancelled. */
static OdExact play_to_the_end(OdArena *arena, const Lives *lives, const Round *round,
                               int most_changes, const OdJob *job) {
    mpz_ptr change = od_arena_integers(arena, 1), scale = od_arena_integers(arena, 1);
    mpz_ptr rounds = od_arena_integers(arena, 1);
    mpz_sub(change, round->total, round->stay);
    mpz_pow_ui(scale, change, most_changes);
    for (int pair = 0; pair < lives->pairs.size; pair++)
        mpz_mul(&lives->pairs.weight[pair], &lives->pairs.weight[pair], scale);
    mpz_mul(lives->pairs.total, lives->pairs.total, scale);

    for (int pair = lives->pairs.size - 1; pair >= 0; pair--) {
        if (od_job_cancelled(job))
            return NULL;
        if (is_over(lives, pair))
            continue;
        mpz_divexact(scale, &lives->pairs.weight[pair], change);
        mpz_addmul(rounds, scale, round->total);
        spread_falls(lives, round, pair, scale);
    }
    return od_quotient(arena, rounds, lives->pairs.total);
}

static void add_side(OdArena *arena, OdFightOdds *odds, const OdFight *fight, const Round *first,
                     const Lives *end, int side) {
    odds->survives[side] = has_won(arena, fight, end, side);
    for (int k = 0; k <= OD_MAX_BLOWS; k++)
        odds->first_wounds[side][k] = od_exactly(od_copy(arena, first->dealt[side].of[k]));
    for (int life = 0; life <= OD_MAX_LIFE; life++) {
        OdExact chance = od_whole(arena, 0);
        if (life <= od_fighter_life(&fight->fighter[side]))
            chance = od_quotient(arena, ending(end, side, life), end->pairs.total);
        odds->life_left[side][life] = od_exactly(chance);
    }
}

const OdFightOdds *od_fight_solve_exactly(OdArena *arena, const OdFight *fight, int rounds,
                                          OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightOdds *odds = od_arena_array(arena, OdFightOdds, 1);
    const Round first = make_round(scratch, fight, true);
    const Round later = od_fight_has_charge(fight) ? make_round(scratch, fight, false) : first;
    const Lives start = lives_new(scratch, fight);
    const int parts = rounds + 1; /* of the job: each round, and then the rest of the fight */

    mpz_set_ui(&start.pairs.weight[start.pairs.size - 1], 1);
    mpz_set_ui(start.pairs.total, 1);
    const Lives end = play_round(scratch, fight, &start, &first);
    Lives now = end;
    for (int round = 0; round < rounds; round++) {
        if (!od_job_advance(job, round, parts))
            return NULL;
        if (round > 0)
            now = play_round(scratch, fight, &now, &later);
        for (int s = 0; s < OD_SIDES; s++)
            odds->won_by[s][round] = has_won(arena, fight, &now, s);
    }
    if (!od_job_advance(job, rounds, parts))
        return NULL;

    const bool stalemate = mpz_cmp(later.stay, later.total) == 0;
    odds->stalemate = od_exactly(od_whole(arena, stalemate ? 1 : 0));
    if (!stalemate) {
        const int most_changes =
            od_fighter_life(&fight->fighter[OD_V]) + od_fighter_life(&fight->fighter[OD_H]);
        OdExact more = play_to_the_end(scratch, &end, &later, most_changes, job);
        if (!more)
            return NULL;
        odds->mean_rounds = od_exactly(od_add(arena, more, od_whole(scratch, 1)));
    }
    for (int s = 0; s < OD_SIDES; s++)
        add_side(arena, odds, fight, &first, &end, s);
    return odds;
}
