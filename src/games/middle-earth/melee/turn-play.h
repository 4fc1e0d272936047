/* The best play in a turn whose strikes are solved: who pays for a Strike, and what comes of it. */
#pragma once

#include "games/middle-earth/melee/turn.h"

typedef struct {
    double value;
    int strikes;
    int purse; /* once those are paid for */
} OdDeclaration;

OdDeclaration od_turn_declare(OdTurn *turn, int purse);

typedef struct {
    int state;
    double chance;
} OdOutcome;

/* Where the best play leads from this purse, as OdOutcome. A state can be listed more than once.
 * The caller frees the array. */
GArray *od_turn_outcomes(OdTurn *turn, int purse);
