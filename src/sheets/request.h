/* Everything that decides a report. A request owns all it refers to, so it can go to any thread. */
#pragma once

#include "model/setup.h"
#include "sheets/roster.h"

typedef struct {
    OdSetup *setup;
    char **sweeps; /* see od_sweep_read(); NULL for no sweep */
    char *result;  /* of the sweep; NULL for the headline */
    OdRolls rolls;
    /* Without a setup, it is a request for matchups. */
    OdRoster *roster[OD_SIDES];
    const OdSheet *by;
} OdRequest;

/* A request for the plain sheet, on a copy of the setup, which may be NULL. */
OdRequest *od_request_new(const OdSetup *setup);
OdRequest *od_request_copy(const OdRequest *request);
void od_request_free(OdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRequest, od_request_free)

/* The report, which the caller unrefs; or NULL for bad input or a cancelled job. */
OdReport *od_request_compute(const OdRequest *request, OdJob *job, GError **error);
