/* Makes terms. One whose arguments are all constants is worked out at once. */
#pragma once

#include "formula/terms/evaluate.h"

typedef struct {
    OdArena *arena;
    OdEvaluator *evaluator;
    int made;

    /* Of the terms that are made next. */
    int scope;
    const struct OdSolved *owner;
    OdTextSpan place;
} OdBuilder;

bool od_term_is_constant(const OdTerm *term);

OdTerm *od_term_constant(OdBuilder *builder, OdDatum value);
OdTerm *od_term_whole(OdBuilder *builder, int64_t value);
OdTerm *od_term_yes_no(OdBuilder *builder, bool yes);
OdTerm *od_term_mistake(OdBuilder *builder, const char *message);

/* `weights` are not negative, and not all 0. An item may stand twice. */
OdTerm *od_term_list(OdBuilder *builder, const OdDatum *items, const OdExact *weights, int count);

/* An operation on numbers, or on a card. `b` is NULL if it takes one. */
OdTerm *od_term_of(OdBuilder *builder, OdOperation op, OdTerm *a, OdTerm *b);
OdTerm *od_term_compare(OdBuilder *builder, OdTerm *a, OdComparisonSign sign, OdTerm *b);
OdTerm *od_term_in_list(OdBuilder *builder, OdTerm *item, const OdTerm *list);

/* If one branch is a pool, so is the result. */
OdTerm *od_term_if(OdBuilder *builder, OdTerm *test, OdTerm *then, OdTerm *otherwise);
OdTerm *od_term_and(OdBuilder *builder, OdTerm *a, OdTerm *b);
OdTerm *od_term_or(OdBuilder *builder, OdTerm *a, OdTerm *b);
OdTerm *od_term_not(OdBuilder *builder, OdTerm *test);

/* Where these take a pool, any other term is a pool of one. */
OdTerm *od_term_join(OdBuilder *builder, OdTerm *const *parts, int count);
OdTerm *od_term_keep(OdBuilder *builder, OdOperation end, OdTerm *pool, OdTerm *count);
OdTerm *od_term_summary(OdBuilder *builder, OdOperation op, OdTerm *pool);
OdTerm *od_term_size(OdBuilder *builder, OdTerm *pool);

/* A map's body is made of operations on its item, which is made first. */
OdTerm *od_term_item(OdBuilder *builder, const OdTerm *pool);
OdTerm *od_term_map(OdBuilder *builder, OdTerm *pool, OdTerm *item, OdTerm *body);

/* A die or a chance. */
OdTerm *od_term_random(OdBuilder *builder, OdOperation op, OdTerm *argument);
OdTerm *od_term_spin(OdBuilder *builder, const OdTerm *list);
OdTerm *od_term_draw(OdBuilder *builder, const OdTerm *bag, OdTerm *count);

/* What is made between these two is rolled anew each time. `op` is one of those with a body, and
 * `count` is NULL unless it repeats. */
void od_begin_body(OdBuilder *builder);
OdTerm *od_end_body(OdBuilder *builder, OdOperation op, OdTerm *count, OdTerm *body);
