#include "ui/results/table-view.h"

#include "chart/table/paint-table.h"
#include "report/focal-cell.h"
#include "ui/results/clipboard.h"
#include "ui/results/table-parts.h"
#include "ui/results/table-scroll.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define TALLEST 540
/* A table shrinks this far to fit its width before it scrolls instead. */
#define SMALLEST_FIT 0.68
/* A list of setups is read row by row, not as one picture, so it keeps its size and scrolls. */
#define SMALLEST_LIST_FIT 0.95
/* One that would have to shrink past this scrolls a long way anyhow, and keeps its full size. */
#define HOPELESS_FIT 0.5
/* One that scrolls a short way shrinks only as far as is easy to read. */
#define SCROLLING_FIT 0.88
/* A sheet's main grid drops its per cent signs sooner than shrink past this. */
#define TERSE_FIT 0.85
/* Naming the cells for screen readers waits until the edits pause. */
#define PROXY_DELAY_MS 150

struct _OdTableView {
    GtkWidget parent;
    OdViewState *view;
    OdReport *report; /* holds the table; borrowed */
    OdTableLayout *layout;
    int wrapped_at;    /* the width that the layout was last wrapped to, or 0 */
    double full_width; /* the least that the layout needs when it is not terse */
    double unwrapped_width;
    OdSelection selection;
    OdTyping typing;
    int sorted_by;   /* a column, or -1 */
    char *sorted_id; /* of that column */
    bool reversed;
    double scale;
    OdTableScroll scroll;
    GPtrArray *proxies;
    guint proxy_timer;
};

G_DEFINE_FINAL_TYPE(OdTableView, od_table_view, GTK_TYPE_WIDGET)

static bool has_selection(OdTableView *self) {
    return od_view_state_owner(self->view) == GTK_WIDGET(self);
}

static void explain_selection(OdTableView *self) {
    const OdSquare at = self->selection.cursor;
    const OdTable *table = self->layout->table;
    const OdCell header = {.text = od_table_column(table, at.column)->label};
    g_autofree char *place =
        at.row < 0 ? NULL : od_table_place(table, self->layout->order[at.row], at.column);
    g_autofree char *sum =
        od_selection_sum(self->selection, self->layout, od_view_state_notation(self->view));

    od_view_state_select(
        self->view, GTK_WIDGET(self),
        at.row < 0 ? &header : od_table_layout_cell(self->layout, at.row, at.column), place, sum);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   od_view_state_working(self->view), -1);
}

static void reveal_cursor(OdTableView *self) {
    od_table_scroll_reveal(&self->scroll, self->layout, self->selection.cursor);
    explain_selection(self);
}

static void scroll_page_to_cursor(OdTableView *self) {
    const OdSquare at = self->selection.cursor;
    const OdBox cell = od_table_layout_box(self->layout, at.row, at.column);
    od_table_scroll_page_to(&self->scroll, cell.y * self->scale,
                            (cell.y + cell.height) * self->scale);
}

static void name_cells(gpointer data) {
    OdTableView *self = data;
    self->proxy_timer = 0;
    od_cell_proxies_update(GTK_WIDGET(self), self->proxies, self->layout,
                           od_view_state_notation(self->view));
}

/* A short list of setups or of choices wraps its texts, as on paper, sooner than cut them. */
static bool wraps(const OdTable *table) {
    return (table->row_entries || od_table_column(table, 0)->is_prose) &&
           od_table_fits_screen(table);
}

/* The order follows its column to a new place, and ends when that column is gone. */
static int sorted_column(OdTableView *self, const OdTable *table) {
    if (self->sorted_by < 0 || !table->sortable)
        return -1;
    /* Two models may have one name. */
    if (self->sorted_by < od_table_width(table) &&
        g_str_equal(od_table_column(table, self->sorted_by)->id, self->sorted_id))
        return self->sorted_by;
    return od_table_find_column(table, self->sorted_id);
}

