/* The numbers of matchups: one for each kind of V against each kind of H. Pairs that the sheet
 * gives the same form are solved once, and share a "slot" unless one mirrors the other. */
#pragma once

#include "core/sides.h"
#include "frame/matchups/pair-cache.h"
#include "frame/sheet/sheet.h"

/* Profiles that the sheet cannot tell apart are of one kind. */
typedef struct {
    const OdProfile *profile;
    const OdSetup *setup; /* with the profile on its side */
} OdProfileKind;

typedef struct OdForm OdForm;

typedef struct {
    const OdSheet *by;
    const OdResult *result; /* of a sample, for its key, label and unit */
    OdPairCache *cache;     /* may be NULL */
    OdProfileKind *kind[OD_SIDES];
    int kinds[OD_SIDES];

    /* The survey sets these. */
    int *slot; /* of each pair: a row of H's kinds for each of V's */
    int slots;
    OdForm *form;
} OdPairGrid;

/* Finds each pair's slot, and takes what the cache knows. False if the job is cancelled. */
bool od_pair_grid_survey(OdArena *arena, OdPairGrid *grid, const OdJob *job);

/* Works out the other numbers, in the arena, on every core. False for a pair that the sheet
 * refuses. A cancelled job is no error, and leaves numbers out. */
bool od_pair_grid_solve(OdArena *arena, const OdPairGrid *grid, OdJob *job, GError **error);

/* False if the slot has no number, or none yet. Any thread may ask during the solving. */
bool od_pair_grid_number(const OdPairGrid *grid, int slot, OdNumber *number);
