/* What a formula means: a few operations on terms. Naming a cell shares its term, and with it its
 * roll, so the terms of a set make one graph without circles. */
#pragma once

#include "formula/read/scanner.h"
#include "formula/terms/datum.h"

typedef enum {
    OD_OP_CONSTANT,
    OD_OP_LIST,
    OD_OP_ITEM, /* stands for each item of a pool, in the body of a map */

    /* Of numbers. */
    OD_OP_ADD,
    OD_OP_SUBTRACT,
    OD_OP_MULTIPLY,
    OD_OP_DIVIDE,
    OD_OP_POWER,
    OD_OP_MOD,
    OD_OP_MIN,
    OD_OP_MAX,
    OD_OP_CHOOSE,
    OD_OP_ROUND, /* to so many places */
    OD_OP_ABS,
    OD_OP_FLOOR,
    OD_OP_CEIL,
    OD_OP_FACTORIAL,
    OD_OP_COMPARE,

    OD_OP_IF, /* and so `and`, `or` and `not` */
    OD_OP_IN_LIST,
    OD_OP_RANK,
    OD_OP_SUIT,

    /* From pools to pools. */
    OD_OP_JOIN,    /* of pools and single items */
    OD_OP_HIGHEST, /* pool, how many */
    OD_OP_LOWEST,
    OD_OP_MAP, /* pool, and what the body uses */

    /* From a pool to one value. */
    OD_OP_SUM,
    OD_OP_ONLY, /* the item of a pool of one */
    OD_OP_MATCHES,
    OD_OP_TIED_HIGHEST, /* how many items equal the highest */
    OD_OP_TIED_LOWEST,
    OD_OP_STRAIGHT,
    OD_OP_DIFFERENT,

    /* These alone are random. */
    OD_OP_DIE,    /* sides */
    OD_OP_SPIN,   /* of its list */
    OD_OP_CHANCE, /* of yes */
    OD_OP_TRIES,  /* what the body uses */
    OD_OP_UNTIL,  /* the same; the body is rolled until it is not OD_DATUM_AGAIN */
    OD_OP_REPEAT, /* how many, and what the body uses */
    OD_OP_DRAW,   /* how many, from its list */
} OdOperation;

/* A small number that no arithmetic gives. */
#define OD_DATUM_AGAIN (1 - 2 * OD_SMALL_LIMIT)

/* Of a pool or a list, this is what its items are. */
typedef enum { OD_SORT_YES_NO, OD_SORT_WHOLE, OD_SORT_NUMBER, OD_SORT_WORD } OdSort;

typedef struct {
    int size;
    const OdDatum *item; /* rising, each once */
    mpz_srcptr weight;   /* above 0 */
    mpz_srcptr total;
    bool has_counts; /* the weights were written as whole numbers, so it can be a bag */
} OdItemList;

typedef struct OdTerm {
    OdOperation op;
    OdSort sort;
    int count;
    struct OdTerm **arg;
    OdComparisonSign sign;
    const OdItemList *list;

    /* A body is worked out anew for each item, roll or try. What it uses from outside is among the
     * arguments, so that it can be worked out on its own once those have values. */
    struct OdTerm *body, *item;
    int scope; /* how many bodies it lies in */

    struct OdTerm *size;  /* of a pool: how many items. NULL for any other term */
    struct OdTerm *total; /* of a pool, once that is wanted */

    int number; /* terms are numbered as they are made, so each after its arguments */
    int depth;
    const struct OdSolved *owner; /* the formula that it is written in */
    OdTextSpan place;

    bool approximate;
    bool endless;   /* it rests on tries, which are cut off somewhere */
    bool rooted;    /* it may rest on a rounded root */
    bool is_thrown; /* it is dice, a spin or a draw as written, which a throw shows */
    bool explodes;  /* into further dice */
    int sides;      /* of such dice, if they are numbered */

    /* A constant's; that of any other term only for as long as something is being worked out. */
    OdDatum value;
    struct OdTerm *valued_before; /* see OdEvaluator */

    /* The solver's: its distribution if that is known, and its part in the plan being made. */
    const struct OdWays *ways;
    int ways_bits;
    struct OdTask *task;
} OdTerm;

static inline bool od_op_is_random(OdOperation op) {
    return op >= OD_OP_DIE;
}

/* Whether it makes one value of a pool. */
static inline bool od_op_is_summary(OdOperation op) {
    return op >= OD_OP_SUM && op <= OD_OP_DIFFERENT;
}
