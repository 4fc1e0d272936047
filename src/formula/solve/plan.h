/* What has to be worked out for one question, and from what. */
#pragma once

#include "formula/solve/pool.h"

typedef enum {
    OD_TASK_UNDECIDED,
    OD_TASK_KNOWN,  /* its distribution is, and nothing else sees its dice */
    OD_TASK_PURE,   /* a function of its inputs */
    OD_TASK_RANDOM, /* one value, whose distribution depends on its inputs */
    OD_TASK_POOL,   /* likewise, but it answers its views and has no value of its own */
    OD_TASK_VIEW,   /* its one input is its pool */
} OdTaskKind;

typedef struct OdTask {
    OdTaskKind kind;
    OdTerm *term;
    GPtrArray *inputs, *users; /* of tasks; a term that already has a value is no input */
    bool is_target;

    /* Of a pool. */
    GPtrArray *views;  /* of terms */
    const OdWays *bag; /* of a draw: all that its bag holds */
    OdTerm *taken;     /* what earlier draws took from that; NULL if there are none */

    /* While it is carried out. */
    int waiting; /* the users that are not done, and 1 more for a target */
    bool done;
    struct OdFactor *factor; /* that has its column */

    /* While it is planned. */
    struct OdTask *pool; /* of a term that views start from */
    OdTerm *earlier_draw;
    GPtrArray *
        hands; /* of a draw: all from its bag, if they are dealt together; the first has the pool */
    OdTerm *written_pool; /* of a keeping that is given a narrower pool for this plan */
    int references, walk;
} OdTask;

/* Gives each term that the targets rest on its `task`, until the arena is freed. The distribution
 * of an endless term counts as known only if it was followed to so many `bits`. */
void od_plan(OdArena *arena, OdEvaluator *evaluator, OdTerm *const *targets, int count, int bits);

static inline OdTask *od_task_at(const GPtrArray *tasks, guint index) {
    return tasks->pdata[index];
}
