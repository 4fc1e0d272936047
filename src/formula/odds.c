#include "formula/set.h"

#include <math.h>

/* Cancelling by a few small primes is quicker than a gcd, which a short table is left to. */
enum { MOST_PRIMES = 8, LARGEST_PRIME = 997, FEWEST_VALUES = 12 };

/* Approximate values are rounded to so many binary places for their mean and variance. */
enum { ROUNDED_BITS = 256 };

static void freeze(OdArena *arena, mpz_ptr copy, mpz_srcptr integer) {
    if (mpz_sgn(integer) == 0)
        mpz_roinit_n(copy, od_arena_array(arena, mp_limb_t, 1), 0);
    else
        od_freeze(arena, copy, integer);
}

OdOutcome od_outcome_of(OdArena *arena, OdDatum datum) {
    if (od_is_small(datum))
        return (OdOutcome){.number = od_datum_exact(datum, od_arena_array(arena, OdNumberRoom, 1))};
    const OdBox *box = od_box(datum);
    return box->kind == OD_BOX_WORD ? (OdOutcome){.word = box->word.text}
                                    : (OdOutcome){.number = box->number};
}

static const int *primes_of(OdArena *arena, mpz_srcptr total) {
    int *primes = od_arena_array(arena, int, MOST_PRIMES + 1), count = 0;
    mpz_ptr rest = od_arena_integer(arena), prime = od_arena_integer(arena);
    mpz_tdiv_q_2exp(rest, total, mpz_scan1(total, 0));
    for (int odd = 3; odd <= LARGEST_PRIME && count < MOST_PRIMES && mpz_cmp_ui(rest, 1) > 0;
         odd += 2) {
        mpz_set_ui(prime, odd);
        if (mpz_remove(rest, rest, prime) > 0)
            primes[count++] = odd;
    }
    return mpz_cmp_ui(rest, 1) == 0 ? primes : NULL;
}

static OdNumber result_of(const OdOdds *odds, OdExact number) {
    return odds->approximate ? od_about(od_nearest_double(number)) : od_exactly(number);
}

/* The values are brought to one denominator, so that the sums are of whole numbers. */
static void add_moments(OdArena *arena, OdEffort *effort, OdOdds *odds) {
    g_autoptr(OdArena) scratch = od_arena_new();
    mpz_ptr scale = od_arena_integer(scratch), scaled = od_arena_integer(scratch);
    mpz_ptr sum = od_arena_integer(scratch), squares = od_arena_integer(scratch);
    mpz_ptr product = od_arena_integer(scratch);

    mpz_set_ui(scale, 1);
    if (!odds->whole && odds->approximate)
        mpz_mul_2exp(scale, scale, ROUNDED_BITS);
    for (int i = 0; !odds->whole && !odds->approximate && i < odds->size; i++) {
        mpz_lcm(scale, scale, mpq_denref(odds->value[i].number));
        if (!od_effort_spend(
                effort, 4 * od_product_steps((double)mpz_size(scale), (double)mpz_size(scale))))
            return;
    }
    for (int i = 0; i < odds->size && od_effort_spend(effort, 0); i++) {
        mpz_srcptr value = mpq_numref(odds->value[i].number);
        if (!odds->whole) {
            mpz_mul(scaled, scale, value);
            mpz_tdiv_q(scaled, scaled, mpq_denref(odds->value[i].number));
            value = scaled;
        }
        mpz_mul(product, value, &odds->weight[i]);
        mpz_add(sum, sum, product);
        mpz_addmul(squares, product, value);
    }
    mpz_mul(product, odds->total, scale);
    OdExact mean = od_quotient(arena, sum, product);
    mpz_mul(product, product, scale);
    OdExact variance =
        od_sub(arena, od_quotient(scratch, squares, product), od_pow(scratch, mean, 2));
    odds->mean = result_of(odds, mean);
    odds->variance = result_of(odds, variance);
    odds->deviation = od_about(sqrt(odds->variance.value));
}

const OdOdds *od_odds_new(OdArena *arena, const OdWays *ways, bool approximate) {
    const double limbs = (double)mpz_size(ways->total);
    if (!od_effort_spend(ways->effort, ways->rows * (150 + 8 * limbs)) ||
        !od_effort_hold(ways->effort, ways->rows * (100 + sizeof(mp_limb_t) * limbs)))
        return NULL;

    OdOdds *odds = od_arena_array(arena, OdOdds, 1);
    OdOutcome *value = od_arena_array(arena, OdOutcome, ways->rows);
    mpz_ptr below = od_arena_alloc(arena, sizeof(mpz_t) * (ways->rows + 1));
    mpz_ptr sum = od_arena_integer(arena);
    *odds = (OdOdds){.size = ways->rows,
                     .value = value,
                     .weight = ways->weight,
                     .total = ways->total,
                     .below = below,
                     .approximate = approximate,
                     .whole = true,
                     .primes = ways->rows < FEWEST_VALUES ? NULL : primes_of(arena, ways->total)};

    freeze(arena, below, sum);
    for (int row = 0; row < ways->rows; row++) {
        value[row] = od_outcome_of(arena, ways->data[row]);
        odds->whole &= od_is_int(ways->data[row]);
        mpz_add(sum, sum, &ways->weight[row]);
        freeze(arena, &below[row + 1], sum);
    }
    if (value->word || ways->rows == 1) {
        odds->variance = odds->deviation = od_exactly(od_whole(arena, 0));
        odds->mean = value->word ? odds->variance : result_of(odds, value->number);
    } else {
        add_moments(arena, ways->effort, odds);
    }
    return ways->effort->stopped ? NULL : odds;
}

OdNumber od_odds_chance(OdArena *arena, const OdOdds *odds, int first, int last) {
    first = MAX(first, 0);
    last = MIN(last, odds->size - 1);
    if (first > last)
        return result_of(odds, od_whole(arena, 0));

    mpq_t share;
    mpq_init(share);
    mpz_sub(mpq_numref(share), &odds->below[last + 1], &odds->below[first]);
    mpz_set(mpq_denref(share), odds->total);
    OdNumber chance = od_about(mpq_get_d(share));
    if (!odds->approximate) {
        if (odds->primes)
            od_lowest_terms(mpq_numref(share), mpq_denref(share), odds->primes);
        else
            mpq_canonicalize(share);
        mpq_ptr exact = od_arena_alloc(arena, sizeof(mpq_t));
        freeze(arena, mpq_numref(exact), mpq_numref(share));
        freeze(arena, mpq_denref(exact), mpq_denref(share));
        chance.exact = exact;
    }
    mpq_clear(share);
    return chance;
}

int od_odds_place(const OdOdds *odds, OdExact number) {
    int low = 0, high = odds->size;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (mpq_cmp(odds->value[middle].number, number) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int od_nearest_row(const OdWays *ways, OdDatum value) {
    /* Dice mostly have every whole number from their least on. */
    const int64_t guess = od_small_value(value) - od_small_value(ways->data[0]);
    if (guess >= 0 && guess < ways->rows && ways->data[guess] == value)
        return (int)guess;

    int low = 0, high = ways->rows - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (od_datum_order(ways->data[middle], value) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
