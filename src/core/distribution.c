#include "core/distribution.h"

OdDistribution od_distribution_new(OdArena *arena, int size) {
    mpz_ptr integers = od_arena_integers(arena, (size_t)size + 1);
    return (OdDistribution){size, integers, &integers[size]};
}

OdExact od_distribution_chance(OdArena *arena, const OdDistribution *distribution, int value) {
    if (value < 0 || value >= distribution->size)
        return od_whole(arena, 0);
    return od_quotient(arena, &distribution->weight[value], distribution->total);
}

OdDistribution od_distribution_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b,
                                   int cap) {
    const OdDistribution sum = od_distribution_new(arena, MIN(a->size + b->size - 2, cap) + 1);
    for (int j = 0; j < b->size; j++)
        for (int i = 0; i < a->size && mpz_sgn(&b->weight[j]) != 0; i++)
            mpz_addmul(&sum.weight[MIN(i + j, cap)], &a->weight[i], &b->weight[j]);
    mpz_mul(sum.total, a->total, b->total);
    return sum;
}
