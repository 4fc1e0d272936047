#include "formula/solve/sums.h"

#include "core/packed-sum.h"
#include "formula/solve/line.h"
#include "formula/solve/plain-dice.h"

#include <math.h>

/* The passes over a line that one multiplication of two such lines costs as much as. */
enum { PACKED_PASSES = 150 };

/* More rolls could come to more than a small number holds. */
enum { MOST_ROLLS = 1 << 28 };

static int64_t step_of(const OdWays *ways, int64_t step) {
    return od_line_step(ways->data, ways->rows, step);
}

OdWays *od_ways_sum(const OdWays *a, const OdWays *b, bool subtract) {
    const int64_t own_step = step_of(a, 0), step = own_step ? step_of(b, own_step) : 0;
    if (!step || !step_of(a, step))
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdNumberLine left = od_line_of(arena, a, step);
    const OdNumberLine right = od_line_of(arena, b, subtract ? -step : step);
    const double size = left.ways.size + right.ways.size;
    const double bits = od_bits(a->total) + od_bits(b->total);
    if (!od_effort_has_room(a->effort, size * bits) ||
        !od_line_afford(a->effort, size, bits, PACKED_PASSES, 1))
        return NULL;

    const OdNumberLine sum = {.least = left.least + (subtract ? -right.least : right.least),
                              .step = step,
                              .ways = od_packed_sum(arena, &left.ways, &right.ways)};
    return od_line_ways(a->effort, &sum);
}

static bool is_plain(const OdDistribution *die) {
    for (int i = 0; i < die->size; i++)
        if (mpz_cmp_ui(&die->weight[i], 1) != 0)
            return false;
    return true;
}

/* P = D^n satisfies D P' = n D' P, which gives each weight of P from those before it. */
static OdDistribution power(OdArena *arena, const OdDistribution *die, int count,
                            const OdJob *job) {
    const OdDistribution sum = od_distribution_new(arena, count * (die->size - 1) + 1);
    mpz_ptr factor = od_arena_integer(arena);
    mpz_pow_ui(sum.total, die->total, count);
    mpz_pow_ui(&sum.weight[0], &die->weight[0], count);
    for (int v = 1; v < sum.size && !od_job_cancelled(job); v++) {
        for (int face = 1; face <= MIN(v, die->size - 1); face++) {
            if (mpz_sgn(&die->weight[face]) == 0)
                continue;
            mpz_mul_si(factor, &die->weight[face], (count + 1L) * face - v);
            mpz_addmul(&sum.weight[v], factor, &sum.weight[v - face]);
        }
        mpz_mul_ui(factor, &die->weight[0], v);
        mpz_divexact(&sum.weight[v], &sum.weight[v], factor);
    }
    return sum;
}

static OdDistribution power_by_squaring(OdArena *arena, const OdDistribution *die, int count) {
    if (count == 1)
        return *die;
    const OdDistribution half = power_by_squaring(arena, die, count / 2);
    const OdDistribution even = od_packed_sum(arena, &half, &half);
    return count % 2 ? od_packed_sum(arena, &even, die) : even;
}

OdWays *od_ways_repeated(const OdWays *die, int count) {
    OdEffort *effort = die->effort;
    const int64_t step = step_of(die, 0);
    if (!step || count == 0 || count > MOST_ROLLS)
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdNumberLine one = od_line_of(arena, die, step);
    OdNumberLine sum = {.least = count * one.least, .step = step};
    const double size = (double)count * (one.ways.size - 1) + 1, bits = count * od_bits(die->total);
    const double limbs = (double)mpz_size(die->total);

    if (is_plain(&one.ways)) {
        if (!od_line_afford(effort, size, bits, 4, 1))
            return NULL;
        sum.ways = od_plain_sum(arena, count, one.ways.size);
    } else if (die->rows * limbs < 2 * PACKED_PASSES) {
        if (!od_line_afford(effort, size, bits, die->rows + 3, limbs))
            return NULL;
        sum.ways = power(arena, &one.ways, count, effort->job);
    } else {
        if (!od_effort_has_room(effort, size * bits) ||
            !od_line_afford(effort, size, bits, 3 * PACKED_PASSES, 1))
            return NULL;
        sum.ways = power_by_squaring(arena, &one.ways, count);
    }
    od_effort_spend(effort, 0);
    return od_line_ways(effort, &sum);
}

/* A die times 1 - x, which has few terms where many faces in a row are equally likely. */
typedef struct {
    int count;
    int *face;
    mpz_ptr change;
} Changes;

