/* Every model of one roster against every model of another. */
#pragma once

#include "core/sides.h"
#include "model/roster.h"
#include "model/sheet.h"

#define OD_MATCHUPS_ID "matchups"

/* V's roster goes down the table and H's across. `by` is a sheet that has matchups. The work is
 * spread over every core. The caller unrefs the report, which is incomplete if cancelled. */
OdReport *od_matchups_report(OdRoster *const roster[OD_SIDES], const OdSheet *by, OdJob *job);
