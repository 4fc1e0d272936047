/* A chart as a part of another document. */
#pragma once

#include "report/chart.h"

/* A self-contained <svg> element with a viewBox, without the chart's title. No two share an id, so
 * a page can hold several. The caller frees it. */
char *od_chart_svg(const OdChart *chart, OdNotation notation);
