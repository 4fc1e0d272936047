#include "formula/solve/plan.h"

#include "formula/solve/deal.h"
#include "formula/solve/sources.h"

enum { TASK_STEPS = 1000, VISIT_STEPS = 10 };

typedef struct {
    OdArena *arena;
    OdEvaluator *evaluator;
    int bits;
    OdDrawing drawing;
    int walk; /* each walk over the terms marks their tasks with a number of its own */
} Planner;

static OdTask *plan_term(Planner *planner, OdTerm *term);

static void free_task(OdTask *task) {
    task->term->task = NULL;
    if (task->written_pool)
        task->term->arg[0] = task->written_pool;
    g_ptr_array_unref(task->inputs);
    g_ptr_array_unref(task->users);
    g_clear_pointer(&task->views, g_ptr_array_unref);
    g_clear_pointer(&task->hands, g_ptr_array_unref);
}

static OdTask *task_new(const Planner *planner, OdTerm *term, OdTaskKind kind) {
    OdTask *task = od_arena_array(planner->arena, OdTask, 1);
    *task = (OdTask){
        .kind = kind, .term = term, .inputs = g_ptr_array_new(), .users = g_ptr_array_new()};
    od_effort_spend(planner->evaluator->effort, TASK_STEPS);
    return od_arena_keep(planner->arena, task, (GDestroyNotify)free_task);
}

static bool is_link(const OdTerm *term) {
    return !term->value &&
           (term->op == OD_OP_HIGHEST || term->op == OD_OP_LOWEST || term->op == OD_OP_MAP);
}

static void count_references(Planner *planner, OdTerm *term) {
    if (term->value)
        return;
    if (!term->task) {
        term->task = task_new(planner, term, OD_TASK_UNDECIDED);
        for (int i = 0; i < term->count; i++) {
            count_references(planner, term->arg[i]);
            planner->drawing.has_random_link |= is_link(term) && i > 0 && !term->arg[i]->value;
        }
        if (term->op == OD_OP_DRAW)
            g_ptr_array_add(planner->drawing.draws, term);
        if (term->op == OD_OP_JOIN)
            g_ptr_array_add(planner->drawing.joins, term);
    }
    term->task->references++;
}

static int by_number(gconstpointer a, gconstpointer b) {
    return (*(OdTerm *const *)a)->number - (*(OdTerm *const *)b)->number;
}

/* Draws from one bag may be made in any order, so they are made as they were written. */
static void chain_draws(const Planner *planner) {
    OdTerm *const *draws = (OdTerm **)planner->drawing.draws->pdata;
    g_ptr_array_sort(planner->drawing.draws, by_number);
    for (guint later = 1; later < planner->drawing.draws->len; later++)
        for (guint i = later; i-- > 0 && !draws[later]->task->earlier_draw;)
            if (draws[i]->list == draws[later]->list)
                draws[later]->task->earlier_draw = draws[i];
}

/* The term whose task has the pool that answers this one's views. */
static const OdTerm *host_of(const OdTerm *term) {
    return !term->value && term->task->hands ? term->task->hands->pdata[0] : term;
}

/* How many references to the terms below this one come from elsewhere, less those seen before. */
static int outside_references(const Planner *planner, const OdTerm *term) {
    int outside = 0;
    planner->evaluator->effort->steps += VISIT_STEPS;
    for (int i = 0; i < term->count; i++) {
        if (term->arg[i]->value)
            continue;
        OdTask *task = term->arg[i]->task;
        outside--;
        if (task->walk != planner->walk) {
            task->walk = planner->walk;
            outside += task->references + outside_references(planner, term->arg[i]);
        }
    }
    return outside;
}

static bool is_known(Planner *planner, const OdTerm *term) {
    if (!term->ways || (term->endless && term->ways_bits != planner->bits))
        return false;
    planner->walk++;
    if (outside_references(planner, term) > 0)
        return false;
    for (guint i = 0; i < planner->drawing.draws->len; i++) {
        const OdTask *draw = ((OdTerm *)planner->drawing.draws->pdata[i])->task;
        if (draw->earlier_draw &&
            (draw->walk == planner->walk) != (draw->earlier_draw->task->walk == planner->walk))
            return false;
    }
    return true;
}

static void add_input(OdTask *task, OdTask *input) {
    if (!input || g_ptr_array_find(task->inputs, input, NULL))
        return;
    g_ptr_array_add(task->inputs, input);
    g_ptr_array_add(input->users, task);
    input->waiting++;
}

static void add_arguments(Planner *planner, OdTask *task, const OdTerm *term, int first) {
    for (int i = first; i < term->count; i++)
        add_input(task, plan_term(planner, term->arg[i]));
}

/* Whether this part of a joined pool is rolled with it, and not as a task of its own. */
static bool is_rolled_with_pool(const OdTerm *part) {
    return !part->value && part->task->references == 1 &&
           (part->op == OD_OP_REPEAT || part->op == OD_OP_DIE || part->op == OD_OP_SPIN);
}

