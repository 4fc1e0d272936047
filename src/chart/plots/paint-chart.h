/* Paints any chart into a box, without its title. Each kind has a file of its own. */
#pragma once

#include "chart/canvas.h"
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
