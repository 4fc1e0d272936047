/* The parts of a combat's solution, for its odds and for playing it with real dice. */
#pragma once

#include "games/middle-earth/combat/might-duel.h"
#include "games/middle-earth/combat/wounding-solver.h"

/* A side's D3s for Heroic Strength are numbered in base 3, the first record's as the last digit. */
typedef struct {
    OdCombatEffort effort;
    OdCombat combat;
    OdDuel duel;
    OdTies ties;
    int strength_rolls[OD_SIDES];
    OdWoundingSolver **strikes[OD_SIDES]; /* for each of those rolls */
    OdMightDuel *might_duel;              /* NULL if no Might takes part */
} OdCombatSolver;

/* Solves all the strikes. The result is in the arena; NULL if cancelled. */
OdCombatSolver *od_combat_solver_new(OdArena *arena, const OdCombat *combat, OdJob *job);

/* The start of the winner's strikes, after its roll for Strength and the Might paid in the duel. */
OdWoundingNode *od_combat_entry(OdCombatSolver *solver, int winner, int roll,
                                const int paid[OD_SIDES]);

/* What the duel is fought for, after each side's roll for Strength and the Strike dice. */
OdStakes od_combat_stakes(OdCombatSolver *solver, const int roll[OD_SIDES], OdStanding standing);

/* Whether either side can do any harm. If not, nobody re-rolls. */
bool od_combat_matters(OdCombatSolver *solver, const int roll[OD_SIDES]);
