/* Each series' mean and spread in words, under a bar chart. */
#pragma once

#include "chart/plots/plot.h"

/* 0 for a chart that has no table of spreads. */
double od_footer_height(const OdChart *chart);

/* Paints it along the bottom of the box, and returns the room above it. */
OdBox od_paint_footer(const OdCanvas *canvas, OdBox box, const OdChart *chart);
