/* A growing sum of products, whose terms are either all exact or all approximate. */
#pragma once

#include "core/exact.h"

/* It starts as {0}. Exact terms go to `exact` alone, which is NULL until there is one. */
typedef struct {
    mpq_ptr exact;
    double value;
} OdSum;

void od_sum_add_exactly(OdArena *arena, OdSum *sum, OdExact a, OdExact b);

/* sum += a x b, which is exact if `a` is. An exact sum is in the arena. */
static inline void od_sum_add(OdArena *arena, OdSum *sum, OdNumber a, OdNumber b) {
    if (a.exact)
        od_sum_add_exactly(arena, sum, a.exact, b.exact);
    else
        sum->value += a.value * b.value;
}

/* As a term of another sum. If it is exact, its `value` is not set. */
static inline OdNumber od_sum_so_far(OdSum sum) {
    return (OdNumber){.exact = sum.exact, .value = sum.value};
}

/* The finished sum, which is exact or not even where it had no terms. */
OdNumber od_sum_total(OdArena *arena, OdSum sum, bool exact);
