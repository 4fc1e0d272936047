/* What can be said of a formula's text without solving it. Results are in the arena. */
#pragma once

#include "core/exact.h"

enum { OD_FORMULA_MOST_CHARACTERS = 1000, OD_FORMULA_MOST_LEVELS = 50 };

typedef enum {
    OD_USE_CELL, /* anything */
    OD_USE_ROLL, /* a or b: a list is spun, and the term 4d6>=6 counts dice */
    OD_USE_TEST, /* a yes or no; a blank text is always yes */
} OdFormulaUse;

/* In bytes, around whole characters; empty where the text ends too soon. */
typedef struct {
    int start, end;
} OdSpan;

typedef struct {
    const char *message; /* a translated sentence */
    OdSpan place;        /* in the formula that has this mistake */
    const char *culprit; /* if it only uses a cell that has a mistake, the name of the first such */
} OdFormulaMistake;

/* The first mistake of spelling or grammar, or NULL. Names and kinds are judged when solving. */
const OdFormulaMistake *od_formula_check(OdArena *arena, const char *text, OdFormulaUse use);

/* The number if the text is nothing but one, such as "3", "=-0.5" or "65%"; otherwise NULL. */
OdExact od_formula_plain_number(OdArena *arena, const char *text);

typedef struct {
    const char *tab;  /* NULL unless it is 'Tab'!name */
    const char *name; /* in lower case */
    OdSpan place;     /* of both */
} OdFormulaName;

/* Every name that is not a function's or a keyword, from left to right; bare words are among them.
 * The text may be unfinished or wrong. */
const OdFormulaName *od_formula_names(OdArena *arena, const char *text, int *count);

/* The text with a cell, and its NAME_mean and so on, renamed: one of `tab`, or with NULL one that
 * is named without a tab. */
const char *od_formula_rename(OdArena *arena, const char *text, const char *tab, const char *from,
                              const char *to);
const char *od_formula_rename_tab(OdArena *arena, const char *text, const char *from,
                                  const char *to);

/* How a formula names something of another tab: 'Two-handed'!v_wins. */
const char *od_formula_reference(OdArena *arena, const char *tab, const char *name);

/* Why a cell cannot have this name, as a sentence, or NULL if the language allows it. */
const char *od_formula_name_problem(OdArena *arena, const char *name);

/* A roll or a comparison as releases up to 1.1 read it, written so that it means the same today.
 * Any other text comes back as it is. */
const char *od_formula_upgrade(OdArena *arena, const char *text, OdFormulaUse use);

typedef struct {
    const char *name;    /* "highest" */
    const char *example; /* "highest(4d6, 3)" */
    const char *help;    /* a few words, to be translated with _() */
    bool takes_brackets; /* not so `coin`, `deck` or `ace` */
} OdFormulaFunction;

/* The functions and built-in names, for completion. NULL past the last. */
const OdFormulaFunction *od_formula_function(int index);
