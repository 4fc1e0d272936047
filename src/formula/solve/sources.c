#include "formula/solve/sources.h"

#include "formula/solve/line.h"
#include "report/text.h"

#include <math.h>

/* The weights of tries are rounded so much more finely than they are cut off. */
enum { SPARE_BITS = 40 };

static const char never_ends[] = N_("This would be rolled again for ever.");

OdWays *od_list_ways(OdEffort *effort, const OdItemList *list) {
    OdWays *ways = od_ways_new(effort, 1, list->total);
    for (int i = 0; i < list->size; i++)
        mpz_set(od_ways_append(ways, &list->item[i]), &list->weight[i]);
    return od_ways_finish(ways);
}

static OdWays *die_ways(OdEffort *effort, OdExact sides) {
    const long count = mpz_get_si(mpq_numref(sides));
    if (!od_line_afford(effort, (double)count, 1, 10, 1))
        return NULL;
    OdWays *ways = od_ways_new(effort, 1, mpq_numref(sides));
    for (long face = 1; face <= count; face++)
        mpz_set_ui(od_ways_append(ways, &(OdDatum){od_small(face)}), 1);
    return od_ways_finish(ways);
}

static OdWays *chance_ways(OdEffort *effort, OdExact chance) {
    OdWays *ways = od_ways_new(effort, 1, mpq_denref(chance));
    if (!od_is_one(chance))
        mpz_sub(od_ways_append(ways, &(OdDatum){OD_DATUM_ZERO}), ways->total, mpq_numref(chance));
    if (od_sign(chance) > 0)
        mpz_set(od_ways_append(ways, &(OdDatum){OD_DATUM_ONE}), mpq_numref(chance));
    return od_ways_finish(ways);
}

OdWays *od_simple_ways(OdEvaluator *evaluator, const OdTerm *term) {
    if (term->op == OD_OP_SPIN)
        return od_list_ways(evaluator->effort, term->list);
    const OdDatum argument = od_checked_argument(evaluator, term);
    if (od_is_mistake(argument))
        return od_ways_certain(evaluator->effort, 1, argument);
    OdNumberRoom room;
    OdExact number = od_datum_exact(argument, &room);
    return term->op == OD_OP_DIE ? die_ways(evaluator->effort, number)
                                 : chance_ways(evaluator->effort, number);
}

static OdWays *endless(OdEvaluator *evaluator, const OdTerm *term) {
    return od_ways_certain(evaluator->effort, 1,
                           od_datum_mistake(evaluator->store, term, never_ends));
}

OdWays *od_tries_ways(OdEvaluator *evaluator, const OdTerm *term, const OdWays *test, int bits) {
    OdEffort *effort = evaluator->effort;
    if (od_ways_mistake(test))
        return od_ways_certain(effort, 1, od_ways_mistake(test));
    if (test->rows == 1)
        return test->data[0] == OD_DATUM_ONE ? od_ways_copy(test) : endless(evaluator, term);

    g_autoptr(OdArena) arena = od_arena_new();
    OdExact miss = od_quotient(arena, &test->weight[test->data[0] == OD_DATUM_ONE], test->total);
    const double chance = mpq_get_d(od_complement(arena, miss));
    const double count = ceil(bits * G_LN2 / -log1p(-MIN(chance, 1 - 1e-15)));
    const double miss_bits = od_bits(mpq_denref(miss)), rounded_bits = bits + SPARE_BITS;
    if (!od_line_afford(effort, count, rounded_bits + miss_bits, 10, miss_bits / GMP_NUMB_BITS))
        return NULL;

    mpz_ptr left = od_arena_integer(arena), later = od_arena_integer(arena);
    if ((count - 1) * miss_bits <= rounded_bits + miss_bits)
        mpz_pow_ui(left, mpq_denref(miss), (unsigned long)count - 1);
    else
        mpz_mul_2exp(left, mpq_denref(miss), (mp_bitcnt_t)rounded_bits);
    OdWays *ways = od_ways_new(effort, 1, left);
    for (int tries = 1; mpz_sgn(left) > 0; tries++) {
        mpz_mul_ui(later, mpq_numref(miss), tries < count);
        mpz_mul(later, later, left);
        mpz_tdiv_q(later, later, mpq_denref(miss));
        mpz_sub(od_ways_append(ways, &(OdDatum){od_small(tries)}), left, later);
        mpz_swap(left, later);
    }
    return od_ways_finish(ways);
}

OdWays *od_until_ways(OdEvaluator *evaluator, const OdTerm *term, const OdWays *body) {
    if (body->rows == 1 && body->data[0] == OD_DATUM_AGAIN)
        return endless(evaluator, term);
    OdWays *ways = od_ways_new(evaluator->effort, 1, body->total);
    for (int row = 0; row < body->rows; row++) {
        if (body->data[row] == OD_DATUM_AGAIN)
            mpz_sub(ways->total, ways->total, &body->weight[row]);
        else
            mpz_set(od_ways_append(ways, &body->data[row]), &body->weight[row]);
    }
    return od_ways_finish(ways);
}
