/* A report's big numbers and its bar of shares. Clicking a number shows its working. */
#pragma once

#include "ui/state/view-state.h"

#define OD_TYPE_HEADLINE_VIEW (od_headline_view_get_type())
G_DECLARE_FINAL_TYPE(OdHeadlineView, od_headline_view, OD, HEADLINE_VIEW, GtkBox)

/* Keeps the report alive. While no cell is selected, the first figure is. */
void od_headline_view_show(OdHeadlineView *self, OdViewState *view, OdReport *report);

/* The cell that one of its buttons shows. */
const OdCell *od_headline_view_cell(OdHeadlineView *self, GtkWidget *button);
