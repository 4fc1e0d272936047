/* The set of items, no more than each slot holds, with the highest DPS. */
#pragma once

#include "core/job.h"
#include "games/rpg/swap.h"

/* The search gives up after this many million steps of work, as OdAllowance counts them. */
enum { OD_MAX_MILLION_STEPS = 1000 };

/* It also does if one pass over the slots keeps more partial sets than this, which bounds its
 * memory, and does not start if there are more ways than OD_MAX_PICKS to fill a slot. */
enum { OD_MAX_PARTIAL_SETS = 4000000, OD_MAX_PICKS = 1000000 };

/* Exact, and proven best. It keeps a weapon if one is worn, and no worn item is changed for
 * nothing. False past the limit or if cancelled. Every legal set's speed must be above 0, and its
 * haste above -100 %. */
bool od_best_set(OdArena *arena, const OdDps *dps, OdItemSet *best, OdJob *job);

/* The same, with another limit on the steps. */
bool od_best_set_within(OdArena *arena, const OdDps *dps, gint64 steps, OdItemSet *best,
                        OdJob *job);
