#include "ui/rosters/roster-grid.h"

#include "report/text.h"
#include "ui/rosters/roster-cell.h"
#include "ui/widgets.h"

#include <math.h>
#include <string.h>

enum { ROWS_PER_NOTCH = 3, SCROLLBAR_HEIGHT = 12 };

/* A row of widgets, from 0 below the headings, and a field. */
typedef struct {
    int row, field;
} Place;

struct _OdRosterGrid {
    GtkBox parent;
    const OdField *fields;
    OdRoster *roster;
    char *search;   /* folded */
    GArray *listed; /* indices of models */
    int current;
    GtkGrid *grid;
    GtkAdjustment *room;   /* its page is the height in sight, in pixels */
    GtkAdjustment *scroll; /* in rows */
    int top;               /* the place in `listed` of the first row */
    int rows_made, rows_in_sight;
    OdRosterCell *typing; /* holds what the roster does not have yet; may be NULL */
    guint fitting;        /* an idle source, or 0 */
};

G_DEFINE_FINAL_TYPE(OdRosterGrid, od_roster_grid, GTK_TYPE_BOX)

static OdRosterCell *cell_at(OdRosterGrid *self, Place place) {
    return OD_ROSTER_CELL(gtk_grid_get_child_at(self->grid, place.field, place.row + 1));
}

static Place place_of(OdRosterGrid *self, OdRosterCell *cell) {
    Place place;
    gtk_grid_query_child(self->grid, GTK_WIDGET(cell), &place.field, &place.row, NULL, NULL);
    place.row--;
    return place;
}

/* -1 for a row that shows none. */
static int model_in(OdRosterGrid *self, int row) {
    const int at = self->top + row;
    return row < self->rows_in_sight && at < (int)self->listed->len
               ? g_array_index(self->listed, int, at)
               : -1;
}

static void fill_rows(OdRosterGrid *self) {
    for (int row = 0; row < self->rows_made; row++) {
        const int model = model_in(self, row);
        for (int field = 0; self->fields[field].key; field++) {
            OdRosterCell *cell = cell_at(self, (Place){row, field});
            gtk_widget_set_visible(GTK_WIDGET(cell), model >= 0);
            od_widget_set_class(GTK_WIDGET(cell), "current", model == self->current);
            if (model >= 0 && cell != self->typing)
                od_roster_cell_show(cell, od_profile_name(&self->roster->model[model]),
                                    self->roster->model[model].values[field]);
        }
    }
}

static void scroll_to(OdRosterGrid *self, int top) {
    self->top = MAX(0, MIN(top, (int)self->listed->len - self->rows_in_sight));
    gtk_adjustment_configure(self->scroll, self->top, 0, self->listed->len, 1, self->rows_in_sight,
                             self->rows_in_sight);
    fill_rows(self);
}

static char *folded(const char *text) {
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    return g_utf8_casefold(normal, -1);
}

/* The current model stays, so that a row does not vanish while it is being renamed. */
static void list_models(OdRosterGrid *self) {
    g_array_set_size(self->listed, 0);
    for (int model = 0; model < self->roster->models; model++) {
        g_autofree char *name = folded(od_profile_name(&self->roster->model[model]));
        if (model == self->current || strstr(name, self->search))
            g_array_append_val(self->listed, model);
    }
    scroll_to(self, self->top);
    g_signal_emit_by_name(self, "moved");
}

bool od_roster_grid_cancel(OdRosterGrid *self) {
    if (!g_steal_pointer(&self->typing))
        return false;
    fill_rows(self);
    return true;
}

bool od_roster_grid_commit(OdRosterGrid *self) {
    if (!self->typing)
        return true;
    const Place place = place_of(self, self->typing);
    const int model = model_in(self, place.row);
    const OdField *field = &self->fields[place.field];
    const OdProfile *before = &self->roster->model[model];
    g_autofree char *text = od_roster_cell_text(g_steal_pointer(&self->typing));
    g_autofree char *old_text = od_field_write(field, before->values[place.field], '.');
    if (g_str_equal(text, old_text))
        return true;

    g_autoptr(GError) error = NULL;
    g_autoptr(OdRoster) edited =
        od_roster_with_value(self->roster, model, place.field, text, &error);
    if (edited) {
        g_signal_emit_by_name(self, "edited", edited);
        return true;
    }
    g_autofree char *message =
        g_strdup_printf("%s, %s: %s", od_profile_name(before), _(field->label), error->message);
    fill_rows(self);
    g_signal_emit_by_name(self, "refused", message);
    return false;
}

static void mark(OdRosterGrid *self, int model) {
    self->current = model;
    fill_rows(self);
    g_signal_emit_by_name(self, "moved");
}

