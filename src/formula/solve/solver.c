#include "formula/solve/solver.h"

#include "formula/solve/factor.h"
#include "formula/solve/sources.h"
#include "formula/solve/sums.h"
#include "report/text.h"

/* Up to so many values, going through the pairs is as quick as any method. */
enum { FEW_ROWS = 4, SOLVE_STEPS = 1500 };

typedef struct {
    OdArena *arena;
    OdEvaluator *evaluator;
    OdEffort *effort;
    int bits;
} Solver;

/* The ways of one item of a pool's part, or of what is rolled again and again. */
static OdWays *body_ways(const Solver *solver, OdTerm *term) {
    OdWays *ways = od_solve_terms(solver->evaluator, &term->body, 1, solver->bits);
    if (ways)
        od_ways_cancel(ways);
    return ways;
}

static OdWays *left_in_bag(const Solver *solver, const OdTask *draw) {
    OdWays *bag = od_ways_copy(draw->bag);
    if (!bag || !draw->taken)
        return bag;
    const OdBox *taken = od_box(draw->taken->value);
    for (int i = 0; i < taken->pool.kinds; i++) {
        const int row = od_ways_place(bag, &taken->pool.alike[i].item);
        mpz_sub_ui(&bag->weight[row], &bag->weight[row], taken->pool.alike[i].count);
        mpz_sub_ui(bag->total, bag->total, taken->pool.alike[i].count);
    }
    OdWays *left = od_ways_new(solver->effort, 1, bag->total);
    for (int row = 0; row < bag->rows; row++)
        if (mpz_sgn(&bag->weight[row]) > 0)
            mpz_set(od_ways_append(left, &bag->data[row]), &bag->weight[row]);
    od_ways_free(bag);
    return od_ways_finish(left);
}

/* A part that goes wrong is one die that shows the mistake. `die` is NULL if the work stopped. */
static OdPoolPart part_of(const Solver *solver, const OdTask *pool, OdTerm *term) {
    if (term->value)
        return (OdPoolPart){1, od_ways_certain(solver->effort, 1, term->value)};
    if (!term->size)
        return (OdPoolPart){1, od_simple_ways(solver->evaluator, term)};

    OdDatum count = od_checked_argument(solver->evaluator, term);
    if (pool->taken && od_is_mistake(pool->taken->value))
        count = pool->taken->value;
    if (od_is_mistake(count))
        return (OdPoolPart){1, od_ways_certain(solver->effort, 1, count)};
    if (term->op == OD_OP_REPEAT)
        return (OdPoolPart){(int)od_small_value(count), body_ways(solver, term)};

    OdWays *bag = left_in_bag(solver, pool);
    if (!bag || mpz_cmp_si(bag->total, od_small_value(count)) >= 0)
        return (OdPoolPart){(int)od_small_value(count), bag};
    od_ways_free(bag);
    const OdDatum mistake =
        od_datum_mistake(solver->evaluator->store, term, N_("The bag can run out."));
    return (OdPoolPart){1, od_ways_certain(solver->effort, 1, mistake)};
}

static OdWays *pool_ways(const Solver *solver, const OdTask *pool) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdTerm *source = pool->term;
    const GPtrArray *hands = source->task->hands;
    const int count = hands ? (int)hands->len : source->op == OD_OP_JOIN ? source->count : 1;
    OdTerm *const *terms = hands                      ? (OdTerm **)hands->pdata
                           : source->op == OD_OP_JOIN ? source->arg
                                                      : &source;
    OdPoolPart *parts = od_arena_array(arena, OdPoolPart, count);
    for (int i = 0; i < count; i++) {
        parts[i] = part_of(solver, pool, terms[i]);
        if (!parts[i].die)
            return NULL;
        od_arena_keep(arena, (OdWays *)parts[i].die, (GDestroyNotify)od_ways_free);
    }
    const OdPoolQuestion question = {source, (OdTerm **)pool->views->pdata, (int)pool->views->len,
                                     hands};
    return od_pool_ways(solver->evaluator, parts, count, &question);
}

