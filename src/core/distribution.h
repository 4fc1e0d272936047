/* A distribution over the whole numbers 0 to size - 1: integer weights over one denominator. */
#pragma once

#include "core/exact.h"

typedef struct {
    int size;
    mpz_ptr weight;
    mpz_ptr total;
} OdDistribution;

/* Weights and total are 0, for the caller to fill. */
OdDistribution od_distribution_new(OdArena *arena, int size);

/* The value 0, with a weight of 1 out of 1. */
OdDistribution od_distribution_certainly_zero(OdArena *arena);

/* 0 for a value out of range. */
OdExact od_distribution_chance(OdArena *arena, const OdDistribution *distribution, int value);

/* The sum of two independent values; all from `cap` up is counted as `cap`. Quickest with the
 * distribution that has more gaps as `b`. */
OdDistribution od_distribution_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b,
                                   int cap);
