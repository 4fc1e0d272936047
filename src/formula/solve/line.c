#include "formula/solve/line.h"

#include <math.h>

enum { MOST_PLACES_PER_VALUE = 16, SPARE_PLACES = 100 };

static int64_t common_divisor(int64_t a, int64_t b) {
    return b == 0 ? ABS(a) : common_divisor(b, a % b);
}

int64_t od_line_step(const OdDatum *values, int count, int64_t step) {
    int64_t least = G_MAXINT, most = -G_MAXINT;
    for (int i = 0; i < count; i++) {
        if (!od_is_int(values[i]))
            return 0;
        const int64_t value = od_small_value(values[i]);
        least = MIN(least, value);
        most = MAX(most, value);
        if (step != 1)
            step = common_divisor(step, value - od_small_value(values[0]));
    }
    step = MAX(step, 1);
    return (most - least) / step <= (int64_t)count * MOST_PLACES_PER_VALUE + SPARE_PLACES ? step
                                                                                          : 0;
}

OdNumberLine od_line_of(OdArena *arena, const OdWays *ways, int64_t step) {
    int64_t least = G_MAXINT, most = -G_MAXINT;
    for (int row = 0; row < ways->rows; row++) {
        least = MIN(least, od_small_value(ways->data[row]));
        most = MAX(most, od_small_value(ways->data[row]));
    }
    const OdNumberLine line = {
        .least = step > 0 ? least : most,
        .step = step,
        .ways = od_distribution_new(arena, (int)((most - least) / ABS(step)) + 1)};
    for (int row = 0; row < ways->rows; row++)
        mpz_set(&line.ways.weight[(od_small_value(ways->data[row]) - line.least) / step],
                &ways->weight[row]);
    mpz_set(line.ways.total, ways->total);
    return line;
}

OdWays *od_line_ways(OdEffort *effort, const OdNumberLine *line) {
    OdWays *ways = od_ways_new(effort, 1, line->ways.total);
    od_ways_expect(ways, line->ways.size);
    for (int n = 0; n < line->ways.size; n++) {
        const int i = line->step > 0 ? n : line->ways.size - 1 - n;
        const OdDatum value = od_small(line->least + i * line->step);
        if (mpz_sgn(&line->ways.weight[i]) != 0)
            mpz_swap(od_ways_append(ways, &value), &line->ways.weight[i]);
    }
    return od_ways_finish(ways);
}

bool od_line_afford(OdEffort *effort, double size, double bits, double passes, double limbs) {
    const double own_limbs = bits / GMP_NUMB_BITS + 1;
    return od_effort_has_room(effort, size * (2 * sizeof(mp_limb_t) * own_limbs + 100)) &&
           od_effort_spend(effort, size * (100 + passes * od_product_steps(own_limbs, limbs)));
}

double od_bits(mpz_srcptr positive) {
    return mpz_size(positive) == 1 ? log2(mpz_get_d(positive))
                                   : (double)mpz_sizeinbase(positive, 2);
}
