/* Which row of a table of matchups does best, and which does best for its points. */
#pragma once

#include "report/report.h"

#define OD_RANKING_ID "ranking"

/* Adds the ranking of the table's rows, and a headline that names the best. Each row has a name and
 * then numbers or blanks. `points` has each row's cost, or 0 where that is not known, and `weights`
 * how often each column after the names counts. */
void od_ranking_add(OdReport *report, const OdTable *matchups, const int *points,
                    const int *weights, bool less_is_better);

/* Adds just the headline's first figure, which can hold its place until there is a ranking. */
void od_ranking_name_best(OdReport *report, const char *name);
