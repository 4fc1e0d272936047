/* The search among the sets whose weapons have one speed. */
#pragma once

#include "games/rpg/gear-walk.h"

typedef struct {
    const OdWardrobe *wardrobe;
    int group;
    const OdGear *gear; /* with no allowance of its own */
    double promise;     /* the DPS of one of its sets */
    /* None of its sets beats both this and the best set that has been met. It only ever falls. */
    double ceiling;
} OdBranch;

typedef struct {
    OdArena *arena; /* of the sets */
    OdAllowance allowance;
    int most_quick_sets;       /* a branch with more partial sets than this is left open */
    OdBoundEffort last_effort; /* of the bound that it then gets */
    OdItemSet best;            /* the best that a walk has found; its `dps` is NULL until one has */
    /* The best of those that only served as goals. Kept apart, it never decides a tie. */
    OdItemSet guess;
} OdGearSearch;

/* A branch that is not settled at a glance. */
typedef struct {
    OdGearWalk walk;
    double reached; /* the DPS of a legal set */
} OdOpenBranch;

/* Takes every step short of a long walk. False if that settles the branch or spends the allowance;
 * otherwise `open` is filled in, from `scratch`. */
bool od_branch_open(OdArena *scratch, OdGearSearch *search, OdBranch *branch, OdOpenBranch *open);

/* Gives the branch a finite ceiling and the search a set, at little cost and with no allowance. */
void od_branch_glance(OdGearSearch *search, OdBranch *branch, const OdJob *job);

/* Puts the set in `best` if it beats what is there. A set with no `dps` beats nothing. */
void od_keep_better_set(OdItemSet *best, OdItemSet set);
