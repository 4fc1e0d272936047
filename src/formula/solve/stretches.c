/* For one value of a, the margin of a comparison such as a+b>=7 is a straight line in b. So the
 * values of b fall into a few stretches, over each of which every such comparison stays the same.
 */
#include "formula/solve/factor.h"

enum { MOST_TERMS = 24, MOST_PAIRS_TO_LIST = 64 };

/* The tasks that b leads to, each after its inputs. */
typedef struct {
    OdTerm *b;
    int count;
    OdTerm *term[MOST_TERMS];
    int64_t slope[MOST_TERMS]; /* of a comparison, that of its margin */
} Lines;

static int place_of(const Lines *lines, const OdTerm *term) {
    int place = 0;
    while (place < lines->count && lines->term[place] != term)
        place++;
    return place;
}

static bool add_users(Lines *lines, const OdTask *task) {
    if (task->is_target)
        return false;
    for (guint i = 0; i < task->users->len; i++) {
        const OdTask *user = od_task_at(task->users, i);
        const OdOperation op = user->term->op;
        if (user->done || place_of(lines, user->term) < lines->count)
            continue;
        if (lines->count == MOST_TERMS ||
            (op != OD_OP_ADD && op != OD_OP_SUBTRACT && op != OD_OP_COMPARE))
            return false;

        int place = lines->count++;
        for (; place > 0 && lines->term[place - 1]->number > user->term->number; place--)
            lines->term[place] = lines->term[place - 1];
        lines->term[place] = user->term;
        if (op != OD_OP_COMPARE && !add_users(lines, user))
            return false;
    }
    return true;
}

static bool is_always_int(const OdTerm *term, const OdFactor *a, const OdFactor *b) {
    if (term->value)
        return od_is_int(term->value);
    const OdFactor *factor = term->task->factor;
    if (factor != a && factor != b)
        return false;
    int column = 0;
    while (factor->column[column] != term)
        column++;
    for (int row = 0; row < factor->ways->rows; row++)
        if (!od_is_int(od_ways_row(factor->ways, row)[column]))
            return false;
    return true;
}

static bool find_lines(Lines *lines, const OdFactor *a, OdTask *b) {
    *lines = (Lines){.b = b->term};
    if (!add_users(lines, b))
        return false;
    for (int i = 0; i < lines->count; i++) {
        const OdTerm *term = lines->term[i];
        for (int side = 0; side < 2; side++) {
            const OdTerm *arg = term->arg[side];
            const int place = place_of(lines, arg);
            if (place == lines->count && !is_always_int(arg, a, b->factor))
                return false;
            const bool is_line = place < lines->count && arg->op != OD_OP_COMPARE;
            const int64_t slope = is_line ? lines->slope[place] : arg == lines->b;
            lines->slope[i] += side == 0 || term->op == OD_OP_ADD ? slope : -slope;
        }
    }
    return true;
}

/* Gives the terms their values, and returns how much higher b can be with the same comparisons. */
static int64_t reach_of(OdEvaluator *evaluator, const Lines *lines) {
    int64_t reach = G_MAXINT64;
    for (int i = 0; i < lines->count; i++) {
        OdTerm *term = lines->term[i];
        term->value = od_apply(evaluator, term);
        const int64_t slope = lines->slope[i];
        if (term->op != OD_OP_COMPARE || slope == 0)
            continue;
        const int64_t margin =
            od_small_value(term->arg[0]->value) - od_small_value(term->arg[1]->value);
        if (margin == 0)
            reach = 0;
        else if ((margin < 0) != (slope < 0))
            reach = MIN(reach, (ABS(margin) - 1) / ABS(slope));
    }
    return reach;
}

/* The rows of b's factor, sorted so that b rises within each group that agrees on the rest. Each
 * weight takes in those of all rows before it. */
