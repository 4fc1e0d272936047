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
    OdWoundingEdge *edge;            /* what follows under the best play */
};

/* What makes a combat one turn of a longer fight. */
typedef struct {
    OdHealth engaged[OD_SIDES]; /* as the turn begins, by slot */
    /* What an end of the strikes is worth to the side that made them. */
    OdWorth (*worth)(const void *data, const OdWoundingRules *rules, const OdWoundingState *end);
    /* The goal of that worth, give or take a constant. Only an exact effort asks for it. */
    void (*exact_goal)(const void *data, const OdWoundingRules *rules, const OdWoundingState *end,
                       mpq_ptr goal);
    const void *data;
} OdSequel;

/* What the solvers of one combat share. */
typedef struct {
    OdArena *arena;
    OdSetBook *book;
    const OdSequel *sequel; /* NULL if the combat is played for its goal */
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
    OdNumber sixth, five_sixths, third;
    /* The chance that a throw or a fall does not wound, and that it does. */
    OdNumber throw[OD_MAX_RECORDS][2], fall[OD_MAX_RECORDS][2];
    OdNumber loss[OD_MAX_MODELS][OD_MAX_LIFE + 1][OD_MAX_MOUNT_WOUNDS + 1];
} OdWoundingSolver;

/* The solver is in the effort's arena, and points into the combat. */
OdWoundingSolver *od_wounding_solver_new(OdCombatEffort *effort, const OdCombat *combat, int side,
                                         const OdStrengthRolls *d3);

/* Solves the state, unless it has been. */
OdWoundingNode *od_wounding_node(OdWoundingSolver *solver, OdWoundingState state);

/* Solves again the nodes from `first` to `entry` in which nothing has been lost or spent since
 * `entry`, after the sequel has changed what it is worth that nothing happens. */
void od_wounding_revise(OdWoundingSolver *solver, int first, const OdWoundingNode *entry);

/* The odds of a set, with any plan solved for this state. */
const OdSetOdds *od_wounding_set_odds(OdWoundingSolver *solver, const OdWoundingState *state,
                                      OdSet set);

/* Whether the foe does best to pay Might for this face of its Fate roll. */
bool od_wounding_foe_pays(OdWoundingSolver *solver, const OdWoundingState *state, int face);

/* The points lost on the foe in a slot. */
OdNumber od_wounding_loss(const OdWoundingSolver *solver, const OdWoundingState *state, int slot);
