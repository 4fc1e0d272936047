/* What the dice of one turn of a combat have shown. */
#pragma once

#include "games/middle-earth/combat/set-dice.h"
#include "games/middle-earth/duel/duel-dice.h"

/* Something that was rolled after the duel. */
typedef struct {
    OdWoundingNext kind;
    OdTarget target;
    int striker;   /* of a set, */
    OdSetRoll set; /* and its dice; also the hit of a fall or a throw */
    int face;      /* of Fate, the D3, the shrug or the fall */
    int paid;      /* on Fate */
    bool harmless; /* the wound is saved or shrugged off, or the hit does not wound */
    bool slays;    /* the target dies of it */
} OdCombatStep;

typedef struct {
    OdDuelRoll duel; /* its `score` is with the Might that was paid */
    int paid[OD_SIDES];
    int paid_by[OD_SIDES][OD_MAX_RECORDS]; /* the same, by the combat's records */
    const OdCombatStep *step;              /* good until the next roll */
    int steps;
    int slain;
    OdWoundingState end; /* of the winner's strikes */
} OdCombatRoll;
