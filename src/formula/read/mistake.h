/* How a formula is used, and what can be wrong with it. */
#pragma once

enum { OD_FORMULA_MOST_CHARACTERS = 1000, OD_FORMULA_MOST_LEVELS = 50 };

typedef enum {
    OD_USE_CELL, /* anything */
    OD_USE_ROLL, /* a or b: a list is spun, and the term 4d6>=6 counts dice */
    OD_USE_TEST, /* a yes or no; a blank text is always yes */
} OdFormulaUse;

/* In bytes, around whole characters; empty where the text ends too soon. */
typedef struct {
    int start, end;
} OdTextSpan;

typedef struct {
    const char *message; /* a translated sentence */
    OdTextSpan place;    /* in the formula that has this mistake */
    const char *culprit; /* if it only uses a cell that has a mistake, the name of the first such */
} OdFormulaMistake;
