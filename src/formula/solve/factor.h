/* A factor is the joint distribution of some tasks' values. Those in different factors are
 * independent. A task has a column only until its last user is done, and is then summed out. */
#pragma once

#include "formula/solve/plan.h"

typedef struct OdFactor {
    OdWays *ways;
    OdTerm **column;
    OdDatum *row; /* room for one */
} OdFactor;

/* Makes the ways, which it takes, the factor of these terms. It lives in the arena. */
OdFactor *od_factor_new(OdArena *arena, OdWays *ways, OdTerm *const *columns);

/* One row without columns. */
OdFactor *od_factor_empty(OdArena *arena, OdEffort *effort);

/* Marks the task as done, so that its inputs no longer wait for it. */
void od_task_finish(OdTask *task);

/* Begins the factor that replaces these two, either of which may be NULL. It has those of their
 * columns and of `more` that something still waits for, and as yet no rows. */
OdFactor *od_factor_begin(OdArena *arena, const OdFactor *a, const OdFactor *b, OdTerm *const *more,
                          int count, mpz_srcptr total, OdEffort *effort);

/* Gives each column's term its value in that row. */
static inline void od_factor_enter(const OdFactor *factor, int row) {
    const OdDatum *values = od_ways_row(factor->ways, row);
    for (int i = 0; i < factor->ways->width; i++)
        factor->column[i]->value = values[i];
}

/* Takes those values away again. */
void od_factor_leave(const OdFactor *factor);

/* Adds a * b to the row of the values that its terms have now. */
static inline void od_factor_add(const OdFactor *factor, mpz_srcptr a, mpz_srcptr b) {
    for (int i = 0; i < factor->ways->width; i++)
        factor->row[i] = factor->column[i]->value;
    od_ways_add(factor->ways, factor->row, a, b);
}

/* Leaves it, and frees its ways. May be NULL. */
void od_factor_end(OdFactor *factor);

/* Replaces two factors by one, with a row for each pair of theirs. `b` may be NULL. Unless `task`
 * is NULL, that pure task is done on the way. */
OdFactor *od_factor_combine(OdArena *arena, OdEvaluator *evaluator, OdFactor *a, OdFactor *b,
                            OdTask *task);

/* Where this task only leads to comparisons of sums and differences, does them all without a step
 * for each pair of rows, and gives the new factor. Otherwise NULL. */
OdFactor *od_compare_in_stretches(OdArena *arena, OdEvaluator *evaluator, OdTask *task);
