/* Everything that decides a report. A request owns all it refers to, so it can go to any thread. */
#pragma once

#include "core/sides.h"
#include "frame/compare/comparison.h"
#include "frame/matchups/pair-cache.h"
#include "frame/matchups/roster.h"
#include "frame/run/sheet-cache.h"

typedef enum {
    OD_REQUEST_SHEET,
    OD_REQUEST_RESULTS,
    OD_REQUEST_MATCHUPS,
    OD_REQUEST_COMPARISON
} OdRequestKind;

typedef struct {
    OdRequestKind kind;

    /* For a sheet, or for its results alone. A report with a sweep or rolls has no slow part. */
    OdSetup *setup;
    char **sweeps; /* see od_sweep_read(); NULL for no sweep */
    char *result;  /* of the sweep or of matchups; NULL for the usual one */
    OdRolls rolls;
    char **sound_cells; /* the names of those whose mistakes refuse the request; may be NULL */
    bool with_class;    /* the rolls are followed by a table for a class's own */
    GVariant *tallies;  /* for that table; may be NULL */

    /* For matchups: see OdMatchups. */
    OdRoster *roster[OD_SIDES];
    bool without_might;
    char *search[OD_SIDES];
    OdPairCache *pairs;

    /* For a comparison. */
    OdDocument *document;
    GPtrArray *compared; /* some of its entries */

    OdSheetCache *known; /* spares the work that was done for an equal setup; may be NULL */
    const OdSheet *by;   /* the sheet of matchups or of a comparison */
} OdRequest;

/* For the plain sheet, on a copy of the setup. */
OdRequest *od_request_new_sheet(const OdSetup *setup);
OdRequest *od_request_new_matchups(OdRoster *v, OdRoster *h, const OdSheet *by);

/* For some of the document's entries side by side, each asked the sheet's question. */
OdRequest *od_request_new_comparison(const OdDocument *document, const GPtrArray *entries,
                                     const OdSheet *sheet);

/* Asks for the table of the entry's tallies, even if it has none yet. */
void od_request_add_class(OdRequest *request, const OdEntry *entry);

OdRequest *od_request_copy(const OdRequest *request);
void od_request_free(OdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRequest, od_request_free)

/* The report, which the caller unrefs; or NULL for bad input or a cancelled job. */
OdReport *od_request_compute(const OdRequest *request, OdJob *job, GError **error);
