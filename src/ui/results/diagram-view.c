#include "ui/results/diagram-view.h"

#include "chart/plots/paint-chart.h"
#include "chart/spots.h"
#include "report/cell-text.h"
#include "ui/results/table-parts.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* The picture that leads a sheet is drawn this much larger than a table's type. */
#define ENLARGED 1.25
#define ROOM_FOR_TREE 480.0

struct _OdDiagramView {
    GtkWidget parent;
    OdViewState *view;
    const OdChart *chart;
    GArray *spots; /* in the chart's natural box until the widget has a size */
    GPtrArray *proxies;
    guint cursor; /* among the spots */
};

G_DEFINE_FINAL_TYPE(OdDiagramView, od_diagram_view, GTK_TYPE_WIDGET)

static const OdSpot *spot_of(OdDiagramView *self, guint index) {
    return &g_array_index(self->spots, OdSpot, index);
}

static const OdCell *cell_of(OdDiagramView *self, guint index) {
    const OdSpot *spot = spot_of(self, index);
    return od_table_cell(self->chart->table, spot->row, spot->column);
}

static bool has_selection(OdDiagramView *self) {
    return od_view_state_owner(self->view) == GTK_WIDGET(self);
}

static void explain_selection(OdDiagramView *self) {
    od_view_state_select(self->view, GTK_WIDGET(self), cell_of(self, self->cursor), NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   od_view_state_working(self->view), -1);
}

static void select_spot(OdDiagramView *self, const OdSpot *spot) {
    self->cursor = (guint)(spot - spot_of(self, 0));
    explain_selection(self);
}

/* A card that is out of sight is not painted, but the keys and screen readers need its spots. */
static void find_spots(OdDiagramView *self, OdBox box) {
    cairo_surface_t *nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    OdCanvas canvas = od_view_state_canvas(self->view);

    canvas.cr = cairo_create(nowhere);
    canvas.spots = g_array_set_size(self->spots, 0);
    od_paint_chart(&canvas, box, self->chart);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(nowhere);
}

static OdBox box_of(OdDiagramView *self, int width, int height) {
    const double scale = od_view_state_scale(self->view);
    return width > scale && height > scale ? (OdBox){0, 0, width / scale, height / scale}
                                           : od_chart_natural_box(self->chart);
}

static OdBox own_box(OdDiagramView *self) {
    return box_of(self, gtk_widget_get_width(GTK_WIDGET(self)),
                  gtk_widget_get_height(GTK_WIDGET(self)));
}

