/* The states of a melee and their values, which the solver's files share. A state is each side's
 * condition and the purse, as one number, and every change leads to a lower one. The states of one
 * pair of conditions form a "block". */
#pragma once

#include "games/middle-earth/combat/set-odds.h"
#include "games/middle-earth/melee/conditions.h"

#include <stdatomic.h>

/* In place of a side. */
enum { OD_NEITHER_SIDE = -1 };

/* What turns would otherwise work out again and again. One thread at a time. */
typedef struct {
    OdArena *arena;
    OdSetBook *book;
    GHashTable *hands[OD_SIDES];
} OdTurnCache;

typedef struct {
    OdCombat combat;
    const OdConditions *conditions[OD_SIDES];
    OdPurses purses; /* a slain model has no Might */
    int blocks, states;
    double *value; /* to V, of each state at the start of a later turn */
    double first_value;
    atomic_bool may_stall;
    OdTurnCache *cache; /* for all that follows the solving */
} OdMelee;

static inline int od_melee_block(const OdMelee *melee, const int condition[OD_SIDES]) {
    return condition[OD_V] * melee->conditions[OD_H]->count + condition[OD_H];
}

static inline int od_melee_condition(const OdMelee *melee, int block, int side) {
    const int width = melee->conditions[OD_H]->count;
    return side == OD_V ? block / width : block % width;
}

/* The side that has won in a block, or OD_NEITHER_SIDE. */
static inline int od_melee_winner(const OdMelee *melee, int block) {
    for (int s = 0; s < OD_SIDES; s++)
        if (od_melee_condition(melee, block, !s) == OD_WIPED_OUT)
            return s;
    return OD_NEITHER_SIDE;
}
