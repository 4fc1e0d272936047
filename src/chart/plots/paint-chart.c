#include "chart/plots/paint-chart.h"

#include "chart/diagrams/diagrams.h"

static const struct {
    void (*paint)(const OdCanvas *canvas, OdBox box, const OdChart *chart);
    double width, height;
    OdBox (*natural_box)(const OdChart *chart); /* in place of a set size */
} kinds[] = {
    [OD_CHART_LINES] = {.paint = od_paint_series, .natural_box = od_series_natural_box},
    [OD_CHART_BARS] = {.paint = od_paint_series, .natural_box = od_series_natural_box},
    [OD_CHART_HEAT] = {.paint = od_paint_heat, .natural_box = od_heat_natural_box},
    [OD_CHART_ROWS] = {.paint = od_paint_rows, .natural_box = od_rows_natural_box},
    [OD_CHART_OUTLINE] = {.paint = od_paint_outline, .width = 460, .height = 222},
    [OD_CHART_CONTOURS] = {.paint = od_paint_contours, .width = 460, .height = 280},
    [OD_CHART_AREA] = {.paint = od_paint_area, .width = 440, .height = 440},
    [OD_CHART_DICE] = {.paint = od_paint_dice, .natural_box = od_dice_natural_box},
    [OD_CHART_TRIAL] = {.paint = od_paint_trial, .width = 520, .height = 220},
    [OD_CHART_FUNNEL] = {.paint = od_paint_funnel, .width = 620, .height = 156},
    [OD_CHART_TREE] = {.paint = od_paint_tree, .natural_box = od_tree_natural_box},
    [OD_CHART_VENN] = {.paint = od_paint_venn, .natural_box = od_venn_natural_box},
    [OD_CHART_TWO_WAY] = {.paint = od_paint_two_way, .natural_box = od_two_way_natural_box},
};

OdBox od_chart_natural_box(const OdChart *chart) {
    OdBox box = {0, 0, kinds[chart->kind].width, kinds[chart->kind].height};
    if (kinds[chart->kind].natural_box)
        box = kinds[chart->kind].natural_box(chart);
    box.height += od_footer_height(chart);
    return box;
}

void od_paint_chart(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    cairo_save(canvas->cr);
    kinds[chart->kind].paint(canvas, od_paint_footer(canvas, box, chart), chart);
    cairo_restore(canvas->cr);
}
