/* The mean and the standard deviation of the distributions in a bar chart. */
#pragma once

#include "report/report.h"

/* The columns of a table of spreads. It has a row for each series, with dashes if that is all 0. */
enum { OD_SPREAD_NAME, OD_SPREAD_MEAN, OD_SPREAD_DEVIATION };

/* Works out the spread of each plotted column, shows it under the chart, and adds it to the report
 * as the table ID_spread. `whole` is the chart's table with any rows that the chart leaves off. Its
 * first column holds whole numbers; chances that add up to less than 1 count as shares of their
 * sum.
 */
void od_report_add_spreads(OdReport *report, OdChart *chart, const OdTable *whole);

/* The chart's table of spreads, or NULL. */
const OdTable *od_chart_spreads(const OdChart *chart);
