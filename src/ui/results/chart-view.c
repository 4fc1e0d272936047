#include "ui/results/chart-view.h"

#include "chart/plots/paint-chart.h"
#include "chart/spots.h"
#include "report/cell-text.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

#define MORPH_MS 350

struct _OdChartView {
    GtkWidget parent;
    OdViewState *view;
    const OdChart *chart;
    GArray *spots;
    /* An area chart morphs from the values that it showed before to its new ones. */
    AdwAnimation *morph;
    GArray *before, *after;
};

G_DEFINE_FINAL_TYPE(OdChartView, od_chart_view, GTK_TYPE_WIDGET)

static const OdSpot *spot_at(OdChartView *self, double x, double y) {
    const double scale = od_view_state_scale(self->view);
    return od_spot_at(self->spots, x / scale, y / scale);
}

static gboolean od_chart_view_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                            GtkTooltip *tooltip) {
    OdChartView *self = OD_CHART_VIEW(widget);
    const OdSpot *spot = spot_at(self, x, y);
    if (!spot)
        return FALSE;

    g_autofree char *place = od_table_place(self->chart->table, spot->row, spot->column);
    g_autofree char *value =
        od_cell_show(od_table_cell(self->chart->table, spot->row, spot->column),
                     od_view_state_notation(self->view));
    g_autofree char *text = g_strdup_printf("%s: %s", place, value);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_click(OdChartView *self, int presses, double x, double y) {
    const OdSpot *spot = spot_at(self, x, y);
    if (!spot)
        return;
    const OdTable *table = self->chart->table;
    g_autofree char *place = od_table_place(table, spot->row, spot->column);
    od_view_state_select(self->view, GTK_WIDGET(self),
                         od_table_cell(table, spot->row, spot->column), place, NULL);
    od_view_state_activate(self->view, table, spot->row, spot->column);
}

static void od_chart_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline) {
    OdChartView *self = OD_CHART_VIEW(widget);
    const OdBox box = od_chart_natural_box(self->chart);
    *minimum = 0;
    *natural = (int)(od_view_state_scale(self->view) *
                     (orientation == GTK_ORIENTATION_HORIZONTAL ? box.width : box.height));
}

static void od_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    OdChartView *self = OD_CHART_VIEW(widget);
    const double scale = od_view_state_scale(self->view);
    OdCanvas canvas = od_view_state_begin(self->view, widget, snapshot, scale);

    canvas.spots = g_array_set_size(self->spots, 0);
    if (self->morph && adw_animation_get_state(self->morph) == ADW_ANIMATION_PLAYING) {
        canvas.before = &g_array_index(self->before, double, 0);
        canvas.progress = adw_animation_get_value(self->morph);
    }
    od_paint_chart(
        &canvas,
        (OdBox){0, 0, gtk_widget_get_width(widget) / scale, gtk_widget_get_height(widget) / scale},
        self->chart);
    if (self->chart->kind == OD_CHART_AREA)
        od_ring_lit_spots(&canvas, self->chart->table, od_view_state_lit(self->view));
    cairo_destroy(canvas.cr);
}

static void od_chart_view_finalize(GObject *object) {
    OdChartView *self = OD_CHART_VIEW(object);
    g_object_unref(self->view);
    g_array_unref(self->spots);
    g_array_unref(self->before);
    g_array_unref(self->after);
    g_clear_object(&self->morph);
    G_OBJECT_CLASS(od_chart_view_parent_class)->finalize(object);
}

static void od_chart_view_class_init(OdChartViewClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_chart_view_finalize;
    widget_class->measure = od_chart_view_measure;
    widget_class->snapshot = od_chart_view_snapshot;
    widget_class->query_tooltip = od_chart_view_query_tooltip;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void od_chart_view_init(OdChartView *self) {
    self->spots = g_array_new(FALSE, FALSE, sizeof(OdSpot));
    self->before = g_array_new(FALSE, TRUE, sizeof(double));
    self->after = g_array_new(FALSE, TRUE, sizeof(double));
    g_object_set(self, "has-tooltip", TRUE, "vexpand", TRUE, NULL);
    od_widget_listen(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "released",
                     G_CALLBACK(on_click));
}

static void on_selected(OdChartView *self) {
    if (self->morph) /* Only an area chart has one, and only it shows lit cells. */
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *od_chart_view_new(OdViewState *view) {
    OdChartView *self = g_object_new(OD_TYPE_CHART_VIEW, NULL);
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "restyled", G_CALLBACK(gtk_widget_queue_resize), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void on_morph(double progress, gpointer widget) {
    gtk_widget_queue_draw(widget);
}

static void start_morph(OdChartView *self, const OdTable *table) {
    const bool first = !self->morph;
    if (first)
        self->morph =
            adw_timed_animation_new(GTK_WIDGET(self), 0, 1, MORPH_MS,
                                    adw_callback_animation_target_new(on_morph, self, NULL));
    const double progress = adw_animation_get_value(self->morph);

    g_array_set_size(self->before, od_table_size(table));
    g_array_set_size(self->after, od_table_size(table));
    for (int i = 0; i < od_table_size(table); i++) {
        double *before = &g_array_index(self->before, double, i),
               *after = &g_array_index(self->after, double, i);
        const double value = od_table_at(table, i)->number.value;
        *before = first ? value : *before + progress * (*after - *before);
        *after = value;
    }
    adw_animation_play(self->morph);
}

void od_chart_view_show(OdChartView *self, const OdChart *chart) {
    if (chart->kind == OD_CHART_AREA)
        start_morph(self, chart->table);
    self->chart = chart;
    g_array_set_size(self->spots, 0);
    if (od_view_state_owner(self->view) == GTK_WIDGET(self))
        od_view_state_select(self->view, NULL, NULL, NULL, NULL);
    od_widget_set_name(GTK_WIDGET(self), chart->title);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
