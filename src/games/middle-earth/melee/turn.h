/* One turn of a melee: a combat between the living, whose ends are worth the values of the states
 * that they lead to, and before which Strikes can be paid for. It serves every state of a block.
 * Its purses are those of its own combat, without the slain. */
#pragma once

#include "games/middle-earth/combat/combat-solver.h"
#include "games/middle-earth/melee/melee-states.h"

/* Worths are compared by their ratio. With this added to each value, a gain near 0 must be as large
 * as one near 1 to count, so V and H play alike. */
#define OD_GOAL_AT_ZERO 1.0

/* Who pays for a Strike is a set of spenders, with a bit for each. */
enum { OD_STRIKE_SETS = 1 << (OD_SIDES * OD_MAX_SPENDERS) };

static inline int od_strike_bit(int side, int spender) {
    return 1 << (side * OD_MAX_SPENDERS + spender);
}

typedef struct {
    bool known;
    double value;
} OdDuelValue;

typedef struct {
    OdMelee *melee;
    int block;
    OdLineUp line_up[OD_SIDES];
    OdMight stride; /* of its spenders, in the melee's purses */
    OdSequel sequel;
    const OdExact *exact_value; /* of the states that it can lead to; NULL unless it is exact */
    OdJob job;
    OdCombatSolver *solver;
    int may_strike;
    double standing[OD_STRIKE_SETS][OD_STANDINGS]; /* the chance of each, after these Strikes */
    OdDuelValue (*duel)[OD_STANDINGS];             /* by the purse once the Strikes are paid for */
    bool may_stall;
    bool impatient; /* the side that is ahead would rather not wait */
} OdTurn;

/* An empty one, with an arena of its own. */
OdTurnCache *od_turn_cache_new(void);
void od_turn_cache_free(OdTurnCache *cache);

/* Whether in a later turn with this combat each side can leave the other unhurt, whatever it rolls.
 */
bool od_turn_may_stall(const OdCombat *combat);

/* A later turn in a block that nobody has won, with nothing solved. It is in the arena. */
OdTurn *od_turn_new(OdArena *arena, OdMelee *melee, OdTurnCache *cache, int block,
                    const OdJob *job);

/* The same in a solved melee, with all its strikes solved, to be played. */
OdTurn *od_turn_to_play(OdArena *arena, OdMelee *melee, int block, const OdJob *job);

/* The first turn of a combat that the solved melee covers, likewise. */
OdTurn *od_first_turn(OdArena *arena, OdMelee *melee, const OdCombat *combat, const OdJob *job);

/* Either kind of turn in a solved melee without Might, in which close choices are settled by these
 * exact values of its states. The first turn is in the last block. */
OdTurn *od_exact_turn(OdArena *arena, OdMelee *melee, int block, bool first, const OdExact *value,
                      const OdJob *job);

/* Lets a side pay for no Strike. */
void od_turn_bar_strikes(OdTurn *turn, int side);

/* The melee's state at one of the turn's purses, and the reverse. */
int od_turn_state(const OdTurn *turn, int purse);
int od_turn_purse(const OdTurn *turn, int state);

/* The state that the strikes have left. */
int od_turn_state_after(const OdTurn *turn, const OdWoundingRules *rules,
                        const OdWoundingState *end);

/* Solves the strikes of the last purse solved anew, after its state's value has changed. */
void od_turn_revise(OdTurn *turn, int purse);

/* The turn's duel with these Strikes. */
OdDuel od_turn_duel(const OdTurn *turn, int strikes);
