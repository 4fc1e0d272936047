#include "ui/export/actions.h"

#include "ui/results/table-view.h"

static void take_sorted_tables(OdReport *report, GtkWidget *widget) {
    if (!gtk_widget_get_mapped(widget))
        return;
    if (OD_IS_TABLE_VIEW(widget)) {
        OdTableView *view = OD_TABLE_VIEW(widget);
        if (od_table_view_order(view))
            od_report_reorder(report, od_table_view_table(view), od_table_view_order(view));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        take_sorted_tables(report, child);
}

OdSnapshot *od_snapshot_new(OdWindow *window) {
    OdReport *report = od_window_current_report(window);
    if (!report)
        return NULL;

    OdSnapshot *snapshot = g_new0(OdSnapshot, 1);
    snapshot->report = od_report_variant(report);
    snapshot->presentation = od_export_options_get(window, snapshot->report->arena);
    take_sorted_tables(snapshot->report, GTK_WIDGET(od_window_page(window)));
    return snapshot;
}

void od_snapshot_free(OdSnapshot *snapshot) {
    od_report_unref(snapshot->report);
    g_free(snapshot);
}
