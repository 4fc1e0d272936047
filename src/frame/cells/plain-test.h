/* Comparisons in a row, such as a=red and not b>3. Texts are in the arena. */
#pragma once

#include "core/arena.h"

typedef enum {
    OD_IS_EQUAL,
    OD_IS_UNEQUAL,
    OD_IS_MORE,
    OD_IS_AT_LEAST,
    OD_IS_LESS,
    OD_IS_AT_MOST,
    OD_IS_EVEN, /* this and the next have no right side */
    OD_IS_ODD,
} OdPlainRelation;

/* As a formula spells each relation: ">=", or "even". */
extern const char *const od_plain_signs[];

typedef struct {
    bool after_or; /* or else after "and", unless it is the first */
    bool negated;
    const char *left, *right;
    OdPlainRelation relation;
} OdPlainClause;

/* Fills an empty array of OdPlainClause. An empty formula has none. */
bool od_plain_test_read(OdArena *arena, const char *formula, GArray *clauses);
const char *od_plain_test_text(OdArena *arena, const GArray *clauses);
