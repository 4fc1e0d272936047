/* The items that the search for the best set must look at, and its weapons by their speed. */
#pragma once

#include "core/job.h"
#include "games/rpg/wardrobe.h"

typedef struct {
    int item;
    OdStats vector; /* with the weapon in hand */
} OdCandidate;

typedef struct {
    OdCandidate *candidate;
    int candidates;
} OdCandidates;

typedef struct {
    const OdWardrobe *wardrobe;
    OdCandidates *slot; /* as in the wardrobe */
    /* Weapons of one speed, which give attack power the same worth. With no weapon worn, the first
     * group is empty, and stands for taking none. */
    OdCandidates *group;
    int groups; /* 0 only if a weapon is worn and none is on offer */
} OdShortlist;

/* Whether more damage, crit and haste, and less miss and time, never hurt a set that does damage.
 * Odd factors can undo that. */
bool od_stats_always_help(const OdDps *dps);

/* Whether `a` matches or beats `b` in every stat. */
bool od_stats_are_as_good(const OdStats *a, const OdStats *b);

/* Leaves an item out if enough others to fill its slot are as good with every weapon, and stats
 * always help. Once the job is cancelled, the rest are kept. The result is in the arena. */
const OdShortlist *od_shortlist_new(OdArena *arena, const OdWardrobe *wardrobe, const OdJob *job);