static Changes changes_of(OdArena *arena, const OdDistribution *die) {
    Changes changes = {.face = od_arena_array(arena, int, die->size + 1),
                       .change = od_arena_integers(arena, die->size + 1)};
    for (int face = 0; face <= die->size; face++) {
        mpz_ptr change = &changes.change[changes.count];
        if (face < die->size)
            mpz_set(change, &die->weight[face]);
        if (face > 0)
            mpz_sub(change, change, &die->weight[face - 1]);
        changes.face[changes.count] = face;
        changes.count += mpz_sgn(change) != 0;
    }
    return changes;
}

/* Sets the first `size` weights of `product`. The factor has `factor_size`. */
static void multiply(mpz_ptr product, int size, mpz_srcptr factor, int factor_size,
                     const Changes *die) {
    for (int v = 0; v < size; v++) {
        if (v > 0)
            mpz_set(&product[v], &product[v - 1]);
        else
            mpz_set_ui(&product[v], 0);
        for (int i = 0; i < die->count && die->face[i] <= v; i++)
            if (v - die->face[i] < factor_size)
                mpz_addmul(&product[v], &factor[v - die->face[i]], &die->change[i]);
    }
}

/* Horner's rule: c0 + D (c1 + D (c2 + ...)), where each count's weight is brought to one total. */
OdWays *od_ways_repeated_at_random(const OdWays *die, const OdWays *counts) {
    OdEffort *effort = die->effort;
    if (die->rows == 1 || !step_of(die, 1) || !step_of(counts, 1))
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdNumberLine one = od_line_of(arena, die, 1), count = od_line_of(arena, counts, 1);
    if (count.least < 0 || ABS(one.least) > one.ways.size)
        return NULL;

    /* The die is padded so that its faces take in 0, which lies at the place `zero`. */
    const int zero = (int)MAX(-one.least, 0), first = (int)MAX(one.least, 0);
    const OdDistribution padded = od_distribution_new(arena, MAX(first + one.ways.size, zero + 1));
    for (int i = 0; i < one.ways.size; i++)
        mpz_set(&padded.weight[first + i], &one.ways.weight[i]);
    const Changes changes = changes_of(arena, &padded);
    const double most = (double)count.least + count.ways.size - 1, reach = padded.size - 1;
    if (!od_line_afford(effort, 2 * most * reach + 2,
                        most * od_bits(die->total) + od_bits(counts->total),
                        most * (changes.count + 1) / 5, (double)mpz_size(die->total)))
        return NULL;

    OdDistribution sum = od_distribution_new(arena, (int)(most * reach) + 1);
    mpz_ptr spare = od_arena_integers(arena, sum.size), scale = sum.total;
    mpz_set_ui(scale, 1);
    for (int rolled = 0; rolled <= (int)most && od_effort_spend(effort, 0); rolled++) {
        if (rolled > 0) {
            mpz_ptr factor = sum.weight;
            sum.weight = spare;
            spare = factor;
            multiply(sum.weight, rolled * (int)reach + 1, factor, (rolled - 1) * (int)reach + 1,
                     &changes);
            mpz_mul(scale, scale, die->total);
        }
        if (rolled < count.ways.size)
            mpz_addmul(&sum.weight[rolled * zero], scale,
                       &count.ways.weight[count.ways.size - 1 - rolled]);
    }
    mpz_mul(sum.total, scale, counts->total);
    return od_line_ways(effort, &(OdNumberLine){.least = -(int64_t)most * zero, .step = 1, sum});
}

/* Both are at most v in below_a * below_b ways, and the larger is v in as many as that has grown.
 */
OdWays *od_ways_extreme(OdWays *a, OdWays *b, bool larger) {
    if (od_ways_mistake(a) || od_ways_mistake(b))
        return NULL;
    od_ways_sort(a);
    od_ways_sort(b);
    g_autoptr(OdArena) arena = od_arena_new();
    mpz_ptr below = od_arena_integers(arena, 2), total = od_arena_integer(arena);
    mpz_mul(total, a->total, b->total);
    OdWays *result = od_ways_new(a->effort, 1, total);
    const OdWays *both[] = {a, b};
    int done[] = {0, 0};

    od_effort_spend(a->effort, (a->rows + b->rows) * od_ways_add_steps(result, a->total, b->total));
    while (done[0] + done[1] < a->rows + b->rows && !a->effort->stopped) {
        const int row[] = {larger ? done[0] : a->rows - 1 - done[0],
                           larger ? done[1] : b->rows - 1 - done[1]};
        const int next =
            done[0] == a->rows ||
            (done[1] < b->rows && (od_datum_order(a->data[row[0]], b->data[row[1]]) > 0) == larger);
        mpz_srcptr weight = &both[next]->weight[row[next]];
        if (done[!next] > 0)
            od_ways_add(result, &both[next]->data[row[next]], weight, &below[!next]);
        mpz_add(&below[next], &below[next], weight);
        done[next]++;
    }
    return od_ways_finish(result);
}