/* `at` is a place in `listed`. */
static void focus_listed(OdRosterGrid *self, int at, int field) {
    at = CLAMP(at, 0, (int)self->listed->len - 1);
    scroll_to(self, CLAMP(self->top, at - self->rows_in_sight + 1, at));
    mark(self, g_array_index(self->listed, int, at));
    od_roster_cell_focus(cell_at(self, (Place){at - self->top, field}));
}

static void move_from(OdRosterGrid *self, OdRosterCell *cell, int rows) {
    const Place place = place_of(self, cell);
    if (od_roster_grid_commit(self))
        focus_listed(self, self->top + place.row + rows, place.field);
    else
        od_roster_cell_focus(cell);
}

static void on_typed(OdRosterGrid *self, OdRosterCell *cell) {
    if (self->typing != cell)
        od_roster_grid_commit(self);
    self->typing = cell;
}

/* Enter in an entry goes down, as in a spreadsheet. */
static void on_entered(OdRosterGrid *self, OdRosterCell *cell) {
    move_from(self, cell, GTK_IS_EDITABLE(adw_bin_get_child(ADW_BIN(cell))) ? 1 : 0);
}

static OdRosterGrid *grid_of(GtkWidget *cell) {
    return OD_ROSTER_GRID(gtk_widget_get_ancestor(cell, OD_TYPE_ROSTER_GRID));
}

static void on_focus_enter(GtkWidget *cell) {
    OdRosterGrid *self = grid_of(cell);
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self->grid)));
    graphene_rect_t box;

    if (gtk_widget_compute_bounds(cell, GTK_WIDGET(self->grid), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), box.origin.x,
                                  box.origin.x + box.size.width);
    mark(self, model_in(self, place_of(self, OD_ROSTER_CELL(cell)).row));
}

static void on_focus_leave(GtkWidget *cell) {
    if (grid_of(cell))
        od_roster_grid_commit(grid_of(cell));
}

static gboolean on_key(GtkWidget *cell, guint key) {
    OdRosterGrid *self = grid_of(cell);
    const int rows = key == GDK_KEY_Up || key == GDK_KEY_Down ? 1 : self->rows_in_sight;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(cell));

    if (!focus || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return FALSE;
    if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
        move_from(self, OD_ROSTER_CELL(cell), -rows);
    else if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
        move_from(self, OD_ROSTER_CELL(cell), rows);
    else
        return FALSE;
    return TRUE;
}

static void make_row(OdRosterGrid *self) {
    self->rows_made++;
    for (int field = 0; self->fields[field].key; field++) {
        GtkWidget *cell = GTK_WIDGET(od_roster_cell_new(&self->fields[field]));
        GtkEventController *keys = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        od_widget_listen(cell, keys, "key-pressed", G_CALLBACK(on_key));
        od_widget_listen(cell, gtk_event_controller_focus_new(), "enter",
                         G_CALLBACK(on_focus_enter));
        od_widget_listen(cell, gtk_event_controller_focus_new(), "leave",
                         G_CALLBACK(on_focus_leave));
        g_signal_connect_swapped(cell, "typed", G_CALLBACK(on_typed), self);
        g_signal_connect_swapped(cell, "entered", G_CALLBACK(on_entered), self);
        gtk_grid_attach(self->grid, cell, field, self->rows_made, 1, 1);
    }
}

static int height_of(GtkWidget *widget) {
    int height;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    return height;
}

static void fit_rows(gpointer data) {
    OdRosterGrid *self = data;
    const int row = height_of(GTK_WIDGET(cell_at(self, (Place){0, 0})));
    const int room = (int)gtk_adjustment_get_page_size(self->room) - SCROLLBAR_HEIGHT -
                     height_of(gtk_grid_get_child_at(self->grid, 0, 0));
    const int rows = row > 0 ? MAX(1, room / row) : self->rows_in_sight;

    self->fitting = 0;
    if (rows == self->rows_in_sight)
        return;
    od_roster_grid_commit(self);
    self->rows_in_sight = rows;
    while (self->rows_made < rows)
        make_row(self);

    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self->grid));
    const Place place = focus ? place_of(self, OD_ROSTER_CELL(focus)) : (Place){0};
    if (focus && self->listed->len > 0)
        focus_listed(self, self->top + place.row, place.field);
    else
        scroll_to(self, self->top);
}

/* Widgets cannot be added while they are being laid out. */
static void on_room_changed(OdRosterGrid *self) {
    if (!self->fitting)
        self->fitting = g_idle_add_once(fit_rows, self);
}

/* The cursor would be left in another model's cell, so it leaves the table. */
static void on_scrolled(OdRosterGrid *self) {
    const int top = (int)lround(gtk_adjustment_get_value(self->scroll));
    if (top == self->top)
        return;
    od_roster_grid_commit(self);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->grid)))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    self->top = MAX(0, MIN(top, (int)self->listed->len - self->rows_in_sight));
    fill_rows(self);
}

