/* The sum of two long distributions, by one multiplication of very large integers. */
#pragma once

#include "core/distribution.h"

/* The distribution of the sum of two independent values. No weight may be negative or above its
 * total. */
OdDistribution od_packed_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b);
