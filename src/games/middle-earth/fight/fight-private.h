/* What the solver's files share. States are numbered so that every move leads to a lower number,
 * with the Might stores changing fastest: the states of one pair of lives form a "block". */
#pragma once

#include "games/middle-earth/fight/fight-solver.h"

/* In place of a side. */
enum { OD_NOBODY = -1 };

/* A state, and the wounds that the duel's loser has still to take in it. */
typedef struct {
    int state, pending;
} OdWoundsDue;

/* A state's values part-way through a round. */
typedef struct {
    double won[OD_SIDES];             /* this side has won the duel */
    OdScoreGrid scored[OD_STANDINGS]; /* the re-rolls are over */
    double declared[OD_STANDINGS];    /* the Strikes are paid for and rolled */
    int might[OD_SIDES]; /* kept here, since working it out from the state's number is slow */
    bool solved;
} OdMidRound;

/* The first round differs from the later ones if anyone charges. */
typedef struct {
    OdRerollGame *game;
    OdWoundPlan *plan[OD_SIDES][OD_MAX_MIGHT + 1];
    int blows[OD_SIDES];
    OdMidRound *mid;
    /* For a side that strikes one Attack at a time: a view of the solver for each number of Attacks
     * that can follow one. Its plans are those of one Attack, and its `taking` counts the rest. */
    OdFightSolver *single[OD_SIDES];
    int singles[OD_SIDES];
} OdRoundKind;

struct OdFightSolver {
    OdFight fight;
    bool may_stall, wounds_freely[OD_SIDES];
    int states, block;
    int life_stride[OD_SIDES], might_stride[OD_SIDES];
    OdStanding plain_standing;
    double standing[2][2][OD_STANDINGS]; /* by whether V and H Strike */
    OdScoreGrid v_takes[OD_STANDINGS];   /* V's chance to win the duel once the scores stand */
    OdRoundKind *first, *later;
    /* With this many wounds still to take: at [side][state][wounds]. With none, a state's value. */
    double (*taking[OD_SIDES])[OD_MAX_BLOWS + 1];
};

/* The sign of a change of value that is to this side's liking. */
static inline double od_toward(int side) {
    return side == OD_V ? 1 : -1;
}

int od_fight_solver_number(const OdFightSolver *solver, OdFightState state);

/* What a side has left in a state. */
int od_fight_solver_life(const OdFightSolver *solver, int state, int side);
int od_fight_solver_might(const OdFightSolver *solver, int state, int side);

/* Whether either is slain. */
bool od_fight_solver_is_over(const OdFightSolver *solver, int state);

/* Plays out the declarations from those already in `strikes`. A `barred` side may not Strike. */
double od_fight_solver_declare(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                               bool strikes[OD_SIDES], int barred);

/* The state once these Strikes are paid for. */
int od_fight_solver_after_strikes(const OdFightSolver *solver, int state,
                                  const bool strikes[OD_SIDES]);

/* Makes every payment, raising `score`. Returns the state after them. */
int od_fight_solver_bid_out(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                            OdStanding standing, int score[OD_SIDES]);

/* V's chance to win the duel once the scores stand. */
double od_fight_solver_v_takes(const OdFightSolver *solver, OdStanding standing,
                               const int score[OD_SIDES]);

/* Solves the winner's wound roll in this solved state, and returns the plan to play by. */
OdWoundPlan *od_fight_solver_blows(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                                   int winner);

/* Where each of od_wound_steps() leads with the best use of Might. Returns how many there are. */
int od_fight_solver_roll_fate(const OdFightSolver *solver, OdWoundsDue from, int loser,
                              OdWoundsDue next[OD_FACES]);

/* Fills in the values of a block. Every block with no more life on either side must be solved. */
void od_fight_solver_solve_block(const OdFightSolver *solver, int first_state);

/* Fills in the first round's values for the state's block, unless that is done. */
void od_fight_solver_open(OdFightSolver *solver, int state);

/* Values are found from the end of the fight, and then the odds are followed from its start. */
typedef enum { OD_FROM_THE_END, OD_FROM_THE_START } OdBlockOrder;

/* May run in any thread, beside work on blocks in which both sides' lives are different. It may
 * solve with `solver->later`, of which each thread has a copy, but must only read `solver->first`,
 * which they all share. */
typedef void (*OdBlockWork)(const OdFightSolver *solver, int first_state, void *data);

/* Does the work on every block. False if the job is cancelled, which may leave some undone. */
bool od_fight_solver_each_block(const OdFightSolver *solver, OdBlockOrder order, OdBlockWork work,
                                void *data, OdJob *job);