static OdFactor *cumulative(OdArena *arena, OdFactor *factor, OdTerm *b) {
    const OdWays *ways = factor->ways;
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    for (int i = 0; i < ways->width; i++)
        if (factor->column[i] != b)
            g_ptr_array_add(columns, factor->column[i]);
    g_ptr_array_add(columns, b);

    OdFactor *sorted = od_factor_new(arena, od_ways_new(ways->effort, ways->width, ways->total),
                                     (OdTerm **)columns->pdata);
    od_ways_expect(sorted->ways, ways->rows);
    for (int row = 0; row < ways->rows; row++) {
        od_factor_enter(factor, row);
        for (int i = 0; i < ways->width; i++)
            sorted->row[i] = sorted->column[i]->value;
        mpz_swap(od_ways_append(sorted->ways, sorted->row), &ways->weight[row]);
    }
    od_factor_end(factor);
    od_ways_sort(sorted->ways);
    for (mpz_ptr weight = sorted->ways->weight + 1;
         weight < sorted->ways->weight + sorted->ways->rows; weight++)
        mpz_add(weight, weight, weight - 1);
    return sorted;
}

/* For each row, the last of its group. */
static const int *group_ends(OdArena *arena, const OdWays *ways) {
    int *end = od_arena_array(arena, int, ways->rows);
    for (int row = ways->rows - 1; row >= 0; row--) {
        bool goes_on = row < ways->rows - 1;
        for (int i = 0; goes_on && i < ways->width - 1; i++)
            goes_on = od_ways_row(ways, row)[i] == od_ways_row(ways, row + 1)[i];
        end[row] = goes_on ? end[row + 1] : row;
    }
    return end;
}

static int stretch_end(const OdWays *ways, int first, int last, int64_t reach) {
    const int b = ways->width - 1;
    const int64_t start = od_small_value(od_ways_row(ways, first)[b]);
    if (od_small_value(od_ways_row(ways, last)[b]) - start <= reach)
        return last;
    while (first < last) {
        const int middle = (first + last + 1) / 2;
        if (od_small_value(od_ways_row(ways, middle)[b]) - start <= reach)
            first = middle;
        else
            last = middle - 1;
    }
    return first;
}

static void weigh_stretch(mpz_ptr weight, const OdWays *sums, int first, int last) {
    if (first > 0)
        mpz_sub(weight, &sums->weight[last], &sums->weight[first - 1]);
    else
        mpz_set(weight, &sums->weight[last]);
}

static OdFactor *compare(OdArena *arena, OdEvaluator *evaluator, const Lines *lines, OdFactor *a) {
    OdEffort *effort = evaluator->effort;
    OdFactor *b = cumulative(arena, lines->b->task->factor, lines->b);
    const int *group_end = group_ends(arena, b->ways);
    mpz_ptr weight = od_arena_integer(arena);

    for (int i = 0; i < lines->count; i++)
        od_task_finish(lines->term[i]->task);
    mpz_mul(weight, a->ways->total, b->ways->total);
    OdFactor *both = od_factor_begin(arena, a, b, lines->term, lines->count, weight, effort);
    const double steps =
        od_ways_add_steps(both->ways, a->ways->total, b->ways->total) + 50 + 15 * lines->count;

    for (int row = 0; row < a->ways->rows && !effort->stopped; row++) {
        od_factor_enter(a, row);
        for (int first = 0, last; first < b->ways->rows && od_effort_spend(effort, steps);
             first = last + 1) {
            od_factor_enter(b, first);
            last = stretch_end(b->ways, first, group_end[first], reach_of(evaluator, lines));
            weigh_stretch(weight, b->ways, first, last);
            od_factor_add(both, &a->ways->weight[row], weight);
        }
    }
    for (int i = 0; i < lines->count; i++)
        lines->term[i]->value = OD_NO_DATUM;
    od_factor_end(a);
    od_factor_end(b);
    return both;
}

OdFactor *od_compare_in_stretches(OdArena *arena, OdEvaluator *evaluator, OdTask *task) {
    if (task->inputs->len != 2)
        return NULL;
    OdTask *one = od_task_at(task->inputs, 0), *other = od_task_at(task->inputs, 1);
    const double rows = one->factor->ways->rows, other_rows = other->factor->ways->rows;
    if (one->factor == other->factor || rows * other_rows <= MOST_PAIRS_TO_LIST)
        return NULL;

    OdTask *const longer_first[] = {rows > other_rows ? one : other,
                                    rows > other_rows ? other : one};
    Lines lines;
    for (int i = 0; i < 2; i++)
        if (find_lines(&lines, longer_first[!i]->factor, longer_first[i]))
            return compare(arena, evaluator, &lines, longer_first[!i]->factor);
    return NULL;
}
