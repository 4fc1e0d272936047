/* A roll made with real dice, as a second check on the odds. */
#pragma once

#include "games/dice/roll.h"

#include <glib.h>

typedef struct {
    int term; /* its index in the roll */
    int face;
    bool counts; /* false for a die that is dropped, or that does not show enough to be counted */
} OdThrownDie;

typedef struct {
    int value;
    int term_value[OD_DICE_MOST_TERMS]; /* without the term's sign */
    int die_count;
    OdThrownDie die[OD_DICE_MOST_DICE]; /* term by term, as they fell */
} OdDiceThrow;

/* Throws every die of the roll once. */
void od_dice_throw(const OdDiceRoll *roll, GRand *dice, OdDiceThrow *thrown);
