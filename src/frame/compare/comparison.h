/* A sheet's setups in a document, side by side. */
#pragma once

#include "frame/compare/cache.h"

/* The id of the report, of its table of data, and of the chart of the headline. */
#define OD_COMPARISON_ID "compare"
/* The id of the view of that table that players read. */
#define OD_COMPARISON_CARD_ID "setups"

/* The report, which the caller unrefs. A setup that the sheet refuses gets a warning and no
 * results. A cancelled job leaves the report half made. `cache` may be NULL. */
OdReport *od_comparison_report(const OdDocument *document, const OdSheet *sheet,
                               OdComparisonCache *cache, OdJob *job);
