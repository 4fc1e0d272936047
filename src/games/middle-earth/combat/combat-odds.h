/* A combat solved: what comes of it when both sides play their best. docs/dev/solvers.md explains
 * how.
 */
#pragma once

#include "core/job.h"
#include "games/middle-earth/combat/combat-work.h"

/* What happens to the models of one record. */
typedef struct {
    OdNumber any_slain, any_wounded; /* the chance for at least one; a slain model is wounded too */
    OdNumber mean_slain;
    OdNumber any_unhorsed; /* a mount is slain while its rider lives */
} OdRecordOdds;

/* What one side does to the other. Nothing here is conditional on winning the duel. */
typedef struct {
    OdNumber wins;
    OdNumber slain[OD_MAX_COMBATANTS + 1]; /* it wins and slays exactly so many */
    OdNumber slays_any, slays_all, mean_slain;
    OdNumber mean_wounds; /* taken off engaged foes, after Fate */
    OdNumber mean_loss;   /* the points that the foe loses */
    OdRecordOdds foe[OD_MAX_MODELS];
} OdCombatSideOdds;

/* The first strikes of a side that has won the duel with all its Might left. */
typedef struct {
    int striker; /* its record; -1 if the side makes no strikes */
    OdTarget target;
    bool together; /* all its Attacks in one set */
} OdFirstBlows;

/* Exact unless a model that takes part has Might. */
typedef struct {
    OdCombatSideOdds side[OD_SIDES];
    OdNumber swing;
    /* Advice. Where Heroic Strength is a D3, it is for a roll of 2, and where a rider is thrown,
     * for one that is not hurt. */
    OdFirstBlows first_blows[OD_SIDES];
    /* The most Might that the side ever does best to pay in the duel, and the most that it always
     * does best to pay if that turns a lost duel into a won one which the foe cannot take back. */
    int pays_at_most[OD_SIDES], always_pays[OD_SIDES];
} OdCombatOdds;

/* For a legal combat within the limit on work. The result is in the arena; NULL if cancelled. */
const OdCombatOdds *od_combat_solve(OdArena *arena, const OdCombat *combat, OdJob *job);