void od_table_view_show(OdTableView *self, OdReport *report, const OdTable *table) {
    const OdCanvas canvas = od_view_state_canvas(self->view);
    const OdFocalCell focal = od_focal_cell(table);

    self->scroll.focal = (OdSquare){focal.row, focal.column};
    /* In a table of another size, the place that the user scrolled to means nothing. */
    if (self->layout && !table->sortable &&
        (self->layout->rows != od_table_height(table) ||
         self->layout->columns != od_table_width(table)))
        self->scroll.is_users = false;
    g_clear_pointer(&self->layout, od_table_layout_free);
    self->layout = wraps(table) ? od_table_layout_new_still(&canvas, table, od_table_height(table),
                                                            od_table_width(table))
                                : od_table_layout_new(&canvas, table);
    self->layout->scrolls = self->layout->still;
    self->unwrapped_width = od_table_layout_natural_width(self->layout);
    self->report = report;
    self->wrapped_at = 0;
    self->full_width = od_table_layout_least_width(self->layout);
    self->sorted_by = sorted_column(self, table);
    od_table_layout_sort(self->layout, self->sorted_by, self->reversed);
    od_selection_clamp(&self->selection, self->layout);

    od_widget_set_name(GTK_WIDGET(self), table->title);
    if (has_selection(self))
        explain_selection(self);
    g_clear_handle_id(&self->proxy_timer, g_source_remove);
    self->proxy_timer = g_timeout_add_once(PROXY_DELAY_MS, name_cells, self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_restyled(OdTableView *self) {
    od_table_view_show(self, self->report, self->layout->table);
}

static void activate(OdTableView *self) {
    const OdSquare at = self->selection.cursor;
    if (at.row >= 0) {
        od_view_state_activate(self->view, self->layout->table, self->layout->order[at.row],
                               at.column);
    } else if (self->layout->table->sortable) {
        self->reversed = self->sorted_by == at.column && !self->reversed;
        self->sorted_by = at.column;
        g_free(self->sorted_id);
        self->sorted_id = g_strdup(od_table_column(self->layout->table, at.column)->id);
        on_restyled(self);
        if (self->layout->rows > 0)
            od_table_scroll_reveal(&self->scroll, self->layout, (OdSquare){0, at.column});
        g_signal_emit_by_name(self, "sorted");
    }
}

static OdSquare square_at(OdTableView *self, double x, double y) {
    return (OdSquare){od_table_layout_row_at(self->layout, y / self->scale),
                      od_table_layout_column_at(self->layout, x / self->scale)};
}

static void on_drag_begin(OdTableView *self, double x, double y, GtkGesture *drag) {
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(self)) {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
        return;
    }
    const bool extend =
        has_selection(self) &&
        (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)) & GDK_SHIFT_MASK);
    self->typing.is_under_way = false;
    self->selection.cursor = square_at(self, x, y);
    if (!extend)
        self->selection.anchor = self->selection.cursor;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    explain_selection(self);
}

static void on_drag_update(OdTableView *self, double right, double down, GtkGestureDrag *drag) {
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    self->selection.cursor = square_at(self, x + right, y + down);
    reveal_cursor(self);
}

static void on_drag_end(OdTableView *self, double right, double down, GtkGestureDrag *drag) {
    double x, y;
    if (gtk_gesture_drag_get_start_point(drag, &x, &y) &&
        gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self) &&
        has_selection(self) && !od_selection_is_range(self->selection))
        activate(self);
}

static gboolean copy(GtkWidget *widget, GVariant *arguments, gpointer data) {
    OdTableView *self = OD_TABLE_VIEW(widget);
    od_clipboard_put_range(gtk_widget_get_clipboard(widget), self->report, self->selection,
                           self->layout, od_view_state_notation(self->view));
    return GDK_EVENT_STOP;
}

static gboolean select_all(GtkWidget *widget, GVariant *arguments, gpointer data) {
    OdTableView *self = OD_TABLE_VIEW(widget);
    self->selection = od_selection_all(self->layout);
    explain_selection(self);
    return GDK_EVENT_STOP;
}

