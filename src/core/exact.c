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
    /* The quotient is made this long, or one bit longer. */
    enum { BITS = 62 };
    const long shift =
        BITS + (long)mpz_sizeinbase(mpq_denref(a), 2) - (long)mpz_sizeinbase(mpq_numref(a), 2);
    guint64 digits = 0;
    mpz_t top, bottom;

    mpz_inits(top, bottom, NULL);
    mpz_mul_2exp(top, mpq_numref(a), MAX(shift, 0));
    mpz_mul_2exp(bottom, mpq_denref(a), MAX(-shift, 0));
    mpz_tdiv_qr(top, bottom, top, bottom);
    mpz_export(&digits, NULL, 1, sizeof digits, 0, 0, top);
    /* A remainder must tip a quotient that lies halfway between two doubles. */
    digits |= mpz_sgn(bottom) != 0;
    mpz_clears(top, bottom, NULL);
    return od_sign(a) * ldexp((double)digits, (int)-shift);
}

OdNumber od_exactly(OdExact a) {
    return (OdNumber){.exact = a, .value = mpq_get_d(a)};
}

OdNumber od_about(double value) {
    return (OdNumber){.exact = NULL, .value = value};
}

OdNumber od_number_add(OdArena *arena, OdNumber a, OdNumber b) {
    return a.exact && b.exact ? od_exactly(od_add(arena, a.exact, b.exact))
                              : od_about(a.value + b.value);
}

OdNumber od_number_sub(OdArena *arena, OdNumber a, OdNumber b) {
    return a.exact && b.exact ? od_exactly(od_sub(arena, a.exact, b.exact))
                              : od_about(a.value - b.value);
}

OdNumber od_number_mul(OdArena *arena, OdNumber a, OdNumber b) {
    return a.exact && b.exact ? od_exactly(od_mul(arena, a.exact, b.exact))
                              : od_about(a.value * b.value);
}

OdNumber od_number_div(OdArena *arena, OdNumber a, OdNumber b) {
    return a.exact && b.exact ? od_exactly(od_div(arena, a.exact, b.exact))
                              : od_about(a.value / b.value);
}

OdNumber od_number_complement(OdArena *arena, OdNumber a) {
    return a.exact ? od_exactly(od_complement(arena, a.exact)) : od_about(1 - a.value);
}

OdNumber od_number_copy(OdArena *arena, OdNumber a) {
    return a.exact ? od_exactly(od_copy(arena, a.exact)) : a;
}

guint od_integer_hash(gconstpointer integer) {
    mpz_srcptr number = integer;
    return (guint)(mpz_getlimbn(number, (mp_size_t)mpz_size(number) - 1) % G_MAXUINT);
}

gboolean od_integers_equal(gconstpointer a, gconstpointer b) {
    return mpz_cmp(a, b) == 0;
}
