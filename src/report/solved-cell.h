/* What became of one of a setup's cells, which are its named formulas. */
#pragma once

#include "report/cell.h"

typedef enum {
    OD_SOLVED_NOTHING, /* the formula is empty, or has a mistake */
    OD_SOLVED_NUMBER,  /* not random: the result NAME */
    OD_SOLVED_CHANCE,  /* yes or no: the result NAME */
    OD_SOLVED_RANDOM,  /* the results NAME_mean and so on, the table NAME and the chart NAME_bars */
    OD_SOLVED_WORD,    /* the table NAME and the chart NAME_bars */
    OD_SOLVED_LIST,    /* such as a bag, or a hand of cards */
} OdSolvedKind;

typedef struct {
    const char *name, *formula;
    OdSolvedKind kind;
    const char *reading; /* how the formula was read, in words; NULL if it could not be */
    /* The number, the chance or the mean, with its working; NULL for the other kinds. Its
     * precedents are the results that the formula names, and its `inputs` the inputs. */
    const OdCell *value;
    const char *mistake; /* NULL for none */
    int start, end;      /* of the mistake, in bytes of the formula; equal where something lacks */
    bool is_misnamed;    /* the mistake is in its name, and has no place in the formula */
    bool is_never_added; /* dice that other formulas only pick from, so their sum is not shown */
    const char *culprit; /* the cell whose mistake it only passes on, or NULL */
} OdSolvedCell;
