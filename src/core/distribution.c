#include "core/distribution.h"

OdDistribution od_distribution_new(OdArena *arena, int size) {
    return (OdDistribution){
        .size = size, .weight = od_arena_integers(arena, size), .total = od_arena_integer(arena)};
}

OdDistribution od_distribution_certainly_zero(OdArena *arena) {
    const OdDistribution zero = od_distribution_new(arena, 1);
    mpz_set_ui(&zero.weight[0], 1);
    mpz_set_ui(zero.total, 1);
    return zero;
}

OdExact od_distribution_chance(OdArena *arena, const OdDistribution *distribution, int value) {
    if (value < 0 || value >= distribution->size)
        return od_whole(arena, 0);
    return od_quotient(arena, &distribution->weight[value], distribution->total);
}

OdDistribution od_distribution_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b,
                                   int cap) {
    const int highest = (a->size - 1) + (b->size - 1);
    const OdDistribution sum = od_distribution_new(arena, MIN(highest, cap) + 1);
    for (int j = 0; j < b->size; j++) {
        if (mpz_sgn(&b->weight[j]) == 0)
            continue;
        for (int i = 0; i < a->size; i++)
            mpz_addmul(&sum.weight[MIN(i + j, cap)], &a->weight[i], &b->weight[j]);
    }
    mpz_mul(sum.total, a->total, b->total);
    return sum;
}
