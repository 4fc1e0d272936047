/* Whole numbers that stand for stats, so that sets are added and compared without fractions. */
#pragma once

#include "games/rpg/gear.h"

/* A set's key is the sum of its picks', less any carry out of the last limb. Two ways to fill the
 * same slots have the same key exactly if they have the same stats. */
typedef struct {
    int limbs;      /* in each key; at least 1 */
    mp_limb_t **of; /* for each slot, its picks' keys end to end */
} OdGearKeys;

/* The keys are in the arena. False if the job is cancelled. */
bool od_gear_keys(OdArena *arena, const OdGear *gear, OdGearKeys *keys, const OdJob *job);
