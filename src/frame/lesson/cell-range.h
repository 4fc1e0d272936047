/* Cells of a report, by the names and ranges that frame/document/step.h describes. */
#pragma once

#include "report/report.h"

/* Adds the cells of one name or range to `cells`. Refuses one that is misspelt or lies outside the
 * report; a filter that leaves no cell is no fault. */
bool od_range_find(const OdReport *report, const char *range, GPtrArray *cells, GError **error);

/* The same for ranges with spaces between, or NULL. A bad one does not keep the others out. */
bool od_ranges_find(const OdReport *report, const char *ranges, GPtrArray *cells, GError **error);
