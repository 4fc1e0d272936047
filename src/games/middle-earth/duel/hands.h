/* Every position that one side's dice can be in while it has re-rolls to think about.
 *
 * A side never gains by re-rolling any but a model's lowest die, so a hand need only remember the
 * few dice whose loss could lower the side's score. That leaves a few hundred hands at most,
 * however many dice are rolled. docs/dev/solvers.md has a worked example. */
#pragma once

#include "games/middle-earth/duel/side.h"

/* Re-roll this model's lowest die that has not been re-rolled. */
typedef struct {
    int model;
    int next[OD_FACES]; /* the hand after each new face; always a later one */
} OdReroll;

typedef struct {
    guint32 key;                    /* equal for equal hands of one side */
    int score;                      /* if the side stands */
    int own_score[OD_MAX_SPENDERS]; /* of each model that spends Might later; 0 for none */
    int rerolls;                    /* how many it can choose from: at most one a model */
    OdReroll reroll[OD_MAX_RECORDS];
} OdHand;

typedef struct {
    OdSide side;
    int count;
    const OdHand *hand;
    /* The chance of each of the first hands straight after the roll. */
    OdDistribution dealt;
    const double *chance; /* the same, in doubles */
} OdHands;

/* The result is in the arena. */
const OdHands *od_hands_new(OdArena *arena, const OdSide *side);

/* The hand that is dealt when each model's best die scores `best[model]`. */
int od_hands_find(const OdHands *hands, const int best[OD_MAX_RECORDS]);
