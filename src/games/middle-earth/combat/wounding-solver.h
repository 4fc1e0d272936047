/* The best play in one side's strikes, for both players, as a graph of the states that it meets. */
#pragma once

#include "core/job.h"
#include "games/middle-earth/combat/set-odds.h"

typedef struct OdWoundingNode OdWoundingNode;

typedef struct {
    OdWoundingNode *to;
    OdNumber chance;
} OdWoundingEdge;

struct OdWoundingNode {
    OdWoundingState state;
    OdWorth worth;                   /* to the winner: its goal, and the foes' mean loss */
    OdExact exact_goal, exact_swing; /* the same, if a close choice has asked for it */
    OdSet set;                       /* the best, where one is chosen */
    int index;                       /* in `nodes`; edges lead to lower ones */
    int edges;                       /* 0 at the end of the strikes */
    const OdWoundingEdge *edge;      /* what follows under the best play */
};

/* What the solvers of one combat share. */
typedef struct {
    OdArena *arena;
    OdSetBook *book;
    bool exact;
    OdJob *job;
    double steps, most_steps; /* for the job's progress */
    bool cancelled;           /* every answer is then void */
} OdCombatEffort;

typedef struct {
    OdCombatEffort *effort;
    OdWoundingRules rules;
    bool must_slay_all;
    GPtrArray *nodes;
    GHashTable *by_state;
    OdNumber sixth, third;
    OdNumber fall[OD_MAX_MODELS][2]; /* the chance that a fall does not wound, and that it does */
    OdNumber loss[OD_MAX_MODELS][OD_MAX_LIFE + 1][OD_MAX_MOUNT_WOUNDS + 1];
} OdWoundingSolver;

/* The solver is in the effort's arena, and points into the combat. */
OdWoundingSolver *od_wounding_solver_new(OdCombatEffort *effort, const OdCombat *combat, int side,
                                         const int d3[OD_MAX_MODELS]);

/* Solves the state, unless it has been. */
OdWoundingNode *od_wounding_node(OdWoundingSolver *solver, OdWoundingState state);

/* The odds of a set, with any plan solved for this state. */
const OdSetOdds *od_wounding_set_odds(OdWoundingSolver *solver, const OdWoundingState *state,
                                      OdSet set);

/* Whether the foe does best to pay Might for this face of its Fate roll. */
bool od_wounding_foe_pays(OdWoundingSolver *solver, const OdWoundingState *state, int face);

/* The points lost on the foe in a slot. */
OdNumber od_wounding_loss(const OdWoundingSolver *solver, const OdWoundingState *state, int slot);
