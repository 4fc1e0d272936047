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
    OdNumber chance;
} OdOutcome;

/* A state can be listed more than once. */
typedef struct {
    int count;
    const OdOutcome *of;
} OdOutcomes;

/* Where the best play leads from this purse. The result is in the arena; empty if cancelled. */
OdOutcomes od_turn_outcomes(OdArena *arena, OdTurn *turn, int purse);
