/* Cards that leave out those parts of their tables that would tell a reader nothing. */
#pragma once

#include "report/report.h"

/* What a card leaves out. Either may be NULL. */
typedef struct {
    const char *const *columns; /* their ids, NULL-terminated */
    const bool *rows;           /* one for each row */
} OdTrim;

/* Adds the whole table, which is what its id gives to scripts, and at `place` a card with the same
 * id, which it returns. A card without rows is not shown. */
OdTable *od_report_add_trimmed(OdReport *report, OdPlace place, const OdTable *whole, OdTrim trim);
