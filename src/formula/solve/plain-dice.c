/* Each distribution is a polynomial in x: the weight of the value v is the coefficient of x^v. */
#include "formula/solve/plain-dice.h"

static void add_multiple(mpz_ptr sum, mpz_srcptr value, long factor) {
    if (factor >= 0)
        mpz_addmul_ui(sum, value, factor);
    else
        mpz_submul_ui(sum, value, -factor);
}

/* P = ((1 - x^s) / (1 - x))^n satisfies (1 - x)(1 - x^s) P' = n (1 - s x^(s-1) + (s-1) x^s) P.
 * Comparing coefficients gives each weight from three earlier ones. */
OdDistribution od_plain_sum(OdArena *arena, long count, long sides) {
    const long last = count * (sides - 1);
    const OdDistribution ways = od_distribution_new(arena, (int)last + 1);
    mpz_ptr weight = ways.weight;

    mpz_set_ui(&weight[0], 1);
    for (long v = 1; v <= last; v++) {
        if (last - v < v) {
            mpz_set(&weight[v], &weight[last - v]);
            continue;
        }
        mpz_mul_ui(&weight[v], &weight[v - 1], v - 1 + count);
        if (v >= sides)
            add_multiple(&weight[v], &weight[v - sides], v - sides - count * sides);
        if (v > sides)
            add_multiple(&weight[v], &weight[v - sides - 1], last + sides + 1 - v);
        mpz_divexact_ui(&weight[v], &weight[v], v);
    }
    mpz_ui_pow_ui(ways.total, sides, count);
    return ways;
}

/* Adds factor * x^shift * (1 - x^step)^power, as far as the distribution reaches. */
static void add_binomial(const OdDistribution *ways, mpz_srcptr factor, int shift, int step,
                         int power, mpz_ptr scratch) {
    mpz_set(scratch, factor);
    for (int i = 0; i <= power && shift + i * step < ways->size; i++) {
        mpz_ptr weight = &ways->weight[shift + i * step];
        mpz_add(weight, weight, scratch);
        mpz_mul_si(scratch, scratch, i - power);
        mpz_divexact_ui(scratch, scratch, i + 1);
    }
}

/* Multiplies by x / (1 - x): each weight becomes the sum of those before it. */
static void accumulate(const OdDistribution *ways, mpz_ptr scratch) {
    mpz_set_ui(scratch, 0);
    for (int v = 0; v < ways->size; v++) {
        mpz_swap(scratch, &ways->weight[v]);
        mpz_add(scratch, scratch, &ways->weight[v]);
    }
}

/* Throws are sorted by the lowest face that is kept, `low` + 1, and by how many dice are `above`
 * it. Those dice each add x (1 - x^higher) / (1 - x) to what `keep` dice of that face would give,
 * where `higher` faces beat it. Horner's rule over `above` then divides by 1 - x for all faces at
 * once. */
OdDistribution od_plain_highest(OdArena *arena, int count, int sides, int keep, const OdJob *job) {
    const int dropped = count - keep;
    const OdDistribution ways = od_distribution_new(arena, keep * (sides - 1) + 1);
    g_autoptr(OdArena) work = od_arena_new();
    mpz_ptr places = od_arena_integer(work), overflows = od_arena_integer(work);
    mpz_ptr factor = od_arena_integer(work), scratch = od_arena_integer(work);

    /* The ways for the other dice to show at most that face, with at most `dropped` below it. */
    mpz_ptr others = od_arena_integers(work, sides);
    mpz_ptr too_many_below = od_arena_integers(work, sides);
    for (int low = 0; low < sides && !od_job_cancelled(job); low++) {
        mpz_ui_pow_ui(&others[low], low + 1, dropped);
        mpz_ui_pow_ui(&too_many_below[low], low, dropped + 1);
    }

    for (int above = keep - 1; above >= 0 && !od_job_cancelled(job); above--) {
        accumulate(&ways, scratch);
        mpz_bin_uiui(places, count, above);
        mpz_bin_uiui(overflows, count - above - 1, dropped);
        for (int low = 0; low < sides; low++) {
            /* There is one more of the other dice than in the last round. */
            mpz_mul_ui(&others[low], &others[low], low + 1);
            mpz_submul(&others[low], overflows, &too_many_below[low]);

            const int higher = sides - 1 - low;
            mpz_mul(factor, places, &others[low]);
            add_binomial(&ways, factor, keep * low, higher, above, scratch);
        }
    }
    mpz_ui_pow_ui(ways.total, sides, count);
    return ways;
}

/* ways(f, j) counts the throws of j dice with f sides in which no face shows more than `most`
 * times. One more die spoils such a throw just if its face was there `most` times already, so
 * ways(f, j + 1) = f (ways(f, j) - C(j, most) ways(f - 1, j - most)). */
static void at_most_alike(mpz_ptr result, int count, int sides, int most, mpz_ptr room) {
    mpz_ptr ways = room, fewer = room + count + 1, places = fewer + count + 1;
    mpz_set_ui(&places[most], 1);
    for (int j = most + 1; j < count; j++) {
        mpz_mul_ui(&places[j], &places[j - 1], j);
        mpz_divexact_ui(&places[j], &places[j], j - most);
    }
    for (int spent = MIN(count / (most + 1), sides); spent >= 0; spent--) {
        mpz_ptr older = ways;
        ways = fewer;
        fewer = older;
        mpz_set_ui(&ways[0], 1);
        for (int j = 0; j < count - spent * (most + 1); j++) {
            mpz_set(&ways[j + 1], &ways[j]);
            if (j >= most)
                mpz_submul(&ways[j + 1], &places[j], &fewer[j - most]);
            mpz_mul_ui(&ways[j + 1], &ways[j + 1], sides - spent);
        }
    }
    mpz_set(result, &ways[count]);
}

OdDistribution od_plain_matches(OdArena *arena, int count, int sides, const OdJob *job) {
    const OdDistribution ways = od_distribution_new(arena, count + 1);
    g_autoptr(OdArena) work = od_arena_new();
    mpz_ptr room = od_arena_integers(work, 3 * (count + 1));

    for (int most = (count - 1) / sides + 1; most <= count && !od_job_cancelled(job); most++)
        at_most_alike(&ways.weight[most], count, sides, most, room);
    for (int most = count; most > 0; most--)
        mpz_sub(&ways.weight[most], &ways.weight[most], &ways.weight[most - 1]);
    mpz_ui_pow_ui(ways.total, sides, count);
    return ways;
}
