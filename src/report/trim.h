/* Cards that leave out those parts of their tables that would tell a reader nothing. */
#pragma once

#include "report/report.h"

/* What a card leaves out. */
typedef struct {
    const char *const *columns; /* their ids, NULL-terminated; may be NULL */
    int last_rows;
} OdTrim;

/* Adds the whole table, which is what its id gives to scripts, and at `place` a card with the same
 * id. A card without rows is not shown. */
void od_report_add_trimmed(OdReport *report, OdPlace place, const OdTable *whole, OdTrim trim);
