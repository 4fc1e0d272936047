/* Some of a document's setups, side by side. */
#pragma once

#include "frame/document/document.h"
#include "frame/run/sheet-cache.h"

/* The id of the report, of its table of data, and of the chart of the headline. */
#define OD_COMPARISON_ID "compare"
/* The id of the view of that table that players read. */
#define OD_COMPARISON_CARD_ID "setups"

/* The report, which the caller unrefs. A setup that the sheet refuses gets a warning and no
 * results. A cancelled job leaves the report half made. `cache` may be NULL. */
OdReport *od_comparison_report(const OdDocument *document, const GPtrArray *entries,
                               const OdSheet *sheet, OdSheetCache *cache, OdJob *job);
