/* How a set of dice to wound can end, worked out once for each kind of set in a combat. */
#pragma once

#include "games/middle-earth/combat/wounding-state.h"
#include "games/middle-earth/wounds/wound-plan.h"

enum { OD_MAX_SET_ENDS = (OD_MAX_BLOWS + 1) * (OD_MAX_MIGHT + 1) + 1 };

typedef struct {
    int ends;
    OdSetEnd end[OD_MAX_SET_ENDS];
    OdNumber chance[OD_MAX_SET_ENDS]; /* with a plan, by its latest solution */
    OdWoundPlan *plan;                /* NULL where there is no Might to spend */
} OdSetOdds;

typedef struct OdSetBook OdSetBook;

/* The book and its entries are in the arena. */
OdSetBook *od_set_book_new(OdArena *arena);
OdSetOdds *od_set_odds(OdSetBook *book, OdBlows blows, int might);

/* Solves the plan, if there is one, for this worth of each end, and updates the chances. */
void od_set_odds_solve(OdSetOdds *odds, const OdWorth *worth);
