/* Every model of one roster against every model of another. */
#pragma once

#include "core/sides.h"
#include "frame/matchups/pair-cache.h"
#include "frame/matchups/roster.h"
#include "frame/sheet/sheet.h"

#define OD_MATCHUPS_ID "matchups"

/* What to work out. It borrows all that it refers to. */
typedef struct {
    OdRoster *roster[OD_SIDES]; /* V's goes down the table and H's across */
    const OdSheet *by;          /* a sheet that has matchups */
    const char *result;         /* the key of any of its results; NULL for its usual one */
    bool without_might;         /* counts only where the sheet allows it */
    /* Parts of names, with commas between: only models that have one take part. NULL for all. */
    const char *search[OD_SIDES];
    OdPairCache *cache; /* may be NULL */
} OdMatchups;

/* A report whose results are those that matchups by this sheet offer. The caller unrefs it. */
OdReport *od_matchups_results(const OdSheet *by);

/* The work is spread over every core. The caller unrefs the report, which is incomplete if
 * cancelled. NULL for an unknown result, or a pair that the sheet refuses. */
OdReport *od_matchups_report(const OdMatchups *matchups, OdJob *job, GError **error);
