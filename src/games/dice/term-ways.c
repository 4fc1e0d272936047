/* Each distribution is a polynomial in x: the weight of the value v is the coefficient of x^v. */
#include "games/dice/term-ways.h"

static void add_multiple(mpz_ptr sum, mpz_srcptr value, long factor) {
    if (factor >= 0)
        mpz_addmul_ui(sum, value, factor);
    else
        mpz_submul_ui(sum, value, -factor);
}

/* P = ((1 - x^s) / (1 - x))^n satisfies (1 - x)(1 - x^s) P' = n (1 - s x^(s-1) + (s-1) x^s) P.
 * Comparing coefficients gives each weight from three earlier ones. */
static OdDistribution sum_ways(OdArena *arena, long count, long sides) {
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
    return ways;
}

/* The binomial distribution. */
static OdDistribution count_ways(OdArena *arena, const OdDiceTerm *term) {
    int hits = 0;
    for (int face = 1; face <= term->sides; face++)
        hits += od_dice_term_counts_face(term, face);
    const int misses = term->sides - hits;

    const OdDistribution ways = od_distribution_new(arena, misses ? term->count + 1 : 1);
    mpz_ui_pow_ui(&ways.weight[0], misses ? misses : hits, term->count);
    for (int v = 1; v < ways.size; v++) {
        mpz_mul_ui(&ways.weight[v], &ways.weight[v - 1], (long)(term->count - v + 1) * hits);
        mpz_divexact_ui(&ways.weight[v], &ways.weight[v], (long)v * misses);
    }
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
static OdDistribution highest_ways(OdArena *arena, const OdDiceTerm *term, const OdJob *job) {
    const int keep = term->keep, dropped = term->count - keep;
    const OdDistribution ways = od_distribution_new(arena, keep * (term->sides - 1) + 1);
    g_autoptr(OdArena) work = od_arena_new();
    mpz_ptr places = od_arena_integer(work), overflows = od_arena_integer(work);
    mpz_ptr factor = od_arena_integer(work), scratch = od_arena_integer(work);

    /* The ways for the other dice to show at most that face, with at most `dropped` below it. */
    mpz_ptr others = od_arena_integers(work, term->sides);
    mpz_ptr too_many_below = od_arena_integers(work, term->sides);
    for (int low = 0; low < term->sides; low++) {
        mpz_ui_pow_ui(&others[low], low + 1, dropped);
        mpz_ui_pow_ui(&too_many_below[low], low, dropped + 1);
    }

    for (int above = keep - 1; above >= 0 && !od_job_cancelled(job); above--) {
        accumulate(&ways, scratch);
        mpz_bin_uiui(places, term->count, above);
        mpz_bin_uiui(overflows, term->count - above - 1, dropped);
        for (int low = 0; low < term->sides; low++) {
            /* There is one more of the other dice than in the last round. */
            mpz_mul_ui(&others[low], &others[low], low + 1);
            mpz_submul(&others[low], overflows, &too_many_below[low]);

            const int higher = term->sides - 1 - low;
            mpz_mul(factor, places, &others[low]);
            add_binomial(&ways, factor, keep * low, higher, above, scratch);
        }
    }
    return ways;
}

static OdDistribution weights_of(OdArena *arena, const OdDiceTerm *term, const OdJob *job) {
    if (od_take_counts(term->take))
        return count_ways(arena, term);
    if (term->take == OD_TAKE_SUM || term->keep == term->count)
        return sum_ways(arena, term->count, term->sides);

    /* The lowest dice are the highest, with the faces numbered from the other end. */
    const OdDistribution highest = highest_ways(arena, term, job);
    return term->take == OD_TAKE_HIGHEST ? highest : od_distribution_reversed(arena, &highest);
}

OdDistribution od_term_ways(OdArena *arena, const OdDiceTerm *term, const OdJob *job) {
    const OdDistribution ways = weights_of(arena, term, job);
    mpz_ui_pow_ui(ways.total, term->sides, term->count);
    return ways;
}
