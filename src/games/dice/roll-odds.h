/* The exact distribution of a roll, as counts of equally likely throws. None is enumerated. */
#pragma once

#include "core/distribution.h"
#include "core/job.h"
#include "games/dice/roll.h"

typedef struct {
    OdDiceRange range;
    OdDistribution ways; /* weight[i] throws of `total` come to range.least + i */
    mpz_srcptr below;    /* below[i] throws come to less than that; it has ways.size + 1 entries */
    const int *primes;   /* the odd ones that divide the total, ending in 0 */
} OdRollOdds;

/* NULL if the job was cancelled. */
const OdRollOdds *od_roll_odds(OdArena *arena, const OdDiceRoll *roll, OdJob *job);

/* The distributions of a+b and of a-b. */
const OdRollOdds *od_roll_odds_sum(OdArena *arena, const OdRollOdds *a, const OdRollOdds *b);
const OdRollOdds *od_roll_odds_difference(OdArena *arena, const OdRollOdds *a, const OdRollOdds *b);

/* Sets `ways` to the number of throws that come to one of `values`, which may be any range. */
void od_roll_ways(mpz_ptr ways, const OdRollOdds *odds, OdDiceRange values);

/* Chances, for any value. They need no gcd, so they are the quick way to fill a long table. */
OdExact od_roll_exactly(OdArena *arena, const OdRollOdds *odds, int value);
OdExact od_roll_at_least(OdArena *arena, const OdRollOdds *odds, int value);
OdExact od_roll_at_most(OdArena *arena, const OdRollOdds *odds, int value);
OdExact od_roll_within(OdArena *arena, const OdRollOdds *odds, OdDiceRange values);

OdExact od_roll_mean(OdArena *arena, const OdRollOdds *odds);

/* The standard deviation is its square root. */
OdExact od_roll_variance(OdArena *arena, const OdRollOdds *odds);
