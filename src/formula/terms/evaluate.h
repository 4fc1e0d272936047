/* The value of a term, given those of its arguments. The solver and the roller both use this. */
#pragma once

#include "formula/terms/term.h"

typedef struct OdEvaluator {
    OdEffort *effort;
    OdStore *store;
    OdTerm *valued; /* the latest that od_evaluate() has given a value; each names the one before */
    bool rounded;   /* set whenever a root has to be rounded */

    /* For the roller: gives the value of any term that is random or thrown. */
    OdDatum (*roll)(struct OdEvaluator *evaluator, OdTerm *term);
} OdEvaluator;

/* `older` is as for od_store_new(). */
void od_evaluator_init(OdEvaluator *evaluator, OdArena *arena, OdEffort *effort,
                       const OdStore *older);

/* Of a term that is not random, from the values of its arguments; it works out those that have
 * none. */
OdDatum od_apply(OdEvaluator *evaluator, const OdTerm *term);

/* The term's value, which it then keeps until that is forgotten. */
static inline OdDatum od_evaluate(OdEvaluator *evaluator, OdTerm *term) {
    if (!term->value) {
        const bool is_rolled = evaluator->roll && (term->is_thrown || od_op_is_random(term->op));
        term->value = is_rolled ? evaluator->roll(evaluator, term) : od_apply(evaluator, term);
        term->valued_before = evaluator->valued;
        evaluator->valued = term;
    }
    return term->value;
}

/* Forgets the values that were given after that of `kept`, or all if that is NULL. */
void od_forget(OdEvaluator *evaluator, const OdTerm *kept);

/* What a map, whose other arguments have values, makes of one item. */
OdDatum od_map_item(OdEvaluator *evaluator, const OdTerm *map, OdDatum item);

/* sum + count * item, or the one that is a mistake. `term` is blamed if that is too large. */
OdDatum od_add_any_items(OdEvaluator *evaluator, const OdTerm *term, OdDatum sum, OdAlike items);

/* The same, without a call where the result is sure to be a small number. */
static inline OdDatum od_add_items(OdEvaluator *evaluator, const OdTerm *term, OdDatum sum,
                                   OdAlike items) {
    if (od_is_int(sum) && od_is_int(items.item) && items.count <= G_MAXINT / 8)
        return od_small(od_small_value(sum) + items.count * od_small_value(items.item));
    return od_add_any_items(evaluator, term, sum, items);
}

/* Whether `higher` is just 1 more. */
bool od_are_neighbours(OdEvaluator *evaluator, const OdTerm *term, OdDatum higher, OdDatum lower);

/* The value of the argument that says how many, or how many sides, or with what chance, if the
 * term can use it; otherwise a mistake. */
OdDatum od_checked_argument(OdEvaluator *evaluator, const OdTerm *term);
