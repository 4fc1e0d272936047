/* The numbers of matchups: a cell for each kind of V against each kind of H. */
#pragma once

#include "core/sides.h"
#include "frame/matchups/pair-cache.h"
#include "frame/sheet/sheet.h"

/* Profiles that the sheet cannot tell apart are of one kind, which is computed once. */
typedef struct {
    const OdProfile *profile;
    const OdSetup *setup; /* with the profile on its side */
    bool goes_quickly;    /* by the sheet's `matchups.chances`, against another that does */
    guint cached_as;
} OdProfileKind;

typedef struct {
    const OdSheet *by;
    const OdResult *result; /* of a sample, for its key, label and unit */
    OdPairCache *cache;     /* may be NULL */
    OdProfileKind *kind[OD_SIDES];
    int kinds[OD_SIDES];
    /* A row of H's kinds for each of V's. Each is NULL until it is set, which is done atomically.
     */
    OdCell **cell;
} OdPairGrid;

/* Fills in the cells, in the arena, on every core. False for a pair that the sheet refuses. A
 * cancelled job is no error, and leaves cells out. */
bool od_pair_grid_fill(OdArena *arena, const OdPairGrid *grid, OdJob *job, GError **error);
