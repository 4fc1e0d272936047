/* One pass over the slots, which keeps every partial set that a bound lets through. */
#pragma once

#include "games/rpg/gear-bound.h"
#include "games/rpg/swap.h"

typedef struct {
    const OdGear *gear;
    OdGearBound *bound; /* made for that gear, with every slot open */
    int most_sets;      /* the partial sets that it may keep, over all slots */
    const OdJob *job;
} OdGearWalk;

/* Puts the best set that the bound lets through in `best`, if it beats what is there. False past
 * `most_sets` or if cancelled. It leaves slots of the bound closed. */
bool od_gear_walk(OdArena *arena, const OdWardrobe *wardrobe, const OdGearWalk *walk,
                  OdItemSet *best);
