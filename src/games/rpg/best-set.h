/* The set of items, no more than each slot holds, with the highest DPS. */
#pragma once

#include "core/job.h"
#include "games/rpg/swap.h"

/* The search does not start if there are more ways than this to fill the slots one by one. */
enum { OD_MAX_PICKS = 1000000 };

typedef struct {
    OdItemSet set;
    /* No set has more DPS than this above it. In thousandths, and 0 only if it is proven best. */
    OdExact margin;
} OdBestSet;

/* The best set that a limited search finds. It keeps a weapon if one is worn, and no worn item is
 * changed for nothing. False past OD_MAX_PICKS or if cancelled. Every legal set's speed must be
 * above 0, and its haste above -100 %. */
bool od_best_set(OdArena *arena, const OdDps *dps, OdBestSet *best, OdJob *job);

/* The same, with another limit on the steps of work, as OdAllowance counts them. */
bool od_best_set_within(OdArena *arena, const OdDps *dps, gint64 steps, OdBestSet *best,
                        OdJob *job);
