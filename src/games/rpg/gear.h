/* Items sorted into their slots, for the search for the best set. */
#pragma once

#include "core/job.h"
#include "games/rpg/wardrobe.h"

/* Stats as doubles: good enough to guess and to bound, never to decide. */
typedef struct {
    double at[OD_STATS];
} OdPoint;

/* A slot whose name ends like this holds two items. Each pair is a pick, hence the limit. */
#define OD_HOLDS_TWO " ×2"
enum { OD_MAX_PAIRED_ITEMS = 300 };

/* One way to fill a slot. */
typedef struct {
    int item;   /* its index, or OD_NO_ITEM for leaving the slot empty */
    int second; /* likewise, in a slot that holds two */
    OdStats vector;
    OdPoint point;
} OdPick;

typedef struct {
    OdPick *pick;
    int picks; /* at least 1 */
} OdSlot;

typedef struct {
    const OdDps *dps;
    OdStats base;
    OdStats low, high; /* the range of each stat over all sets */
    OdSlot *slot;
    int slots;
    double chance[OD_HIT], factor[OD_HIT];
} OdGear;

/* Whether the item's slot takes a second one. */
bool od_item_is_paired(const OdItem *item);

/* Slots' names match in any letter case, and all weapons share one. The result is in the arena. */
OdGear *od_gear_new(OdArena *arena, const OdDps *dps);

/* Drops each pick that another in its slot matches or beats in every stat, if that is safe.
 * Once the job is cancelled, the rest are kept. */
void od_gear_drop_dominated(OdGear *gear, const OdJob *job);

/* The stats, rounded. */
OdPoint od_point_of(OdStats stats);

/* a + b x times. */
OdPoint od_point_add(OdPoint a, OdPoint b, double times);

/* OdSwingTable's multiplier, in doubles. */
double od_gear_multiplier(const OdGear *gear, double crit, double miss);

/* The stats of a set that no change of one or two slots improves. Good, but not proven best.
 * Once the job is cancelled, those of the legal set that it has reached. */
OdStats od_gear_good_set(OdArena *arena, const OdGear *gear, const OdJob *job);
