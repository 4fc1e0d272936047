/* Immutable rationals, so that a formula reads as one expression. Every result is in the arena. */
#pragma once

#include "core/arena.h"

typedef mpq_srcptr OdExact;

/* A result that is exact where it can be. `value` is always set; `exact` is NULL if approximate. */
typedef struct {
    OdExact exact;
    double value;
} OdNumber;

OdExact od_whole(OdArena *arena, long value);
OdExact od_ratio(OdArena *arena, long numerator, unsigned long denominator);
OdExact od_quotient(OdArena *arena, mpz_srcptr numerator, mpz_srcptr denominator);
/* The same, with no gcd, for a count of dice rolls: `denominator` is a product of 2s and 3s. */
OdExact od_dice_quotient(OdArena *arena, mpz_srcptr numerator, mpz_srcptr denominator);
OdExact od_copy(OdArena *arena, OdExact a);

/* Cancels a fraction without the gcd of two large numbers. `odd_primes`, which ends in 0, has every
 * prime but 2 that divides `bottom`. */
void od_lowest_terms(mpz_ptr top, mpz_ptr bottom, const int *odd_primes);
#define OD_D6_PRIMES ((const int[]){3, 0})

/* Makes a read-only copy whose digits lie in the arena itself. A long table has tens of thousands
 * of chances, and freeing each one apart would take as long as working it out. */
void od_freeze(OdArena *arena, mpz_ptr copy, mpz_srcptr positive);

OdExact od_add(OdArena *arena, OdExact a, OdExact b);
OdExact od_sub(OdArena *arena, OdExact a, OdExact b);
OdExact od_mul(OdArena *arena, OdExact a, OdExact b);
/* `b` must not be 0. */
OdExact od_div(OdArena *arena, OdExact a, OdExact b);
OdExact od_neg(OdArena *arena, OdExact a);
OdExact od_pow(OdArena *arena, OdExact a, unsigned exponent);
/* 1 - a. */
OdExact od_complement(OdArena *arena, OdExact a);

/* One of the two arguments, not a copy. */
OdExact od_min(OdExact a, OdExact b);
OdExact od_max(OdExact a, OdExact b);

/* -1, 0 or 1. */
int od_sign(OdExact a);
bool od_is_one(OdExact a);

/* The nearest double, where mpq_get_d() would truncate. */
double od_nearest_double(OdExact a);

OdNumber od_exactly(OdExact a);
OdNumber od_about(double value);

/* The result is exact if every operand is. */
OdNumber od_number_add(OdArena *arena, OdNumber a, OdNumber b);
OdNumber od_number_sub(OdArena *arena, OdNumber a, OdNumber b);
OdNumber od_number_mul(OdArena *arena, OdNumber a, OdNumber b);
OdNumber od_number_div(OdArena *arena, OdNumber a, OdNumber b);
OdNumber od_number_complement(OdArena *arena, OdNumber a);
OdNumber od_number_copy(OdArena *arena, OdNumber a);

/* For a GHashTable whose keys are GMP's integers, none of them 0. */
guint od_integer_hash(gconstpointer integer);
gboolean od_integers_equal(gconstpointer a, gconstpointer b);
