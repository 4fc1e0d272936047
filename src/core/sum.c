#include "core/sum.h"

void od_sum_add_exactly(OdArena *arena, OdSum *sum, OdExact a, OdExact b) {
    if (!sum->exact) {
        sum->exact = od_arena_rational(arena);
        mpq_mul(sum->exact, a, b);
        return;
    }
    mpq_t term;
    mpq_init(term);
    mpq_mul(term, a, b);
    mpq_add(sum->exact, sum->exact, term);
    mpq_clear(term);
}

OdNumber od_sum_total(OdArena *arena, OdSum sum, bool exact) {
    if (!exact)
        return od_about(sum.value);
    return od_exactly(sum.exact ? sum.exact : od_whole(arena, 0));
}
