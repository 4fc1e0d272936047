#include "formula/terms/arithmetic.h"

#include "report/text.h"

#include <math.h>

/* A number has at most about 300,000 digits. */
#define MOST_BITS 1e6

/* A root that is no fraction is rounded far more finely than numbers that rest on one are told
 * apart, so that sqrt(2)^2 equals 2. */
enum { ROOT_BITS = 192, TOLD_APART_BITS = 100, HIGHEST_CLOSE_ROOT = 400 };

static const char too_large[] = N_("This number is too large.");
static const char by_zero[] = N_("This can be a division by zero.");
static const char not_whole[] = N_("This needs whole numbers that are 0 or more.");

static OdDatum meets(const OdTerm *comparison, int order) {
    const int outcome = order < 0 ? OD_SIGN_BELOW : order > 0 ? OD_SIGN_ABOVE : OD_SIGN_EQUAL;
    return comparison->sign & outcome ? OD_DATUM_ONE : OD_DATUM_ZERO;
}

static OdDatum if_small(int64_t whole) {
    return whole > -OD_SMALL_LIMIT && whole < OD_SMALL_LIMIT ? od_small(whole) : OD_NO_DATUM;
}

/* OD_NO_DATUM where it takes GMP. */
static OdDatum calculate_small(const OdTerm *term, OdOperation op, int64_t a, int64_t b) {
    int64_t product;
    switch (op) {
    case OD_OP_ADD:
        return if_small(a + b);
    case OD_OP_SUBTRACT:
        return if_small(a - b);
    case OD_OP_MULTIPLY:
        return __builtin_mul_overflow(a, b, &product) ? OD_NO_DATUM : if_small(product);
    case OD_OP_DIVIDE:
        return b != 0 && a % b == 0 ? od_small(a / b) : OD_NO_DATUM;
    case OD_OP_MOD:
        return b != 0 ? od_small((a % b + b) % b) : OD_NO_DATUM;
    case OD_OP_MIN:
        return od_small(MIN(a, b));
    case OD_OP_MAX:
        return od_small(MAX(a, b));
    case OD_OP_ABS:
        return od_small(ABS(a));
    case OD_OP_FLOOR:
    case OD_OP_CEIL:
        return od_small(a);
    case OD_OP_COMPARE:
        return meets(term, (a > b) - (a < b));
    default:
        return OD_NO_DATUM;
    }
}

