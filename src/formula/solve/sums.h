/* Sums of independent whole numbers, without a step for each pair of values. All take and give ways
 * of one column, and give NULL if the method does not fit these values or the work has stopped. */
#pragma once

#include "formula/solve/ways.h"

OdWays *od_ways_sum(const OdWays *a, const OdWays *b, bool subtract);

/* The total of `count` rolls. */
OdWays *od_ways_repeated(const OdWays *die, int count);

/* The same for a number of rolls that is itself random. */
OdWays *od_ways_repeated_at_random(const OdWays *die, const OdWays *counts);

/* The larger, or the smaller, of two numbers of any kind. It sorts both. */
OdWays *od_ways_extreme(OdWays *a, OdWays *b, bool larger);