static bool is_source(const OdTerm *pool) {
    if (pool->value || pool->op != OD_OP_JOIN)
        return !pool->value && (pool->op == OD_OP_REPEAT || pool->op == OD_OP_DRAW);
    bool has_dice = false;
    for (int i = 0; i < pool->count; i++) {
        if (is_rolled_with_pool(pool->arg[i]))
            has_dice = true;
        else if (pool->arg[i]->size)
            return false;
    }
    return has_dice;
}

static bool waits_for(const Planner *planner, const OdTerm *term, const OdTerm *source);

/* A pool is not rolled until all its views have their other arguments. */
static bool view_waits_for(const Planner *planner, const OdTerm *view, const OdTerm *own_source,
                           const OdTerm *source) {
    for (const OdTerm *link = view; !od_is_views_source(link, own_source); link = link->arg[0])
        for (int i = 1; link->op != OD_OP_JOIN && i < link->count; i++)
            if (waits_for(planner, link->arg[i], source))
                return true;
    return false;
}

static bool waits_for(const Planner *planner, const OdTerm *term, const OdTerm *source) {
    if (host_of(term) == host_of(source))
        return true;
    if (term->value || term->task->walk == planner->walk)
        return false;
    OdTask *task = term->task;
    task->walk = planner->walk;
    planner->evaluator->effort->steps += VISIT_STEPS;

    bool waits = task->earlier_draw && waits_for(planner, task->earlier_draw, source);
    for (int i = 0; i < term->count && !waits; i++)
        waits = waits_for(planner, term->arg[i], source);
    for (guint i = 0; task->pool && i < task->pool->views->len && !waits; i++)
        waits = view_waits_for(planner, task->pool->views->pdata[i], term, source);
    return waits;
}

/* The pool that can answer this term face by face, or NULL. That takes faces in order, and only
 * taking their ranks leaves them so. */
static OdTerm *source_of(Planner *planner, OdTerm *view) {
    const bool is_summary = od_op_is_summary(view->op);
    bool needs_order = is_summary && view->op != OD_OP_SUM && view->op != OD_OP_ONLY;
    OdTerm *pool = is_summary ? view->arg[0] : view;
    while (pool->op == OD_OP_JOIN ? od_is_dealt_join(pool) : is_link(pool)) {
        if (pool->op == OD_OP_JOIN) {
            pool = pool->arg[0]->op == OD_OP_ONLY ? pool->arg[0]->arg[0] : pool->arg[0];
            continue;
        }
        const bool takes_ranks = pool->op == OD_OP_MAP && pool->body->op == OD_OP_RANK &&
                                 pool->body->arg[0] == pool->item;
        if (pool->op == OD_OP_MAP && needs_order && !takes_ranks)
            return NULL;
        needs_order |= pool->op != OD_OP_MAP;
        pool = pool->arg[0];
    }
    planner->walk++;
    return is_source(pool) && !view_waits_for(planner, view, pool, pool) ? pool : NULL;
}

/* A pool that is no part of any formula. */
static OdTerm *joined(const Planner *planner, OdTerm *first, OdTerm *second) {
    OdTerm *term = od_arena_array(planner->arena, OdTerm, 1);
    *term = (OdTerm){.op = OD_OP_JOIN,
                     .count = second ? 2 : 1,
                     .arg = od_arena_array(planner->arena, OdTerm *, 2),
                     .size = first->size};
    term->arg[0] = first;
    term->arg[1] = second;
    term->task = task_new(planner, term, OD_TASK_UNDECIDED);
    return term;
}

static void plan_view(Planner *planner, OdTerm *view, OdTerm *source);

/* All that this draw and the earlier ones have taken. */
static OdTerm *plan_taken(Planner *planner, OdTerm *draw) {
    OdTerm *own = joined(planner, draw, NULL);
    plan_view(planner, own, draw);
    OdTask *pool = draw->task->pool;
    if (!pool->taken)
        return own;
    OdTerm *all = joined(planner, own, pool->taken);
    all->task->kind = OD_TASK_PURE;
    add_arguments(planner, all->task, all, 0);
    return all;
}

static void plan_view(Planner *planner, OdTerm *view, OdTerm *source) {
    if (source->task->hands)
        source = source->task->hands->pdata[0];
    const bool is_first = !source->task->pool;
    if (is_first) {
        source->task->pool = task_new(planner, source, OD_TASK_POOL);
        source->task->pool->views = g_ptr_array_new();
    }
    OdTask *pool = source->task->pool;
    g_ptr_array_add(pool->views, view);
    view->task->kind = OD_TASK_VIEW;
    add_input(view->task, pool);

    for (int i = 0; is_first && i < source->count; i++) {
        if (source->op == OD_OP_JOIN && is_rolled_with_pool(source->arg[i]))
            add_arguments(planner, pool, source->arg[i], 0);
        else
            add_input(pool, plan_term(planner, source->arg[i]));
    }
    for (const OdTerm *link = view; !od_is_views_source(link, source); link = link->arg[0])
        if (link->op != OD_OP_JOIN)
            add_arguments(planner, pool, link, 1);
}

