/* How one stage of a wound roll can fall, as far as Might could change it. */
#pragma once

#include "games/middle-earth/wounds/wounding.h"

/* A number of dice for each count of pips, 0 to 5. */
typedef struct {
    int by[OD_FACES];
} OdDiceByPips;

/* The dice about to be rolled. */
typedef struct {
    int index;         /* 0, or 1 for the second stage of a split roll */
    OdDiceByPips paid; /* by the Might that each has had already */
    bool single_reroll_left;
} OdWoundStage;

/* The dice after any re-rolls. */
typedef struct {
    OdDiceByPips short_by; /* those that pass are short by 0 */
    bool single_reroll_left;
    double chance;
} OdWoundFall;

/* The Might that the stage's dice have had. */
int od_dice_pips(OdDiceByPips dice);

/* Every OdWoundFall. Failed dice beyond what `might` could ever lift are left out, which merges
 * most of them. The caller frees the array. */
GArray *od_wound_falls(OdBlows blows, OdWoundStage stage, int might);
