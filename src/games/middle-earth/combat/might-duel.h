/* A combat's duel in which Might can be paid: the re-rolls and the payments, for given stakes. */
#pragma once

#include "games/middle-earth/combat/bidding.h"
#include "games/middle-earth/duel/reroll-game.h"

/* How the duel ends, added up over any number of stakes. */
typedef struct {
    double *chance[OD_SIDES]; /* by the winner and the purse that is left */
} OdDuelEnds;

/* What each side was seen to do with its Might. */
typedef struct {
    int most_paid[OD_SIDES];
    bool declines[OD_SIDES][OD_MAX_SPENDERS * OD_MAX_MIGHT + 1]; /* a sure win at this price */
} OdPaying;

typedef struct OdMightDuel OdMightDuel;

/* The result is in the arena, and unsolved. It borrows the hands. */
OdMightDuel *od_might_duel_new(OdArena *arena, const OdHands *const hands[OD_SIDES]);

/* Returns what the duel is worth to V. */
OdWorth od_might_duel_solve(OdMightDuel *duel, const OdStakes *stakes);

/* The re-rolls, with the choices of the latest solution. */
const OdRerollGame *od_might_duel_rerolls(const OdMightDuel *duel);

/* Adds the latest solution's ends, times `weight`. `paying` may be NULL. */
void od_might_duel_add_ends(OdMightDuel *duel, double weight, OdDuelEnds ends, OdPaying *paying);