void od_diagram_view_show(OdDiagramView *self, const OdChart *chart) {
    self->chart = chart;
    find_spots(self, own_box(self));
    self->cursor = MIN(self->cursor, self->spots->len - 1);

    od_cell_proxies_resize(GTK_WIDGET(self), self->proxies, self->spots->len);
    for (guint i = 0; i < self->spots->len; i++) {
        const OdCell *cell = cell_of(self, i);
        g_autofree char *value = od_cell_show(cell, od_view_state_notation(self->view));
        od_cell_proxy_name(self->proxies->pdata[i], cell, cell->label, value);
    }
    od_widget_set_name(GTK_WIDGET(self), chart->title);
    if (has_selection(self))
        explain_selection(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_restyled(OdDiagramView *self) {
    od_diagram_view_show(self, self->chart);
}

static const OdSpot *spot_at(OdDiagramView *self, double x, double y) {
    const double scale = od_view_state_scale(self->view);
    return od_spot_at(self->spots, x / scale, y / scale);
}

static void on_press(OdDiagramView *self, int presses, double x, double y) {
    const OdSpot *spot = spot_at(self, x, y);
    if (!spot)
        return;
    select_spot(self, spot);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key(OdDiagramView *self, guint key, guint code, GdkModifierType state) {
    static const struct {
        guint key, keypad;
        OdPoint direction;
    } arrows[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, {0, -1}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {0, 1}},
        {GDK_KEY_Left, GDK_KEY_KP_Left, {-1, 0}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {1, 0}},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(arrows) && !(state & GDK_ALT_MASK); i++) {
        if (key != arrows[i].key && key != arrows[i].keypad)
            continue;
        const OdSpot *next =
            od_spot_beside(self->spots, spot_of(self, self->cursor), arrows[i].direction);
        if (next)
            select_spot(self, next);
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static GtkSizeRequestMode od_diagram_view_get_request_mode(GtkWidget *widget) {
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A tree is tall, and so keeps its size in a small window. */
static double scale_for(const OdChart *chart, double scale, int width) {
    const double most = chart->kind == OD_CHART_TREE
                            ? CLAMP(width / ROOM_FOR_TREE, scale, scale * ENLARGED)
                            : scale * ENLARGED;
    return fmin(most, width / od_chart_natural_box(chart).width);
}

static void od_diagram_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
    OdDiagramView *self = OD_DIAGRAM_VIEW(widget);
    const OdBox box = od_chart_natural_box(self->chart);
    const double scale = od_view_state_scale(self->view);

    *minimum = 0;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *natural = (int)ceil(box.width * scale);
    else
        *natural = (int)ceil(box.height *
                             (for_size < 0 ? scale : scale_for(self->chart, scale, for_size)));
}

static void od_diagram_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    OdDiagramView *self = OD_DIAGRAM_VIEW(widget);
    find_spots(self, box_of(self, width, height));
    for (guint i = 0; i < self->proxies->len; i++)
        od_cell_proxy_allocate(self->proxies->pdata[i], spot_of(self, i)->box,
                               od_view_state_scale(self->view));
}

static void od_diagram_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    OdDiagramView *self = OD_DIAGRAM_VIEW(widget);
    OdCanvas canvas =
        od_view_state_begin(self->view, widget, snapshot, od_view_state_scale(self->view));

    canvas.spots = g_array_set_size(self->spots, 0);
    od_paint_chart(&canvas, own_box(self), self->chart);
    od_ring_lit_spots(&canvas, self->chart->table, od_view_state_lit(self->view));
    if (has_selection(self))
        od_mark_spot(
            &canvas, spot_of(self, self->cursor),
            od_canvas_colour(&canvas, OD_ROLE_NONE, gtk_widget_has_focus(widget) ? 1 : 0.5));
    cairo_destroy(canvas.cr);
}

static void od_diagram_view_dispose(GObject *object) {
    OdDiagramView *self = OD_DIAGRAM_VIEW(object);
    od_widget_remove_children(GTK_WIDGET(self));
    g_clear_pointer(&self->proxies, g_ptr_array_unref);
    g_clear_pointer(&self->spots, g_array_unref);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(od_diagram_view_parent_class)->dispose(object);
}

static void od_diagram_view_class_init(OdDiagramViewClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_diagram_view_dispose;
    widget_class->get_request_mode = od_diagram_view_get_request_mode;
    widget_class->measure = od_diagram_view_measure;
    widget_class->size_allocate = od_diagram_view_size_allocate;
    widget_class->snapshot = od_diagram_view_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void od_diagram_view_init(OdDiagramView *self) {
    GtkWidget *widget = GTK_WIDGET(self);

    self->spots = g_array_new(FALSE, FALSE, sizeof(OdSpot));
    self->proxies = g_ptr_array_new();
    g_object_set(self, "focusable", TRUE, "vexpand", TRUE, NULL);
    od_widget_listen(widget, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed",
                     G_CALLBACK(on_press));
    od_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    od_widget_listen(widget, gtk_event_controller_focus_new(), "enter",
                     G_CALLBACK(explain_selection));
}

GtkWidget *od_diagram_view_new(OdViewState *view) {
    OdDiagramView *self = g_object_new(OD_TYPE_DIAGRAM_VIEW, NULL);
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "restyled", G_CALLBACK(on_restyled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "selected", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