static gboolean on_wheel(OdRosterGrid *self, double across, double down,
                         GtkEventControllerScroll *wheel) {
    const bool in_notches = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
    const double rows_per_pixel =
        self->rows_in_sight / MAX(1, gtk_adjustment_get_page_size(self->room));

    if (fabs(across) > fabs(down) ||
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel)) & GDK_SHIFT_MASK)
        return FALSE;
    gtk_adjustment_set_value(self->scroll,
                             gtk_adjustment_get_value(self->scroll) +
                                 down * (in_notches ? ROWS_PER_NOTCH : rows_per_pixel));
    return TRUE;
}

void od_roster_grid_show(OdRosterGrid *self, OdRoster *roster) {
    g_autoptr(OdRoster) old = self->roster;
    self->roster = od_roster_ref(roster);
    self->typing = NULL;
    self->current = MIN(self->current, roster->models - 1);
    list_models(self);
    if (!old || old->models == 0)
        on_room_changed(self);
}

void od_roster_grid_search(OdRosterGrid *self, const char *text) {
    od_roster_grid_commit(self);
    g_free(self->search);
    self->search = folded(text);
    self->current = -1;
    self->top = 0;
    list_models(self);
}

int od_roster_grid_listed(OdRosterGrid *self) {
    return (int)self->listed->len;
}

int od_roster_grid_current(OdRosterGrid *self) {
    return self->current;
}

void od_roster_grid_go_to(OdRosterGrid *self, int model) {
    self->current = model;
    list_models(self);
    for (int at = 0; at < (int)self->listed->len; at++)
        if (g_array_index(self->listed, int, at) == model)
            focus_listed(self, at, (int)(od_fields_name(self->fields) - self->fields));
}

void od_roster_grid_go_to_first(OdRosterGrid *self) {
    if (self->listed->len > 0)
        od_roster_grid_go_to(self, g_array_index(self->listed, int, 0));
}

static void od_roster_grid_dispose(GObject *object) {
    OdRosterGrid *self = OD_ROSTER_GRID(object);
    self->typing = NULL;
    g_clear_handle_id(&self->fitting, g_source_remove);
    G_OBJECT_CLASS(od_roster_grid_parent_class)->dispose(object);
}

static void od_roster_grid_finalize(GObject *object) {
    OdRosterGrid *self = OD_ROSTER_GRID(object);
    g_clear_pointer(&self->roster, od_roster_unref);
    g_array_unref(self->listed);
    g_free(self->search);
    G_OBJECT_CLASS(od_roster_grid_parent_class)->finalize(object);
}

static void od_roster_grid_class_init(OdRosterGridClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_roster_grid_dispose;
    G_OBJECT_CLASS(klass)->finalize = od_roster_grid_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rostergrid");
    g_signal_new("edited", OD_TYPE_ROSTER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    g_signal_new("refused", OD_TYPE_ROSTER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("moved", OD_TYPE_ROSTER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_roster_grid_init(OdRosterGrid *self) {
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    self->search = g_strdup("");
    self->listed = g_array_new(FALSE, FALSE, sizeof(int));
    self->current = -1;
    self->grid = g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_START, NULL);
    self->scroll = gtk_adjustment_new(0, 0, 0, 1, 1, 1);

    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->grid, "scroll-to-focus", FALSE, NULL);
    GtkWidget *window =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hexpand", TRUE, "vexpand", TRUE,
                     "vscrollbar-policy", GTK_POLICY_EXTERNAL, "overlay-scrolling", FALSE, NULL);
    self->room = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window));
    gtk_box_append(GTK_BOX(self), window);
    gtk_box_append(GTK_BOX(self), gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll));
    g_signal_connect_object(self->room, "notify::page-size", G_CALLBACK(on_room_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    od_widget_listen(GTK_WIDGET(self), wheel, "scroll", G_CALLBACK(on_wheel));
}

OdRosterGrid *od_roster_grid_new(const OdField *fields) {
    OdRosterGrid *self = g_object_new(OD_TYPE_ROSTER_GRID, NULL);
    self->fields = fields;
    for (int i = 0; fields[i].key; i++) {
        GtkWidget *heading =
            g_object_new(GTK_TYPE_LABEL, "label", _(fields[i].label), "tooltip-text",
                         fields[i].help ? _(fields[i].help) : NULL, NULL);
        gtk_widget_add_css_class(heading, "column-heading");
        gtk_grid_attach(self->grid, heading, i, 0, 1, 1);
    }
    make_row(self);
    self->rows_in_sight = 1;
    return self;
}
