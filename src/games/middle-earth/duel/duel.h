/* The odds of one Middle-earth Strategy Battle Game duel. */
#pragma once

#include "games/middle-earth/duel/ties.h"

typedef struct {
    OdSide side[OD_SIDES];
} OdDuel;

/* Scores index from 0: a 1-high is at [0]. */
typedef struct {
    OdExact cell[OD_FACES][OD_FACES]; /* V's final score, then H's */
    OdExact score[OD_SIDES][OD_FACES];
    OdExact outright[OD_SIDES];
    OdExact wins[OD_SIDES];
    OdExact tie;
    /* Of the duels that end level, those in each standing, and those that V takes. */
    OdExact tie_standing[OD_STANDINGS];
    OdExact v_tie_share;
    OdTies ties;
} OdDuelOdds;

/* With re-rolls a cell is no longer the product of its edges. */
bool od_duel_has_rerolls(const OdDuel *duel);

/* Everything about the duel. The result is in the arena. */
const OdDuelOdds *od_duel_solve(OdArena *arena, const OdDuel *duel);

/* V's chance alone, which is much less work. */
OdExact od_duel_chance(OdArena *arena, const OdDuel *duel);
