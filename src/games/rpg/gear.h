/* The ways to fill each slot, given the speed of the weapon. Their stats simply add up. */
#pragma once

#include "core/job.h"
#include "games/rpg/shortlist.h"

/* Stats as doubles: good enough to guess and to bound, never to decide. */
typedef struct {
    double at[OD_STATS];
} OdPoint;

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

/* The work that a search may still do. A step is about that of weighing one set's stats once. */
typedef struct {
    gint64 steps;
    OdJob job; /* cancelled once they are spent */
} OdAllowance;

typedef struct {
    const OdDps *dps;
    OdAllowance *allowance; /* NULL for no limit */
    OdStats base;
    OdStats low, high; /* the range of each stat over all sets */
    OdSlot *slot;
    int slots;
    double chance[OD_HIT], factor[OD_HIT];
} OdGear;

/* How many picks the gear of all the groups of weapons has together. */
double od_gear_picks_needed(const OdShortlist *list);

/* The gear for one of the list's groups of weapons. It is in the arena, and borrows from the list.
 */
OdGear *od_gear_new(OdArena *arena, const OdShortlist *list, int group);

/* Takes steps out of the gear's allowance. */
static inline void od_gear_spend(const OdGear *gear, gint64 steps) {
    if (!gear->allowance)
        return;
    gear->allowance->steps -= steps;
    if (gear->allowance->steps < 0)
        od_job_cancel(&gear->allowance->job);
}

/* How many picks its slots have together. */
int od_gear_picks(const OdGear *gear);

/* Sets `low` and `high` from the picks. */
void od_gear_find_range(OdArena *arena, OdGear *gear);

/* Drops each pick that another in its slot matches or beats in every stat, if that is safe.
 * Once the job is cancelled, or very many have stayed, the rest are kept. */
void od_gear_drop_dominated(OdGear *gear, const OdJob *job);

/* The stats, rounded. */
OdPoint od_point_of(OdStats stats);

/* a + b x times. */
static inline OdPoint od_point_add(OdPoint a, OdPoint b, double times) {
#pragma GCC unroll OD_STATS
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        a.at[stat] += times * b.at[stat];
    return a;
}

/* OdSwingTable's multiplier, in doubles. */
double od_gear_multiplier(const OdGear *gear, double crit, double miss);

typedef struct {
    const OdPick **pick; /* for each slot */
    OdStats stats;
} OdGearSet;

/* A set that no change of one slot improves; if `thorough`, and the picks are few, nor of two.
 * Good, but not proven best. Once the job is cancelled, the legal set that it has reached. */
OdGearSet od_gear_good_set(OdArena *arena, const OdGear *gear, bool thorough, const OdJob *job);

/* The items of one pick for each of the wardrobe's slots. */
OdItemSet od_set_of_picks(OdArena *arena, const OdWardrobe *wardrobe, const OdPick **pick);
