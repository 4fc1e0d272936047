/* What the parts of the Dice sheet share: its cells, solved, and the question that they ask. */
#pragma once

#include "frame/cells/bins.h"
#include "frame/cells/cells.h"
#include "sheets/dice/asked.h"
#include "sheets/dice/draws.h"

#define OD_ROLE_EVENT OD_ROLE_FIRST
#define OD_ROLE_NOT_EVENT OD_ROLE_SECOND

typedef struct {
    OdArena *arena;
    OdCells *cells; /* `random` has a and b too, even if they are fixed numbers */
    OdFormulas *formulas;
    const OdDraws *draws; /* may be NULL */
    /* Each is NULL if it is empty; and both are if either has a mistake. */
    const OdQuantity *event, *given;
    const char *event_words, *given_words; /* "a + b is at least 7" */
} OdDiceSolved;

/* In the arena; NULL if the job was cancelled. */
const OdDiceSolved *od_dice_solve(OdArena *arena, const OdSetup *setup, OdJob *job);

/* How many equally likely throws these come from, if all is plain dice and coins; or else NULL. A
 * quantity may be NULL. */
mpz_srcptr od_dice_throws(const OdDiceSolved *solved, const OdQuantity *const *quantities,
                          int count);

/* Whether the value at a place among those of a yes or no is yes. */
bool od_dice_is_yes(const OdQuantity *test, int place);

/* A random number that the question compares and that is no cell, such as a + b. */
typedef struct {
    const OdQuantity *quantity; /* NULL if there is none */
    OdRandomValue *value;       /* with the id `total` */
} OdDiceTotal;

OdDiceTotal od_dice_total(const OdDiceSolved *solved);

/* The grid's rows and columns: two cells, and the bins of their values. */
typedef struct {
    int cell[OD_BOTH_ROLLS];
    OdBins bins[OD_BOTH_ROLLS];
} OdDiceAxes;

/* False unless the question is about just two values that can stand along an edge. */
bool od_dice_axes(const OdDiceSolved *solved, OdDiceAxes *axes);
