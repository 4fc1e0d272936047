/* The distribution of a formula: its values, each with a whole weight out of one total. */
#pragma once

#include "core/exact.h"

/* One of the two is NULL. */
typedef struct {
    OdExact number;
    const char *word;
} OdOutcome;

typedef struct {
    int size;
    const OdOutcome *value; /* those that can happen: numbers rising, words as first listed */
    mpz_srcptr weight, total;
    mpz_srcptr below; /* below[i] is the weight of the values before i; it has size + 1 entries */
    bool approximate;
    bool whole;                         /* every value is a whole number that fits an int */
    OdNumber mean, variance, deviation; /* 0 for words */
    const int *primes;                  /* the odd ones that divide the total, if all are small */
} OdOdds;

/* The chance of the values from place `first` to place `last`, which may lie beyond the ends. It
 * seldom needs a gcd, so it is the quick way to fill a long table. */
OdNumber od_odds_chance(OdArena *arena, const OdOdds *odds, int first, int last);

/* How many of its values are less than `number`. */
int od_odds_place(const OdOdds *odds, OdExact number);
