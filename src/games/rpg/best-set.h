/* The set of items, no more than each slot holds, with the highest DPS. */
#pragma once

#include "core/job.h"
#include "games/rpg/swap.h"

/* The search gives up once this many partial sets have survived pruning. It does not start if the
 * ways to fill a slot, which are the first partial sets, are more than that. */
enum { OD_MAX_PARTIAL_SETS = 1000000 };

/* Exact, and proven best. It keeps a weapon if one is worn, and no worn item is changed for
 * nothing. False past the limit or if cancelled. Every legal set's speed must be above 0, and its
 * haste above -100 %. */
bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job);
