#include "formula/solve/factor.h"

static void free_factor(OdFactor *factor) {
    od_ways_free(factor->ways);
}

OdFactor *od_factor_new(OdArena *arena, OdWays *ways, OdTerm *const *columns) {
    OdFactor *factor = od_arena_array(arena, OdFactor, 1);
    *factor = (OdFactor){.ways = ways,
                         .column = od_arena_array(arena, OdTerm *, ways->width),
                         .row = od_arena_array(arena, OdDatum, ways->width)};
    for (int i = 0; i < ways->width; i++) {
        factor->column[i] = columns[i];
        columns[i]->task->factor = factor;
    }
    return od_arena_keep(arena, factor, (GDestroyNotify)free_factor);
}

OdFactor *od_factor_empty(OdArena *arena, OdEffort *effort) {
    OdFactor *factor = od_arena_array(arena, OdFactor, 1);
    factor->ways = od_ways_certain(effort, 0, OD_NO_DATUM);
    return od_arena_keep(arena, factor, (GDestroyNotify)free_factor);
}

void od_task_finish(OdTask *task) {
    task->done = true;
    for (guint i = 0; i < task->inputs->len; i++)
        od_task_at(task->inputs, i)->waiting--;
}

static void add_awaited(GPtrArray *columns, OdTerm *const *terms, int count) {
    for (int i = 0; i < count; i++)
        if (terms[i]->task->waiting > 0)
            g_ptr_array_add(columns, terms[i]);
}

OdFactor *od_factor_begin(OdArena *arena, const OdFactor *a, const OdFactor *b, OdTerm *const *more,
                          int count, mpz_srcptr total, OdEffort *effort) {
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    if (a)
        add_awaited(columns, a->column, a->ways->width);
    if (b)
        add_awaited(columns, b->column, b->ways->width);
    add_awaited(columns, more, count);
    return od_factor_new(arena, od_ways_new(effort, (int)columns->len, total),
                         (OdTerm **)columns->pdata);
}

void od_factor_leave(const OdFactor *factor) {
    for (int i = 0; i < factor->ways->width; i++)
        factor->column[i]->value = OD_NO_DATUM;
}

void od_factor_end(OdFactor *factor) {
    if (!factor)
        return;
    od_factor_leave(factor);
    g_clear_pointer(&factor->ways, od_ways_free);
}

OdFactor *od_factor_combine(OdArena *arena, OdEvaluator *evaluator, OdFactor *a, OdFactor *b,
                            OdTask *task) {
    OdEffort *effort = evaluator->effort;
    if (!b)
        b = od_factor_empty(arena, effort);
    if (task)
        od_task_finish(task);
    OdTerm *term = task ? task->term : NULL;
    OdFactor *both = od_factor_begin(arena, a, b, &term, task != NULL, a->ways->total, effort);
    mpz_mul(both->ways->total, a->ways->total, b->ways->total);

    od_effort_spend(effort, (double)a->ways->rows * b->ways->rows *
                                od_ways_add_steps(both->ways, a->ways->total, b->ways->total));
    for (int i = 0; i < a->ways->rows && od_effort_spend(effort, 0); i++) {
        od_factor_enter(a, i);
        for (int j = 0; j < b->ways->rows && !effort->stopped; j++) {
            od_factor_enter(b, j);
            if (term)
                term->value = od_apply(evaluator, term);
            od_factor_add(both, &a->ways->weight[i], &b->ways->weight[j]);
        }
    }
    od_factor_end(a);
    od_factor_end(b);
    od_factor_leave(both);
    return both;
}
