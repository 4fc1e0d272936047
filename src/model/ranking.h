/* Which row of a table of matchups does best, and which does best for its points. */
#pragma once

#include "report/report.h"

#define OD_RANKING_ID "ranking"

/* Adds the ranking of the table's rows, and a note that names the best. Each row has a name and
 * then at least one number. `points` has each row's cost, or 0 where that is not known. */
void od_ranking_add(OdReport *report, const OdTable *matchups, const int *points,
                    bool less_is_better);

/* For the window: a variant of the report whose headline names the best, or holds their place while
 * there is no ranking. The caller unrefs it. */
OdReport *od_ranking_with_headline(OdReport *matchups);
