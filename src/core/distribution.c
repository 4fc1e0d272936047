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

OdDistribution od_distribution_reversed(OdArena *arena, const OdDistribution *distribution) {
    const OdDistribution reversed = od_distribution_new(arena, distribution->size);
    for (int i = 0; i < reversed.size; i++)
        mpz_set(&reversed.weight[i], &distribution->weight[reversed.size - 1 - i]);
    mpz_set(reversed.total, distribution->total);
    return reversed;
}

OdExact od_distribution_mean(OdArena *arena, const OdDistribution *distribution) {
    mpz_ptr sum = od_arena_integer(arena);
    for (int i = 0; i < distribution->size; i++)
        mpz_addmul_ui(sum, &distribution->weight[i], i);
    return od_quotient(arena, sum, distribution->total);
}

OdExact od_distribution_variance(OdArena *arena, const OdDistribution *distribution) {
    mpz_ptr squares = od_arena_integer(arena);
    for (int i = 0; i < distribution->size; i++)
        mpz_addmul_ui(squares, &distribution->weight[i], (unsigned long)i * i);
    return od_sub(arena, od_quotient(arena, squares, distribution->total),
                  od_pow(arena, od_distribution_mean(arena, distribution), 2));
}
