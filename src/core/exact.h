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

/* For a GHashTable whose keys are GMP's integers, none of them 0. */
guint od_integer_hash(gconstpointer integer);
gboolean od_integers_equal(gconstpointer a, gconstpointer b);
