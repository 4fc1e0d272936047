/* A tree, a Venn diagram or a two-way table, whose cells are selected as those of a table are. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_DIAGRAM_VIEW (od_diagram_view_get_type())
G_DECLARE_FINAL_TYPE(OdDiagramView, od_diagram_view, OD, DIAGRAM_VIEW, GtkWidget)

GtkWidget *od_diagram_view_new(OdViewState *view);

/* The chart must stay alive until another is shown. The selection keeps its place. */
void od_diagram_view_show(OdDiagramView *self, const OdChart *chart);