static bool is_whole(OdExact number) {
    return mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

static double bits_of(OdExact number) {
    return (double)(mpz_sizeinbase(mpq_numref(number), 2) + mpz_sizeinbase(mpq_denref(number), 2));
}

static void round_down(mpq_ptr number) {
    mpz_fdiv_q(mpq_numref(number), mpq_numref(number), mpq_denref(number));
    mpz_set_ui(mpq_denref(number), 1);
}

/* Lets a number that falls just short of a whole one, through a rounded root, count as that. */
static void round_down_closely(mpq_ptr number, const OdTerm *term) {
    if (term->rooted) {
        mpz_mul_2exp(mpq_numref(number), mpq_numref(number), TOLD_APART_BITS);
        mpz_add(mpq_numref(number), mpq_numref(number), mpq_denref(number));
        mpz_mul_2exp(mpq_denref(number), mpq_denref(number), TOLD_APART_BITS);
    }
    round_down(number);
}

static int order_of(mpq_ptr scratch, const OdTerm *term, OdExact a, OdExact b) {
    if (!term->rooted)
        return mpq_cmp(a, b);
    mpq_sub(scratch, a, b);
    const bool is_close = mpz_sizeinbase(mpq_numref(scratch), 2) + TOLD_APART_BITS <
                          mpz_sizeinbase(mpq_denref(scratch), 2);
    return is_close ? 0 : mpq_sgn(scratch);
}

/* Each of these sets `result` and gives NULL, or gives the mistake. */
static const char *whole_power(mpq_ptr result, OdExact base, mpz_srcptr exponent) {
    if (mpq_sgn(base) == 0 && mpz_sgn(exponent) < 0)
        return by_zero;
    const bool stays_small = bits_of(base) == 2;
    if (!stays_small && (bits_of(base) - 2) * fabs(mpz_get_d(exponent)) > MOST_BITS)
        return too_large;

    const unsigned long times =
        stays_small && mpz_sgn(exponent) != 0 ? 2UL - mpz_odd_p(exponent) : mpz_get_ui(exponent);
    mpz_pow_ui(mpq_numref(result), mpq_numref(base), times);
    mpz_pow_ui(mpq_denref(result), mpq_denref(base), times);
    if (mpz_sgn(exponent) < 0)
        mpq_inv(result, result);
    return NULL;
}

static const char *power(OdEvaluator *evaluator, mpq_ptr result, OdExact base, OdExact exponent) {
    if (is_whole(exponent))
        return whole_power(result, base, mpq_numref(exponent));
    if (mpq_sgn(base) < 0)
        return N_("This can be the root of a number below 0.");

    if (mpz_cmp_ui(mpq_denref(exponent), HIGHEST_CLOSE_ROOT) > 0) {
        const double rough = pow(mpq_get_d(base), mpq_get_d(exponent));
        if (!isfinite(rough))
            return mpq_sgn(base) == 0 ? by_zero : too_large;
        evaluator->rounded = true;
        mpq_set_d(result, rough);
        return NULL;
    }

    const unsigned long degree = mpz_get_ui(mpq_denref(exponent));
    const bool top_is_exact = mpz_root(mpq_numref(result), mpq_numref(base), degree);
    if (!mpz_root(mpq_denref(result), mpq_denref(base), degree) || !top_is_exact) {
        const mp_bitcnt_t bits = ROOT_BITS + mpz_sizeinbase(mpq_denref(result), 2);
        mpq_mul_2exp(result, base, bits * degree);
        round_down(result);
        mpz_root(mpq_numref(result), mpq_numref(result), degree);
        mpq_div_2exp(result, result, bits);
        od_effort_spend(evaluator->effort, 10.0 * (double)(bits * degree));
        evaluator->rounded = true;
    }
    return whole_power(result, result, mpq_numref(exponent));
}

/* Halves go away from zero. */
static const char *round_to(mpq_ptr result, const OdTerm *term, OdExact number, OdExact places) {
    if (!is_whole(places))
        return N_("The number of places must be whole.");
    OdNumberRoom ten;
    mpq_t scale;
    mpq_init(scale);
    const char *mistake =
        whole_power(scale, od_datum_exact(od_small(10), &ten), mpq_numref(places));
    if (!mistake) {
        mpq_mul(result, number, scale);
        mpq_abs(result, result);
        mpz_mul_2exp(mpq_numref(result), mpq_numref(result), 1);
        mpz_add(mpq_numref(result), mpq_numref(result), mpq_denref(result));
        mpz_mul_2exp(mpq_denref(result), mpq_denref(result), 1);
        round_down_closely(result, term);
        mpq_div(result, result, scale);
        if (mpq_sgn(number) < 0)
            mpq_neg(result, result);
    }
    mpq_clear(scale);
    return mistake;
}

static const char *choose(mpq_ptr result, OdExact all, OdExact some) {
    if (!is_whole(all) || !is_whole(some) || mpq_sgn(all) < 0 || mpq_sgn(some) < 0)
        return not_whole;
    if (mpq_cmp(some, all) > 0)
        return NULL;
    mpq_sub(result, all, some);
    mpz_srcptr fewer = mpq_numref(od_min(result, some));
    if (mpz_get_d(fewer) * (bits_of(all) - 1) > MOST_BITS)
        return too_large;
    mpz_bin_ui(mpq_numref(result), mpq_numref(all), mpz_get_ui(fewer));
    return NULL;
}

static const char *factorial(mpq_ptr result, OdExact number) {
    if (!is_whole(number) || mpq_sgn(number) < 0)
        return not_whole;
    if (mpq_get_d(number) * (bits_of(number) - 1) > MOST_BITS)
        return too_large;
    mpz_fac_ui(mpq_numref(result), mpz_get_ui(mpq_numref(number)));
    return NULL;
}

static const char *calculate(OdEvaluator *evaluator, const OdTerm *term, OdOperation op,
                             mpq_ptr result, OdExact a, OdExact b) {
    switch (op) {
    case OD_OP_ADD:
        mpq_add(result, a, b);
        return NULL;
    case OD_OP_SUBTRACT:
        mpq_sub(result, a, b);
        return NULL;
    case OD_OP_MULTIPLY:
        mpq_mul(result, a, b);
        return NULL;
    case OD_OP_DIVIDE:
    case OD_OP_MOD:
        if (mpq_sgn(b) == 0)
            return by_zero;
        mpq_div(result, a, b);
        if (op == OD_OP_MOD) {
            round_down_closely(result, term);
            mpq_mul(result, result, b);
            mpq_sub(result, a, result);
        }
        return NULL;
    case OD_OP_POWER:
        return power(evaluator, result, a, b);
    case OD_OP_MIN:
        mpq_set(result, od_min(a, b));
        return NULL;
    case OD_OP_MAX:
        mpq_set(result, od_max(a, b));
        return NULL;
    case OD_OP_CHOOSE:
        return choose(result, a, b);
    case OD_OP_ROUND:
        return round_to(result, term, a, b);
    case OD_OP_ABS:
        mpq_abs(result, a);
        return NULL;
    case OD_OP_FLOOR:
        mpq_set(result, a);
        round_down_closely(result, term);
        return NULL;
    case OD_OP_CEIL:
        mpq_neg(result, a);
        round_down_closely(result, term);
        mpq_neg(result, result);
        return NULL;
    case OD_OP_FACTORIAL:
        return factorial(result, a);
    default:
        mpq_set_si(result, od_small_value(meets(term, order_of(result, term, a, b))), 1);
        return NULL;
    }
}

OdDatum od_calculate(OdEvaluator *evaluator, const OdTerm *term, OdOperation op, OdDatum a,
                     OdDatum b) {
    if (od_is_small(a & b)) {
        const OdDatum small = calculate_small(term, op, od_small_value(a), od_small_value(b));
        if (small)
            return small;
    }
    if (op == OD_OP_COMPARE && term->arg[0]->sort == OD_SORT_WORD)
        return meets(term, a != b);

    OdNumberRoom room_a, room_b;
    OdExact left = od_datum_exact(a, &room_a), right = od_datum_exact(b, &room_b);
    mpq_t result;
    mpq_init(result);
    const char *mistake = calculate(evaluator, term, op, result, left, right);

    /* Cancelling costs most, and grows with the square of the size. */
    const double limbs = (bits_of(left) + bits_of(right) + bits_of(result)) / GMP_NUMB_BITS;
    od_effort_spend(evaluator->effort, 200 + 10 * od_product_steps(limbs, limbs));
    if (!mistake && bits_of(result) > MOST_BITS)
        mistake = too_large;
    const OdDatum datum = mistake ? od_datum_mistake(evaluator->store, term, mistake)
                                  : od_datum_number(evaluator->store, result);
    mpq_clear(result);
    return datum;
}
