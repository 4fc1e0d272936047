/* Which row of a table of matchups does best, and which does best for its points. */
#pragma once

#include "frame/matchups/pair-cells.h"

#define OD_RANKING_ID "ranking"

/* Adds the ranking of the rows of the pairs' table, and a headline that names the best. */
void od_ranking_add(OdReport *report, const OdTable *matchups, const OdPairs *pairs,
                    bool less_is_better);

/* Adds just the headline's first figure, which can hold its place until there is a ranking. */
void od_ranking_name_best(OdReport *report, const char *name);