/* A term like this one that is no part of any formula, and has one user. */
static OdTerm *stand_in(const Planner *planner, const OdTerm *like) {
    OdTerm *term = od_arena_array(planner->arena, OdTerm, 1);
    *term = (OdTerm){.op = like->op,
                     .count = like->count,
                     .arg = od_arena_array(planner->arena, OdTerm *, like->count),
                     .size = like->size};
    for (int i = 0; i < like->count; i++)
        term->arg[i] = like->arg[i];
    term->task = task_new(planner, term, OD_TASK_UNDECIDED);
    term->task->references = 1;
    return term;
}

/* The highest three of joined pools are among the highest three of each. Where the parts have to be
 * listed, that makes the lists far shorter. */
static void keep_of_each_part(const Planner *planner, OdTerm *keep) {
    if (!is_link(keep) || keep->op == OD_OP_MAP || !od_is_int_from(keep->arg[1]->value, 0) ||
        keep->arg[0]->op != OD_OP_JOIN || keep->arg[0]->value)
        return;
    OdTerm *narrower = stand_in(planner, keep->arg[0]);
    for (int i = 0; i < narrower->count; i++) {
        OdTerm *part = narrower->arg[i];
        if (part->value)
            continue;
        part->task->references++;
        if (part->size) {
            narrower->arg[i] = stand_in(planner, keep);
            narrower->arg[i]->arg[0] = part;
        }
    }
    keep->task->written_pool = keep->arg[0];
    keep->arg[0] = narrower;
}

static OdTask *plan_term(Planner *planner, OdTerm *term) {
    OdTask *task = term->value ? NULL : term->task;
    if (!task || task->kind != OD_TASK_UNDECIDED)
        return task;
    if (is_known(planner, term)) {
        task->kind = OD_TASK_KNOWN;
        return task;
    }
    OdTerm *source = term->size || od_op_is_summary(term->op) ? source_of(planner, term) : NULL;
    if (source) {
        plan_view(planner, term, source);
    } else {
        task->kind = od_op_is_random(term->op) ? OD_TASK_RANDOM : OD_TASK_PURE;
        keep_of_each_part(planner, term);
        add_arguments(planner, task, term, 0);
    }
    return task;
}

/* The draws from one bag have to agree on which things in it they do not tell apart. */
static void share_bag(Planner *planner, const OdItemList *list) {
    g_autoptr(GArray) questions = g_array_new(FALSE, FALSE, sizeof(OdPoolQuestion));
    g_autoptr(GPtrArray) pools = g_ptr_array_new();
    for (guint i = 0; i < planner->drawing.draws->len; i++) {
        const OdTerm *draw = planner->drawing.draws->pdata[i];
        OdTask *pool = draw->task->pool;
        if (!pool || draw->list != list)
            continue;
        const OdPoolQuestion question = {draw, (OdTerm **)pool->views->pdata,
                                         (int)pool->views->len};
        g_array_append_val(questions, question);
        g_ptr_array_add(pools, pool);
    }
    g_autoptr(OdWays) whole = od_list_ways(planner->evaluator->effort, list);
    OdWays *bag = whole ? od_merge_faces(planner->evaluator, whole,
                                         (OdPoolQuestion *)questions->data, (int)questions->len)
                        : NULL;
    od_arena_keep(planner->arena, bag, (GDestroyNotify)od_ways_free);

    for (guint i = 0; i < pools->len; i++) {
        OdTask *pool = od_task_at(pools, i);
        pool->bag = bag;
        if (i > 0) {
            pool->taken = plan_taken(planner, od_task_at(pools, i - 1)->term);
            add_input(pool, pool->taken->task);
        }
    }
}

void od_plan(OdArena *arena, OdEvaluator *evaluator, OdTerm *const *targets, int count, int bits) {
    g_autoptr(GPtrArray) draws = g_ptr_array_new(), joins = g_ptr_array_new();
    Planner planner = {.arena = arena,
                       .evaluator = evaluator,
                       .bits = bits,
                       .drawing = {.draws = draws, .joins = joins}};

    for (int i = 0; i < count; i++)
        count_references(&planner, targets[i]);
    chain_draws(&planner);
    for (guint i = 0; i < draws->len; i++) {
        const OdTerm *draw = draws->pdata[i];
        if (!draw->task->earlier_draw)
            od_deal_together(&planner.drawing, draw->list);
    }
    for (int i = 0; i < count; i++) {
        OdTask *task = plan_term(&planner, targets[i]);
        if (task && !task->is_target) {
            task->is_target = true;
            task->waiting++;
        }
    }
    for (guint i = 0; i < draws->len; i++) {
        const OdTerm *draw = draws->pdata[i];
        if (draw->task->pool && !draw->task->earlier_draw)
            share_bag(&planner, draw->list);
    }
}