static OdWays *branch_ways(const Solver *solver, const OdTerm *term) {
    const OdDatum test = term->arg[0]->value;
    const OdTerm *taken = term->arg[od_is_mistake(test) ? 0 : test == OD_DATUM_ZERO ? 2 : 1];
    return taken->value ? od_ways_certain(solver->effort, 1, taken->value)
                        : od_ways_copy(taken->task->factor->ways);
}

/* For the values that its inputs have now. */
static OdWays *outcomes(const Solver *solver, const OdTask *task) {
    OdTerm *term = task->term;
    if (task->kind == OD_TASK_KNOWN)
        return od_ways_copy(term->ways);
    if (task->kind == OD_TASK_POOL)
        return pool_ways(solver, task);
    if (term->op == OD_OP_IF)
        return branch_ways(solver, term);
    if (!term->body)
        return od_simple_ways(solver->evaluator, term);

    g_autoptr(OdWays) body = body_ways(solver, term);
    if (!body)
        return NULL;
    return term->op == OD_OP_TRIES ? od_tries_ways(solver->evaluator, term, body, solver->bits)
                                   : od_until_ways(solver->evaluator, term, body);
}

/* Whether one task still needs it, and it tells nothing about any other. */
static bool is_lone(const OdTask *input) {
    return input->waiting == 1 && input->factor->ways->width == 1;
}

/* The factors of these tasks, joined into one, or into two if `last` is not NULL. */
static OdFactor *join_factors(const Solver *solver, const GPtrArray *tasks, OdFactor **last) {
    OdFactor *joined = NULL, *next = NULL;
    for (guint i = 0; i < tasks->len; i++) {
        OdFactor *factor = od_task_at(tasks, i)->factor;
        if (factor == joined || factor == next)
            continue;
        if (next)
            joined = od_factor_combine(solver->arena, solver->evaluator, joined, next, NULL);
        next = joined ? factor : NULL;
        joined = joined ? joined : factor;
    }
    if (last)
        *last = next;
    return next && !last ? od_factor_combine(solver->arena, solver->evaluator, joined, next, NULL)
                         : joined;
}

/* The outcomes for each combination of the inputs' values, and which of them each row has. */
static GPtrArray *outcomes_by_case(const Solver *solver, const OdTask *task,
                                   const GPtrArray *inputs, const OdFactor *factor, int *case_of) {
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)od_ways_free);
    g_autoptr(OdWays) cases = od_ways_new(solver->effort, (int)inputs->len, factor->ways->total);
    g_autofree OdDatum *values = g_new(OdDatum, inputs->len);
    for (int row = 0; row < factor->ways->rows && !solver->effort->stopped; row++) {
        od_factor_enter(factor, row);
        for (guint i = 0; i < inputs->len; i++)
            values[i] = od_task_at(inputs, i)->term->value;
        case_of[row] = od_ways_place(cases, values);
        if (case_of[row] == (int)all->len)
            g_ptr_array_add(all, outcomes(solver, task));
    }
    od_factor_leave(factor);
    return all;
}

