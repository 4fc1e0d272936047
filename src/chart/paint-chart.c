#include "chart/paint-chart.h"

static const struct {
    void (*paint)(const OdCanvas *canvas, OdBox box, const OdChart *chart);
    double width, height;
} kinds[] = {
    [OD_CHART_LINES] = {od_paint_series, 360, 230},
    [OD_CHART_BARS] = {od_paint_series, 360, 230},
    [OD_CHART_HEAT] = {od_paint_heat, 480, 340},
    [OD_CHART_OUTLINE] = {od_paint_outline, 460, 222},
    [OD_CHART_CONTOURS] = {od_paint_contours, 460, 280},
    [OD_CHART_AREA] = {od_paint_area, 440, 440},
    [OD_CHART_DICE] = {od_paint_dice, 300, 190},
    [OD_CHART_TRIAL] = {od_paint_trial, 520, 220},
};

OdBox od_chart_natural_box(const OdChart *chart) {
    return (OdBox){0, 0, kinds[chart->kind].width, kinds[chart->kind].height};
}

void od_paint_chart(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    cairo_save(canvas->cr);
    kinds[chart->kind].paint(canvas, box, chart);
    cairo_restore(canvas->cr);
}
