/* The set of items, no more than each slot holds, with the highest DPS. */
#pragma once

#include "core/job.h"
#include "games/rpg/gear.h"
#include "games/rpg/swap.h"

/* The search gives up once this many partial sets have survived pruning. */
enum { OD_MAX_PARTIAL_SETS = 1000000 };

/* Exact, and proven best. False past the limit or if cancelled. Every set's speed must be above 0.
 */
bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job);
