/* Both sides' re-rolls, played as well as they can be for any payoff by final scores.
 * docs/dev/solvers.md explains the game. */
#pragma once

#include "games/middle-earth/duel/hands.h"

/* A gain smaller than this is rounding, and no reason to spend a re-roll or Might. */
#define OD_NO_GAIN 1e-13

/* A number for each pair of final scores, at [V's score - 1][H's score - 1]. */
typedef struct {
    double at[OD_FACES][OD_FACES];
} OdScoreGrid;

/* Who re-rolls, and which of its hand's re-rolls it takes: OD_BOTH_STAND for none. */
enum { OD_BOTH_STAND = -1 };
typedef struct {
    int side;
    int reroll;
} OdRerollChoice;

/* A pair of hands has the index: V's hand x H's count + H's hand. */
typedef struct {
    const OdHands *hands[OD_SIDES];
    int pairs;
    bool has_rerolls;
    double *value;          /* to V, of each pair */
    OdRerollChoice *choice; /* the best one in each pair */
    OdScoreGrid dealt;      /* the chance of each pair of scores before any re-roll */
    double *flow;           /* scratch: the chance to pass through each pair */
} OdRerollGame;

/* The result is in the arena, and unsolved. */
OdRerollGame *od_reroll_game_new(OdArena *arena, const OdSide side[OD_SIDES]);

/* The same for hands that are at hand, which it borrows. */
OdRerollGame *od_reroll_game_of(OdArena *arena, const OdHands *v_hands, const OdHands *h_hands);

/* An unsolved one, for another thread. It borrows the hands. */
OdRerollGame *od_reroll_game_copy(OdArena *arena, const OdRerollGame *game);

/* Finds the best play. V wants a high payoff, which must not fall as V's score rises. */
void od_reroll_game_solve(OdRerollGame *game, const OdScoreGrid *payoff);

/* The mean payoff under the best play. It may leave the game unsolved. */
double od_reroll_game_mean(OdRerollGame *game, const OdScoreGrid *payoff);

/* Solves for winning the duel, when V takes a tie on `v_faces` of 6 faces. Each value is then a
 * whole number of OD_DUEL_PAYOFF-ths, which a double holds exactly. */
enum { OD_DUEL_PAYOFF = OD_FACES * OD_FACES * OD_FACES * OD_FACES * OD_FACES };
_Static_assert(OD_SIDES *OD_MAX_SIDE_REROLLS + 1 == 5,
               "OD_DUEL_PAYOFF needs a factor of 6 for each re-roll and for the roll-off");
void od_reroll_game_solve_duel(OdRerollGame *game, int v_faces);

/* The best move with these hands and, in `side`, who makes it. NULL when both stand. */
const OdReroll *od_reroll_game_move(const OdRerollGame *game, const int hand[OD_SIDES], int *side);

/* The chance of each pair of final scores under the best play. */
OdScoreGrid od_reroll_game_outcomes(OdRerollGame *game);

/* The same exactly, at 6 x (V's score - 1) + H's score - 1. */
OdDistribution od_reroll_game_exact_outcomes(OdArena *arena, const OdRerollGame *game);

/* V's chance, after od_reroll_game_solve_duel(). */
OdExact od_reroll_game_duel_chance(OdArena *arena, const OdRerollGame *game);
