/* The parts of a turn's solution, for its odds and for playing it with real dice. */
#pragma once

#include "games/middle-earth/combat/might-duel.h"
#include "games/middle-earth/combat/wounding-solver.h"
#include "games/middle-earth/duel/ties.h"

/* One side's strikes, after the D3s for Heroic Strength that bear on them. */
typedef struct {
    OdWoundingSolver *solver;
    OdWoundingNode **entry; /* by the purse that the duel leaves */
    OdWorth *won;           /* what those are worth to V */
} OdStrikes;

/* A "roll" is all the D3s for Heroic Strength as one number, in base 3. */
typedef struct {
    OdCombatEffort effort;
    OdCombat combat;
    OdDuel duel;
    OdTies ties;
    OdPurses purses;
    int rolls;
    int variants[OD_SIDES];
    OdStrikes *strikes[OD_SIDES]; /* so many; see od_combat_variant() */
    const OdHands *hands[OD_SIDES];
    OdMightDuel *might_duel; /* NULL if the effort is exact */
} OdCombatSolver;

/* Solves all the strikes of a combat of one turn. The result is in the arena; NULL if cancelled. */
OdCombatSolver *od_combat_solver_new(OdArena *arena, const OdCombat *combat, OdJob *job);

/* One in the effort's arena, with nothing solved and no duel. */
OdCombatSolver *od_combat_solver_prepare(OdCombatEffort effort, const OdCombat *combat);

/* Gives it a duel in which Might can be paid. It borrows the hands. */
void od_combat_solver_deal(OdCombatSolver *solver, const OdHands *v_hands, const OdHands *h_hands);

/* Solves the strikes that start with this purse. Those of every lower purse must be solved. */
void od_combat_solve_strikes(OdCombatSolver *solver, int purse);

/* The same for the last purse solved, after the sequel has changed what it is worth that nothing
 * happens. */
void od_combat_revise_strikes(OdCombatSolver *solver, int purse);

/* Which of the winner's `strikes` follow this roll. */
int od_combat_variant(const OdCombatSolver *solver, int winner, int roll);
const OdStrikes *od_combat_strikes(const OdCombatSolver *solver, int winner, int roll);

/* What the duel is fought for, after the roll and the Strike dice. */
OdStakes od_combat_stakes(const OdCombatSolver *solver, int purse, int roll, OdStanding standing);

/* Whether either side can do any harm. If not, nobody re-rolls. */
bool od_combat_matters(const OdCombatSolver *solver, int roll);
