/* A duel winner's wound roll as a graph of chances and choices, built once and valued often. */
#pragma once

#include "games/middle-earth/duel/side.h"
#include "games/middle-earth/wounds/worth.h"
#include "games/middle-earth/wounds/wound-dice.h"

typedef struct OdWoundPlan OdWoundPlan;

/* A number for each way that the roll can end, at [wounds][Might spent]. */
typedef struct {
    double at[OD_MAX_BLOWS + 1][OD_MAX_MIGHT + 1];
    double reroll_left; /* see OdWoundWorths */
} OdWoundEnds;

/* The same for a winner that may roll again, to whom a single re-roll that is left has a worth. */
typedef struct {
    OdWorth at[OD_MAX_BLOWS + 1][OD_MAX_MIGHT + 1];
    OdWorth reroll_left; /* an end of its own here: every die wounds without it */
} OdWoundWorths;

/* For a winner with this much Might. The result is in the arena. */
OdWoundPlan *od_wound_plan_new(OdArena *arena, OdBlows blows, int might);

/* An unsolved one, for another thread to solve for values. It borrows the graph. */
OdWoundPlan *od_wound_plan_copy(OdArena *arena, const OdWoundPlan *plan);

/* The roll's value with the best use of Might, given each end's. The winner wants it high. */
double od_wound_plan_solve(OdWoundPlan *plan, const OdWoundEnds *value);

/* The same for worths. A plan is solved in one of the two ways throughout. */
void od_wound_plan_solve_worth(OdWoundPlan *plan, const OdWoundWorths *worth);

/* The same as od_wound_plan_solve() when only the value of doing nothing at all has changed since.
 */
double od_wound_plan_revise(OdWoundPlan *plan, double value_of_nothing);

/* The chance of each end, by the latest solution. */
void od_wound_plan_outcomes(const OdWoundPlan *plan, OdWoundEnds *chance);

/* Which failed dice to lift, by the latest solution. */
OdDiceByPips od_wound_plan_advise(OdWoundPlan *plan, OdWoundStage stage, OdWoundFall fall);
