/* All that is asked of one pool, answered together by the quickest method that fits. */
#pragma once

#include "formula/solve/ways.h"
#include "formula/terms/evaluate.h"

/* So many rolls of one die, or so many things from a bag whose counts are the weights. */
typedef struct {
    int count;
    const OdWays *die;
} OdPoolPart;

/* Each view is a term that reaches `source` through its first arguments, by keeping and mapping. */
typedef struct {
    const OdTerm *source;
    OdTerm *const *views;
    int count;
    /* Draws that are dealt together, which views reach in place of the source; or NULL. */
    const GPtrArray *hands;
} OdPoolQuestion;

/* Whether a view's way through first arguments ends here. */
static inline bool od_is_views_source(const OdTerm *term, const OdTerm *source) {
    return term == source || term->op == OD_OP_DRAW;
}

/* A column for each view, whose other arguments have values. NULL if the work has stopped. */
OdWays *od_pool_ways(OdEvaluator *evaluator, const OdPoolPart *parts, int count,
                     const OdPoolQuestion *question);

/* The die or bag with its faces merged where none of these questions can tell them apart; the
 * highest of them stands for all. A map whose arguments have no values yet tells all apart. */
OdWays *od_merge_faces(OdEvaluator *evaluator, const OdWays *die, const OdPoolQuestion *questions,
                       int count);
