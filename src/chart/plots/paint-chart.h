/* Paints any chart into a box, without its title. Each kind has a file of its own. */
#pragma once

#include "chart/canvas.h"
#include "chart/plots/plot.h"
#include "report/report.h"

/* The size at which the chart reads well. It can be stretched wider. */
OdBox od_chart_natural_box(const OdChart *chart);

void od_paint_chart(const OdCanvas *canvas, OdBox box, const OdChart *chart);

void od_paint_series(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_heat(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_rows(const OdCanvas *canvas, OdBox box, const OdChart *chart);

/* The natural boxes of the kinds that grow with their tables. */
OdBox od_series_natural_box(const OdChart *chart);
OdBox od_heat_natural_box(const OdChart *chart);
OdBox od_rows_natural_box(const OdChart *chart);
OdBox od_dice_natural_box(const OdChart *chart);

void od_paint_outline(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_funnel(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_contours(const OdCanvas *canvas, OdBox box, const OdChart *chart);

void od_paint_area(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_dice(const OdCanvas *canvas, OdBox box, const OdChart *chart);
void od_paint_trial(const OdCanvas *canvas, OdBox box, const OdChart *chart);

/* The headline's stacked bar. */
void od_paint_shares(const OdCanvas *canvas, OdBox box, const OdHeadline *headline);

/* paint-footer.c: Each series' mean and spread in words, under a bar chart. */

/* 0 for a chart that has no table of spreads. */
double od_footer_height(const OdChart *chart);

/* Paints it along the bottom of the box, and returns the room above it. */
OdBox od_paint_footer(const OdCanvas *canvas, OdBox box, const OdChart *chart);

/* paint-spread.c: The marks for a distribution's mean and spread, in a strip above its bars. */

/* The height of the strip; 0 for a chart with nothing to mark. */
double od_spread_height(const OdChart *chart);

/* Paints the strip above the plot, and a line down from the mean. */
void od_paint_spread(const OdCanvas *canvas, const OdPlot *plot, const OdChart *chart);