static gboolean on_key(OdTableView *self, guint key, guint code, GdkModifierType state) {
    if (od_typing_press(&self->typing, &self->selection, self->layout, self->view, key, state) ||
        od_selection_press(&self->selection, self->layout, key, state)) {
        reveal_cursor(self);
        scroll_page_to_cursor(self);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
        activate(self);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static bool can_activate(OdTableView *self, OdSquare at) {
    const OdTable *table = self->layout->table;
    if (at.row < 0)
        return table->sortable;
    g_autofree char *edits = od_table_edits(table, self->layout->order[at.row], at.column);
    return edits || table->row_entries;
}

static void on_motion(OdTableView *self, double x, double y) {
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    can_activate(self, square_at(self, x, y)) ? "pointer" : NULL);
}

static void on_scrolled(OdTableView *self) {
    od_table_scroll_apply(&self->scroll, self->layout);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

typedef struct {
    double scale, height;
    int bar[2]; /* each scrollbar's thickness; 0 if it is not needed */
} Fit;

static void wrap_to(OdTableView *self, int width) {
    if (!self->layout->still || width <= 0 || width == self->wrapped_at)
        return;
    const OdCanvas canvas = od_view_state_canvas(self->view);
    const double scale = od_view_state_scale(self->view);

    /* The first try tells whether it needs a scrollbar beside it, and how narrow it can get. */
    od_table_layout_wrap(self->layout, &canvas, width / scale);
    const int beside = self->layout->y[self->layout->rows] > TALLEST ? OD_SCROLLBAR : 0;
    const double settled =
        fmax((width - beside) / scale, od_table_layout_least_width(self->layout));
    if (settled != width / scale)
        od_table_layout_wrap(self->layout, &canvas, settled);
    self->wrapped_at = width;
}

static void shorten_to(OdTableView *self, int width) {
    const bool terse = width < self->full_width * od_view_state_scale(self->view) * TERSE_FIT;
    if (!self->layout->table->view_of || width <= 0 || terse == self->layout->terse)
        return;
    const OdCanvas canvas = od_view_state_canvas(self->view);
    od_table_layout_set_terse(self->layout, &canvas, terse);
}

static Fit fit_to(OdTableView *self, int width) {
    wrap_to(self, width);
    shorten_to(self, width);
    const double full_scale = od_view_state_scale(self->view),
                 height = self->layout->y[self->layout->rows];
    const int beside = height > TALLEST ? OD_SCROLLBAR : 0;
    const double fit =
        width < 0 ? 1 : (width - beside) / (od_table_layout_least_width(self->layout) * full_scale);
    const double smallest = self->layout->table->row_entries ? SMALLEST_LIST_FIT : SMALLEST_FIT;
    const int below = fit < smallest ? OD_SCROLLBAR : 0;
    const double least = below ? fmax(smallest, SCROLLING_FIT) : smallest;
    const double scale = full_scale * (fit < HOPELESS_FIT ? 1 : CLAMP(fit, least, 1));
    return (Fit){scale, fmin(height, TALLEST) * scale + below, {below, beside}};
}

static void od_table_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline) {
    OdTableView *self = OD_TABLE_VIEW(widget);
    const Fit fit = fit_to(self, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);
    const double width =
        self->layout->still ? self->unwrapped_width : od_table_layout_natural_width(self->layout);
    *natural = (int)ceil(orientation == GTK_ORIENTATION_VERTICAL
                             ? fit.height
                             : width * fit.scale + fit.bar[GTK_ORIENTATION_VERTICAL]);
    *minimum = 0;
}

static void od_table_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    OdTableView *self = OD_TABLE_VIEW(widget);
    OdTableLayout *layout = self->layout;
    const Fit fit = fit_to(self, width);
    const int room[] = {width - fit.bar[GTK_ORIENTATION_VERTICAL],
                        height - fit.bar[GTK_ORIENTATION_HORIZONTAL]};
    const bool has_bar[] = {fit.bar[GTK_ORIENTATION_HORIZONTAL] > 0,
                            fit.bar[GTK_ORIENTATION_VERTICAL] > 0};

    self->scale = fit.scale;
    /* The heights of wrapped rows hold only for the columns that they were wrapped to. */
    if (!layout->still)
        od_table_layout_stretch(layout, room[0] / fit.scale);
    od_table_scroll_allocate(&self->scroll, layout, fit.scale, room, has_bar);
    on_scrolled(self);
    /* The arrow keys then go on from a cell that is in view. */
    if (!self->scroll.is_users && !has_selection(self) &&
        (layout->scroll_x > 0 || layout->scroll_y > 0))
        self->selection = (OdSelection){self->scroll.focal, self->scroll.focal};
    od_cell_proxies_allocate(self->proxies, layout, fit.scale);
}

