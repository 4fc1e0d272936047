/* Everything that decides a report. A request owns all it refers to, so it can go to any thread. */
#pragma once

#include "core/sides.h"
#include "model/roster.h"
#include "model/setup.h"

typedef enum { OD_REQUEST_SHEET, OD_REQUEST_MATCHUPS } OdRequestKind;

typedef struct {
    OdRequestKind kind;

    /* For a sheet. */
    OdSetup *setup;
    char **sweeps; /* see od_sweep_read(); NULL for no sweep */
    char *result;  /* of the sweep; NULL for the headline */
    OdRolls rolls;

    /* For matchups. */
    OdRoster *roster[OD_SIDES];
    const OdSheet *by;
} OdRequest;

/* For the plain sheet, on a copy of the setup. */
OdRequest *od_request_new_sheet(const OdSetup *setup);
OdRequest *od_request_new_matchups(OdRoster *v, OdRoster *h, const OdSheet *by);
OdRequest *od_request_copy(const OdRequest *request);
void od_request_free(OdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRequest, od_request_free)

/* The report, which the caller unrefs; or NULL for bad input or a cancelled job. */
OdReport *od_request_compute(const OdRequest *request, OdJob *job, GError **error);
