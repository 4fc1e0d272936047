#include "core/exact.h"

#include <math.h>

OdExact od_whole(OdArena *arena, long value) {
    return od_ratio(arena, value, 1);
}

OdExact od_ratio(OdArena *arena, long numerator, unsigned long denominator) {
    mpq_ptr result = od_arena_rational(arena);
    mpq_set_si(result, numerator, denominator);
    mpq_canonicalize(result);
    return result;
}

OdExact od_quotient(OdArena *arena, mpz_srcptr numerator, mpz_srcptr denominator) {
    mpq_ptr result = od_arena_rational(arena);
    mpq_set_num(result, numerator);
    mpq_set_den(result, denominator);
    mpq_canonicalize(result);
    return result;
}

/* A division costs the same for any divisor of one word, so this cancels by a high power. */
static void cancel_odd_prime(mpz_ptr top, mpz_ptr bottom, unsigned long prime) {
    unsigned long power = prime;
    while (power <= G_MAXUINT32 / prime)
        power *= prime;

    /* If they share less than the whole power, that was the last of this prime. */
    for (unsigned long shared = power; shared == power;) {
        shared = mpz_gcd_ui(NULL, top, power);
        if (shared > 1)
            shared = mpz_gcd_ui(NULL, bottom, shared);
        if (shared > 1) {
            mpz_divexact_ui(top, top, shared);
            mpz_divexact_ui(bottom, bottom, shared);
        }
    }
}

void od_lowest_terms(mpz_ptr top, mpz_ptr bottom, const int *odd_primes) {
    const mp_bitcnt_t top_twos = mpz_scan1(top, 0), bottom_twos = mpz_scan1(bottom, 0);
    mpz_tdiv_q_2exp(top, top, MIN(top_twos, bottom_twos));
    mpz_tdiv_q_2exp(bottom, bottom, MIN(top_twos, bottom_twos));
    for (; *odd_primes; odd_primes++)
        cancel_odd_prime(top, bottom, *odd_primes);
}

OdExact od_dice_quotient(OdArena *arena, mpz_srcptr numerator, mpz_srcptr denominator) {
    mpq_ptr result = od_arena_rational(arena);
    mpq_set_num(result, numerator);
    mpq_set_den(result, denominator);
    od_lowest_terms(mpq_numref(result), mpq_denref(result), OD_D6_PRIMES);
    return result;
}

void od_freeze(OdArena *arena, mpz_ptr copy, mpz_srcptr positive) {
    const mp_size_t size = (mp_size_t)mpz_size(positive);
    mp_limb_t *limbs = od_arena_array(arena, mp_limb_t, size);
    mpn_copyi(limbs, mpz_limbs_read(positive), size);
    mpz_roinit_n(copy, limbs, size);
}

OdExact od_copy(OdArena *arena, OdExact a) {
    mpq_ptr result = od_arena_rational(arena);
    mpq_set(result, a);
    return result;
}

static OdExact apply(OdArena *arena, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), OdExact a,
                     OdExact b) {
    mpq_ptr result = od_arena_rational(arena);
    operation(result, a, b);
    return result;
}

OdExact od_add(OdArena *arena, OdExact a, OdExact b) {
    return apply(arena, mpq_add, a, b);
}

OdExact od_sub(OdArena *arena, OdExact a, OdExact b) {
    return apply(arena, mpq_sub, a, b);
}

OdExact od_mul(OdArena *arena, OdExact a, OdExact b) {
    return apply(arena, mpq_mul, a, b);
}

OdExact od_div(OdArena *arena, OdExact a, OdExact b) {
    return apply(arena, mpq_div, a, b);
}

OdExact od_neg(OdArena *arena, OdExact a) {
    mpq_ptr result = od_arena_rational(arena);
    mpq_neg(result, a);
    return result;
}

OdExact od_pow(OdArena *arena, OdExact a, unsigned exponent) {
    mpq_ptr result = od_arena_rational(arena);
    mpz_pow_ui(mpq_numref(result), mpq_numref(a), exponent);
    mpz_pow_ui(mpq_denref(result), mpq_denref(a), exponent);
    return result;
}

OdExact od_complement(OdArena *arena, OdExact a) {
    return od_sub(arena, od_whole(arena, 1), a);
}

OdExact od_min(OdExact a, OdExact b) {
    return mpq_cmp(a, b) <= 0 ? a : b;
}

OdExact od_max(OdExact a, OdExact b) {
    return mpq_cmp(a, b) >= 0 ? a : b;
}

int od_sign(OdExact a) {
    return mpq_sgn(a);
}

bool od_is_one(OdExact a) {
    return mpz_cmp(mpq_numref(a), mpq_denref(a)) == 0;
}

double od_nearest_double(OdExact a) {
    /* `a` lies between two doubles, and mpq_get_d() gives the one nearer to 0. */
    const double inner = mpq_get_d(a);
    const double outer = nextafter(inner, od_sign(a) < 0 ? -INFINITY : INFINITY);
    if (!isfinite(outer))
        return inner;

    mpq_t middle, other;
    mpq_inits(middle, other, NULL);
    mpq_set_d(middle, inner);
    mpq_set_d(other, outer);
    mpq_add(middle, middle, other);
    mpq_div_2exp(middle, middle, 1);
    const bool past_middle = od_sign(a) < 0 ? mpq_cmp(a, middle) < 0 : mpq_cmp(a, middle) > 0;
    mpq_clears(middle, other, NULL);
    return past_middle ? outer : inner;
}

OdNumber od_exactly(OdExact a) {
    return (OdNumber){.exact = a, .value = mpq_get_d(a)};
}

OdNumber od_about(double value) {
    return (OdNumber){.exact = NULL, .value = value};
}

guint od_integer_hash(gconstpointer integer) {
    mpz_srcptr number = integer;
    return (guint)(mpz_getlimbn(number, (mp_size_t)mpz_size(number) - 1) % G_MAXUINT);
}

gboolean od_integers_equal(gconstpointer a, gconstpointer b) {
    return mpz_cmp(a, b) == 0;
}
