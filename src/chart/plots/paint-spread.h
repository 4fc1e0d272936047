/* The marks for a distribution's mean and spread, in a strip above its bars. */
#pragma once

#include "chart/plots/plot.h"

/* The height of the strip; 0 for a chart with nothing to mark. */
double od_spread_height(const OdChart *chart);

/* Paints the strip above the plot, and a line down from the mean. */
void od_paint_spread(const OdCanvas *canvas, const OdPlot *plot, const OdChart *chart);