/* Replaces each row of the inputs' factor by one for each outcome that it can lead to. */
static OdFactor *branch_out(const Solver *solver, OdTask *task, const GPtrArray *inputs,
                            OdTerm *const *columns, int count) {
    OdFactor *factor = join_factors(solver, inputs, NULL);
    g_autofree int *case_of = g_new0(int, factor->ways->rows + 1);
    g_autoptr(GPtrArray) cases = outcomes_by_case(solver, task, inputs, factor, case_of);
    mpz_ptr total = od_arena_integer(solver->arena), weight = od_arena_integer(solver->arena);

    mpz_set_ui(total, 1);
    for (guint i = 0; i < cases->len && !solver->effort->stopped; i++) {
        mpz_lcm(total, total, ((OdWays *)cases->pdata[i])->total);
        od_effort_spend(solver->effort, 5 * od_ways_add_steps(factor->ways, total,
                                                              ((OdWays *)cases->pdata[i])->total));
    }
    od_task_finish(task);
    mpz_mul(weight, total, factor->ways->total);
    OdFactor *result =
        od_factor_begin(solver->arena, factor, NULL, columns, count, weight, solver->effort);

    for (int row = 0; row < factor->ways->rows && !solver->effort->stopped; row++) {
        const OdFactor outcome = {.ways = cases->pdata[case_of[row]], .column = (OdTerm **)columns};
        mpz_divexact(weight, total, outcome.ways->total);
        mpz_mul(weight, weight, &factor->ways->weight[row]);
        od_effort_spend(solver->effort,
                        (outcome.ways->rows + 3) *
                            od_ways_add_steps(result->ways, weight, outcome.ways->total));
        od_factor_enter(factor, row);
        for (int i = 0; i < outcome.ways->rows && !solver->effort->stopped; i++) {
            od_factor_enter(&outcome, i);
            od_factor_add(result, weight, &outcome.ways->weight[i]);
        }
    }
    od_factor_end(factor);
    od_factor_leave(result);
    return result;
}

/* NULL if `ways` is. Otherwise they are all that the task gives, and its inputs are used up. */
static OdFactor *settle(const Solver *solver, OdTask *task, OdWays *ways, OdTerm *const *columns) {
    if (!ways)
        return NULL;
    od_task_finish(task);
    for (guint i = 0; i < task->inputs->len; i++)
        od_factor_end(od_task_at(task->inputs, i)->factor);
    return od_factor_new(solver->arena, ways, columns);
}

/* Such as (d4)d6. NULL for any other task. */
static OdWays *total_of_random_count(const Solver *solver, const OdTask *pool) {
    OdTerm *source = pool->term;
    if (!pool->views || source->op != OD_OP_REPEAT || pool->views->len != 1 ||
        pool->inputs->len != 1)
        return NULL;
    const OdTerm *view = pool->views->pdata[0];
    const OdTask *count = od_task_at(pool->inputs, 0);
    bool body_is_closed = true;
    for (int i = 1; i < source->count; i++)
        body_is_closed &= source->arg[i]->value != OD_NO_DATUM;
    if (view->op != OD_OP_SUM || view->arg[0] != source || !body_is_closed || !is_lone(count))
        return NULL;
    g_autoptr(OdWays) die = body_ways(solver, source);
    return die ? od_ways_repeated_at_random(die, count->factor->ways) : NULL;
}

static OdFactor *run_random(const Solver *solver, OdTask *task) {
    OdTerm *const *columns = task->views ? (OdTerm **)task->views->pdata : &task->term;
    const int count = task->views ? (int)task->views->len : 1;
    for (int i = 0; task->views && i < count; i++)
        columns[i]->task->done = true;

    if (task->inputs->len == 0)
        return settle(solver, task, outcomes(solver, task), columns);
    OdFactor *factor = settle(solver, task, total_of_random_count(solver, task), columns);
    return factor ? factor : branch_out(solver, task, task->inputs, columns, count);
}

/* A branch that nothing else sees is mixed in where it is taken. NULL if there is none. */
static OdFactor *run_choice(const Solver *solver, OdTask *task) {
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    if (task->term->op != OD_OP_IF || task->term->arg[0]->value)
        return NULL;
    for (guint i = 0; i < task->inputs->len; i++) {
        OdTask *input = od_task_at(task->inputs, i);
        if (i == 0 || !is_lone(input) || input->factor->ways->rows <= FEW_ROWS)
            g_ptr_array_add(others, input);
    }
    return others->len < task->inputs->len ? branch_out(solver, task, others, &task->term, 1)
                                           : NULL;
}

