/* The frame that charts share: legend, axes and the mapping from values to places. */
#pragma once

#include "chart/canvas.h"
#include "report/chart.h"

typedef struct {
    double low, high;
    double step; /* between ticks */
    bool percent;
} OdScale;

typedef struct {
    OdBox area;
    OdScale x, y;
} OdPlot;

/* A scale with about `ticks` round ticks that covers the range. */
OdScale od_scale_spanning(double low, double high, int ticks, bool percent);

/* A tick's text. The caller frees it. */
char *od_scale_text(const OdCanvas *canvas, const OdScale *scale, double value);

/* How many ticks it has, from `low` on. */
int od_scale_ticks(const OdScale *scale);

double od_plot_x(const OdPlot *plot, double value);
double od_plot_y(const OdPlot *plot, double value);

/* Paints both axes' titles, and returns the room inside them and their tick labels. */
OdBox od_plot_titles(const OdCanvas *canvas, OdBox box, const OdChart *chart, double tick_width);

/* Paints the titles, and the y axis with its grid lines. The x scale is left to the caller. */
OdPlot od_plot_frame(const OdCanvas *canvas, OdBox box, const OdChart *chart, OdScale y);

void od_plot_x_ticks(const OdCanvas *canvas, const OdPlot *plot);
void od_plot_x_label(const OdCanvas *canvas, const OdPlot *plot, double x, double room,
                     const char *text, bool marked);

/* The role of a series: its column's, or one of its own. */
OdRole od_series_role(const OdChart *chart, int series);

/* Its role's colour, or one that no other series of the chart has. */
OdColour od_series_colour(const OdCanvas *canvas, const OdChart *chart, int series, double alpha);

/* Series differ in the shape of their markers as well as in colour. */
void od_plot_marker(const OdCanvas *canvas, double x, double y, double radius, int series,
                    OdColour colour);

/* Paints the series' names along the top, and returns the room below them. */
OdBox od_plot_legend(const OdCanvas *canvas, OdBox box, const OdChart *chart);
