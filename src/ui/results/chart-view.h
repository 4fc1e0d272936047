/* A chart, with its values on hover and their working on a click. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_CHART_VIEW (od_chart_view_get_type())
G_DECLARE_FINAL_TYPE(OdChartView, od_chart_view, OD, CHART_VIEW, GtkWidget)

GtkWidget *od_chart_view_new(OdViewState *view);

/* The chart must stay alive until another is shown. */
void od_chart_view_show(OdChartView *self, const OdChart *chart);
