/* A fight with Might, solved as a game: the value of every state and the best move in it.
 * Values are V's chance to be the survivor, as doubles within 1e-9. A fight that never ends is
 * worth one half. */
#pragma once

#include "core/job.h"
#include "games/middle-earth/duel/reroll-game.h"
#include "games/middle-earth/fight/fight.h"
#include "games/middle-earth/wounds/wound-plan.h"

typedef struct OdFightSolver OdFightSolver;

/* What is left: life is Wounds plus Fate. */
typedef struct {
    int life[OD_SIDES];
    int might[OD_SIDES];
    bool first_round;
} OdFightState;

/* The result is in the arena; NULL if cancelled. */
OdFightSolver *od_fight_solver_new(OdArena *arena, const OdFight *fight, OdJob *job);

/* The state in which the fight begins. */
OdFightState od_fight_start(const OdFight *fight);

/* At the start of a round. */
double od_fight_solver_value(OdFightSolver *solver, OdFightState state);

/* Follows the best play from the start. A chance is 0 or 1 only if that play makes it so, never by
 * rounding. The result is in the arena; NULL if cancelled. */
const OdFightOdds *od_fight_solver_odds(OdArena *arena, OdFightSolver *solver, OdJob *job);

/* For a fight that cannot stall: the mean rounds that are left at the start of a later round, in
 * every state. The result is in the arena; NULL if cancelled. */
typedef struct OdFightLengths OdFightLengths;
const OdFightLengths *od_fight_solver_lengths(OdArena *arena, OdFightSolver *solver,
                                              const OdJob *job);

/* The mean rounds of the fight that begins in this state. */
double od_fight_mean_rounds(const OdFightLengths *lengths, OdFightState start);

/* The advice, step by step through a round. `state` is always what is left at that moment. */

/* Who should declare a Strike. */
void od_fight_solver_advise_strike(OdFightSolver *solver, OdFightState state,
                                   bool strikes[OD_SIDES]);

/* The value if `side` does or does not Strike this round, and its foe answers as best it can. */
double od_fight_solver_strike_value(OdFightSolver *solver, OdFightState state, int side,
                                    bool strikes);

/* The chance of each standing after these Strikes. */
double od_fight_solver_standing_chance(const OdFightSolver *solver, const bool strikes[OD_SIDES],
                                       OdStanding standing);

/* The re-rolls, solved. Valid until the solver is next used. */
const OdRerollGame *od_fight_solver_advise_rerolls(OdFightSolver *solver, OdFightState state,
                                                   OdStanding standing);

/* The Might that each pays on these scores, once all replies are made. Returns the value. */
double od_fight_solver_advise_boost(OdFightSolver *solver, OdFightState state, OdStanding standing,
                                    const int score[OD_SIDES], int pays[OD_SIDES]);

/* Which failed dice the winner should lift. Here `state` is from before the first stage. */
OdDiceByPips od_fight_solver_advise_wounds(OdFightSolver *solver, OdFightState state, int winner,
                                           OdWoundStage stage, OdWoundFall fall);

/* Whether to pay for a failed Fate roll of `face`, with `pending` wounds to take, counting this
 * one. Here `state` is from before the point of Fate was spent. */
bool od_fight_solver_advise_fate(OdFightSolver *solver, OdFightState state, int loser, int pending,
                                 int face);
