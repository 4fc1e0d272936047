#include "ui/export/snapshot.h"

#include "ui/export/export-options.h"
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

OdShown *od_shown_new(OdWindow *window) {
    OdReport *report = od_window_current_report(window);
    if (!report)
        return NULL;

    OdShown *shown = g_new0(OdShown, 1);
    shown->report = od_report_variant(report);
    shown->presentation = od_export_options_get(window, shown->report->arena);
    take_sorted_tables(shown->report, GTK_WIDGET(od_window_page(window)));
    return shown;
}

void od_shown_free(OdShown *shown) {
    od_report_unref(shown->report);
    g_free(shown);
}
