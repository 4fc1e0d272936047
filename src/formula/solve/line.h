/* Whole numbers at even steps, whose weights are then the coefficients of a polynomial. */
#pragma once

#include "core/distribution.h"
#include "formula/solve/ways.h"

/* The value of weight[i] is least + i * step. */
typedef struct {
    int64_t least, step;
    OdDistribution ways;
} OdNumberLine;

/* The largest step between these values, taking in `step` unless that is 0; and 0 if they are not
 * all ints, or so far apart that most of a line would be empty. */
int64_t od_line_step(const OdDatum *values, int count, int64_t step);

/* The ways have one column. With a `step` below 0, `least` is the highest value. */
OdNumberLine od_line_of(OdArena *arena, const OdWays *ways, int64_t step);

/* Takes the weights away from the line. */
OdWays *od_line_ways(OdEffort *effort, const OdNumberLine *line);

/* Spends the steps of so many passes over a line whose weights have so many bits, each pass
 * multiplying by a number of `limbs`. False if that is too much work or memory. */
bool od_line_afford(OdEffort *effort, double size, double bits, double passes, double limbs);

/* log2, or a little more. */
double od_bits(mpz_srcptr positive);