static void od_table_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    OdTableView *self = OD_TABLE_VIEW(widget);
    const Fit fit = fit_to(self, gtk_widget_get_width(widget));
    const OdCanvas canvas = od_view_state_begin(self->view, widget, snapshot, fit.scale);
    const double width =
        (gtk_widget_get_width(widget) - fit.bar[GTK_ORIENTATION_VERTICAL]) / fit.scale;
    const double height =
        (gtk_widget_get_height(widget) - fit.bar[GTK_ORIENTATION_HORIZONTAL]) / fit.scale;

    od_paint_table(&canvas, self->layout, width, height, od_view_state_lit(self->view));
    if (fit.bar[GTK_ORIENTATION_HORIZONTAL])
        od_paint_scroll_shadows(&canvas, self->layout, width, height);
    if (self->sorted_by >= 0 && self->layout->rows > 0)
        od_paint_sort_mark(&canvas, self->layout, self->sorted_by, self->reversed);
    if (has_selection(self))
        od_paint_selection(&canvas, self->layout, self->selection, gtk_widget_has_focus(widget));
    cairo_destroy(canvas.cr);
    for (size_t i = 0; i < G_N_ELEMENTS(self->scroll.bar); i++)
        gtk_widget_snapshot_child(widget, self->scroll.bar[i], snapshot);
}

static GtkSizeRequestMode od_table_view_get_request_mode(GtkWidget *widget) {
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void od_table_view_dispose(GObject *object) {
    OdTableView *self = OD_TABLE_VIEW(object);
    g_clear_handle_id(&self->proxy_timer, g_source_remove);
    od_widget_remove_children(GTK_WIDGET(self));
    g_clear_pointer(&self->proxies, g_ptr_array_unref);
    g_clear_pointer(&self->layout, od_table_layout_free);
    g_clear_pointer(&self->sorted_id, g_free);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(od_table_view_parent_class)->dispose(object);
}

static void od_table_view_class_init(OdTableViewClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_table_view_dispose;
    widget_class->get_request_mode = od_table_view_get_request_mode;
    widget_class->measure = od_table_view_measure;
    widget_class->size_allocate = od_table_view_size_allocate;
    widget_class->snapshot = od_table_view_snapshot;
    /* Unlike a key handler, a shortcut also finds its letter under a layout of another script. */
    gtk_widget_class_add_binding(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, copy, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Insert, GDK_CONTROL_MASK, copy, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_a, GDK_CONTROL_MASK, select_all, NULL);
    g_signal_new("sorted", OD_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_set_css_name(widget_class, "sheettable");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void od_table_view_init(OdTableView *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());

    self->selection = (OdSelection){{0, 1}, {0, 1}};
    self->sorted_by = -1;
    self->scale = 1;
    self->proxies = g_ptr_array_new();
    gtk_widget_set_focusable(widget, TRUE);
    od_table_scroll_init(&self->scroll, widget, G_CALLBACK(on_scrolled));

    od_widget_listen(widget, drag, "drag-begin", G_CALLBACK(on_drag_begin));
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    od_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    od_widget_listen(widget, gtk_event_controller_focus_new(), "enter",
                     G_CALLBACK(explain_selection));
    od_widget_listen(widget, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
}

GtkWidget *od_table_view_new(OdViewState *view) {
    OdTableView *self = g_object_new(OD_TYPE_TABLE_VIEW, NULL);
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "restyled", G_CALLBACK(on_restyled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "selected", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

const OdTable *od_table_view_table(OdTableView *self) {
    return self->layout->table;
}

const int *od_table_view_order(OdTableView *self) {
    return self->sorted_by < 0 ? NULL : self->layout->order;
}

const OdCell *od_table_view_cell_at(OdTableView *self, double x, double y) {
    const OdSquare at = square_at(self, x, y);
    return at.row < 0 ? NULL : od_table_layout_cell(self->layout, at.row, at.column);
}