/* Of two numbers that nothing else sees. NULL if there is no method for them. */
static OdWays *of_lone_numbers(const OdTask *task) {
    if (task->inputs->len != 2 || task->term->count != 2)
        return NULL;
    const OdTask *a = od_task_at(task->inputs, 0), *b = od_task_at(task->inputs, 1);
    if (!is_lone(a) || !is_lone(b) || MIN(a->factor->ways->rows, b->factor->ways->rows) <= FEW_ROWS)
        return NULL;
    const OdOperation op = task->term->op;
    if (op == OD_OP_ADD || op == OD_OP_SUBTRACT)
        return od_ways_sum(a->factor->ways, b->factor->ways, op == OD_OP_SUBTRACT);
    if (op == OD_OP_MIN || op == OD_OP_MAX)
        return od_ways_extreme(a->factor->ways, b->factor->ways, op == OD_OP_MAX);
    return NULL;
}

static OdFactor *run_pure(const Solver *solver, OdTask *task) {
    /* Its arguments can all have values, within a body. */
    if (task->inputs->len == 0)
        return settle(solver, task,
                      od_ways_certain(solver->effort, 1, od_apply(solver->evaluator, task->term)),
                      &task->term);

    OdFactor *factor = od_compare_in_stretches(solver->arena, solver->evaluator, task);
    if (!factor)
        factor = settle(solver, task, of_lone_numbers(task), &task->term);
    if (!factor)
        factor = run_choice(solver, task);
    if (factor)
        return factor;
    OdFactor *last;
    factor = join_factors(solver, task->inputs, &last);
    return od_factor_combine(solver->arena, solver->evaluator, factor, last, task);
}

/* A pure task whose inputs are all in this factor. Doing it at once adds no rows, and may let its
 * inputs be summed out before the factor grows. */
static OdTask *free_task(const OdFactor *factor) {
    for (int column = 0; column < factor->ways->width; column++) {
        const GPtrArray *users = factor->column[column]->task->users;
        for (guint i = 0; i < users->len; i++) {
            OdTask *user = od_task_at(users, i);
            bool is_free = user->kind == OD_TASK_PURE && !user->done;
            for (guint j = 0; is_free && j < user->inputs->len; j++)
                is_free = od_task_at(user->inputs, j)->factor == factor;
            if (is_free)
                return user;
        }
    }
    return NULL;
}

static void run(const Solver *solver, OdTask *task) {
    for (guint i = 0; i < task->inputs->len && !task->done; i++)
        run(solver, od_task_at(task->inputs, i));
    if (task->done || solver->effort->stopped) {
        task->done = true;
        return;
    }
    OdFactor *factor =
        task->kind == OD_TASK_PURE ? run_pure(solver, task) : run_random(solver, task);
    while (!solver->effort->stopped && (task = free_task(factor)))
        factor = od_factor_combine(solver->arena, solver->evaluator, factor, NULL, task);
}

/* The factor has a column for each target that had no value. */
static OdWays *in_order_of(const Solver *solver, OdFactor *factor, OdTerm *const *targets,
                           int count) {
    if (count == 1 && factor->ways->width == 1)
        return g_steal_pointer(&factor->ways);
    OdWays *ways = od_ways_new(solver->effort, count, factor->ways->total);
    OdDatum *values = od_arena_array(solver->arena, OdDatum, count);
    for (int row = 0; row < factor->ways->rows; row++) {
        od_factor_enter(factor, row);
        for (int i = 0; i < count; i++)
            values[i] = targets[i]->value;
        mpz_swap(od_ways_append(ways, values), &factor->ways->weight[row]);
    }
    od_factor_leave(factor);
    return ways;
}

OdWays *od_solve_terms(OdEvaluator *evaluator, OdTerm *const *targets, int count, int bits) {
    if (!od_effort_spend(evaluator->effort, SOLVE_STEPS))
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    const Solver solver = {arena, evaluator, evaluator->effort, bits};

    od_plan(arena, evaluator, targets, count, bits);
    for (int i = 0; i < count; i++) {
        if (targets[i]->value)
            continue;
        run(&solver, targets[i]->task);
        g_ptr_array_add(tasks, targets[i]->task);
    }
    if (solver.effort->stopped)
        return NULL;
    OdFactor *factor =
        tasks->len > 0 ? join_factors(&solver, tasks, NULL) : od_factor_empty(arena, solver.effort);
    return od_ways_finish(in_order_of(&solver, factor, targets, count));
}
