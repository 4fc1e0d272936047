/* The functions and built-in names of the language. */
#pragma once

#include <stdbool.h>

typedef enum {
    OD_FUNCTION_IF,
    OD_FUNCTION_SUM,
    OD_FUNCTION_HIGHEST,
    OD_FUNCTION_LOWEST,
    OD_FUNCTION_NTH,
    OD_FUNCTION_COUNT,
    OD_FUNCTION_MATCHES,
    OD_FUNCTION_STRAIGHT,
    OD_FUNCTION_DIFFERENT,
    OD_FUNCTION_POOL,
    OD_FUNCTION_REPEAT,
    OD_FUNCTION_CHANCE,
    OD_FUNCTION_TRIES,
    OD_FUNCTION_SPIN,
    OD_FUNCTION_DRAW,
    OD_FUNCTION_RANK,
    OD_FUNCTION_SUIT,
    OD_FUNCTION_P,
    OD_FUNCTION_MEAN,
    OD_FUNCTION_VARIANCE,
    OD_FUNCTION_DEVIATION,
    OD_FUNCTION_MIN,
    OD_FUNCTION_MAX,
    OD_FUNCTION_ABS,
    OD_FUNCTION_FLOOR,
    OD_FUNCTION_CEIL,
    OD_FUNCTION_ROUND,
    OD_FUNCTION_MOD,
    OD_FUNCTION_EVEN,
    OD_FUNCTION_ODD,
    OD_FUNCTION_SQRT,
    OD_FUNCTION_CHOOSE,
    OD_FUNCTION_FACTORIAL,
    /* Names that take no brackets. */
    OD_FUNCTION_COIN,
    OD_FUNCTION_HEADS,
    OD_FUNCTION_TAILS,
    OD_FUNCTION_DECK,
    OD_FUNCTION_ACE,
    OD_FUNCTION_JACK,
    OD_FUNCTION_QUEEN,
    OD_FUNCTION_KING,
    OD_FUNCTION_CLUBS,
    OD_FUNCTION_DIAMONDS,
    OD_FUNCTION_HEARTS,
    OD_FUNCTION_SPADES,
    OD_FUNCTION_YES,
    OD_FUNCTION_NO,
    OD_FUNCTIONS,
} OdFunctionId;

typedef struct {
    const char *name;    /* "highest" */
    const char *example; /* "highest(4d6, 3)" */
    const char *help;    /* a few words, to be translated with _() */
    bool takes_brackets; /* not so `coin`, `deck` or `ace` */
    int least, most;     /* arguments */
} OdFormulaFunction;

/* By its OdFunctionId. NULL past the last. */
const OdFormulaFunction *od_formula_function(int index);

/* In any letter case. OD_FUNCTIONS if there is none. */
OdFunctionId od_function_named(const char *name, bool takes_brackets);
