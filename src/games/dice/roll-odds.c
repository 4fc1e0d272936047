#include "games/dice/roll-odds.h"

#include "core/packed-sum.h"
#include "games/dice/term-ways.h"

/* Every odd prime that can divide a number of sides. */
static const int small_primes[] = {3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                                   43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97};
_Static_assert(OD_DICE_MOST_SIDES < 101, "the next prime is missing from small_primes");

static const OdRollOdds *odds_of(OdArena *arena, int least, OdDistribution ways) {
    mpz_ptr below = od_arena_integers(arena, ways.size + 1);
    for (int i = 0; i < ways.size; i++)
        mpz_add(&below[i + 1], &below[i], &ways.weight[i]);

    int *primes = od_arena_array(arena, int, G_N_ELEMENTS(small_primes) + 1);
    int prime_count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(small_primes); i++)
        if (mpz_divisible_ui_p(ways.total, small_primes[i]))
            primes[prime_count++] = small_primes[i];

    OdRollOdds *odds = od_arena_array(arena, OdRollOdds, 1);
    *odds = (OdRollOdds){.range = {.least = least, .most = least + ways.size - 1},
                         .ways = ways,
                         .below = below,
                         .primes = primes};
    return odds;
}

const OdRollOdds *od_roll_odds(OdArena *arena, const OdDiceRoll *roll, OdJob *job) {
    OdDistribution ways = od_distribution_certainly_zero(arena);
    bool first = true;

    for (int i = 0; i < roll->term_count; i++) {
        const OdDiceTerm *term = &roll->term[i];
        if (term->count == 0)
            continue;
        OdDistribution part = od_term_ways(arena, term, job);
        if (od_job_cancelled(job))
            return NULL;
        if (term->negative)
            part = od_distribution_reversed(arena, &part);
        ways = first ? part : od_packed_sum(arena, &ways, &part);
        first = false;
    }
    return odds_of(arena, od_dice_roll_range(roll).least, ways);
}

const OdRollOdds *od_roll_odds_sum(OdArena *arena, const OdRollOdds *a, const OdRollOdds *b) {
    return odds_of(arena, a->range.least + b->range.least,
                   od_packed_sum(arena, &a->ways, &b->ways));
}

const OdRollOdds *od_roll_odds_difference(OdArena *arena, const OdRollOdds *a,
                                          const OdRollOdds *b) {
    const OdDistribution minus_b = od_distribution_reversed(arena, &b->ways);
    return odds_of(arena, a->range.least - b->range.most, od_packed_sum(arena, &a->ways, &minus_b));
}

void od_roll_ways(mpz_ptr ways, const OdRollOdds *odds, OdDiceRange values) {
    const int least = MAX(values.least, odds->range.least);
    const int most = MIN(values.most, odds->range.most);
    if (least > most)
        mpz_set_ui(ways, 0);
    else
        mpz_sub(ways, &odds->below[most - odds->range.least + 1],
                &odds->below[least - odds->range.least]);
}

OdExact od_roll_within(OdArena *arena, const OdRollOdds *odds, OdDiceRange values) {
    if (MAX(values.least, odds->range.least) > MIN(values.most, odds->range.most))
        return od_whole(arena, 0);

    mpz_t top, bottom;
    mpz_init(top);
    mpz_init_set(bottom, odds->ways.total);
    od_roll_ways(top, odds, values);
    od_lowest_terms(top, bottom, odds->primes);

    mpq_ptr chance = od_arena_alloc(arena, sizeof(mpq_t));
    od_freeze(arena, mpq_numref(chance), top);
    od_freeze(arena, mpq_denref(chance), bottom);
    mpz_clears(top, bottom, NULL);
    return chance;
}

OdExact od_roll_exactly(OdArena *arena, const OdRollOdds *odds, int value) {
    return od_roll_within(arena, odds, (OdDiceRange){.least = value, .most = value});
}

OdExact od_roll_at_least(OdArena *arena, const OdRollOdds *odds, int value) {
    return od_roll_within(arena, odds, (OdDiceRange){.least = value, .most = odds->range.most});
}

OdExact od_roll_at_most(OdArena *arena, const OdRollOdds *odds, int value) {
    return od_roll_within(arena, odds, (OdDiceRange){.least = odds->range.least, .most = value});
}

OdExact od_roll_mean(OdArena *arena, const OdRollOdds *odds) {
    return od_add(arena, od_whole(arena, odds->range.least),
                  od_distribution_mean(arena, &odds->ways));
}

OdExact od_roll_variance(OdArena *arena, const OdRollOdds *odds) {
    return od_distribution_variance(arena, &odds->ways);
}
