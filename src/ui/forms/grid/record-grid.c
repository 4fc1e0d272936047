#include "ui/forms/grid/record-grid.h"

#include "report/text.h"
#include "ui/forms/grid/record-cell.h"
#include "ui/widgets/widgets.h"

#include <math.h>

enum { ROWS_PER_NOTCH = 3, SCROLLBAR_HEIGHT = 12, NARROW_ROWS = 6 };

/* The records' numbers stand before the fields, whose columns start at 0. */
enum { NUMBER_COLUMN = -1 };

/* A row of widgets, from 0 below the headings, and a column. */
typedef struct {
    int row, column;
} Place;

struct _OdRecordGrid {
    GtkBox parent;
    OdRecords records;
    bool narrow, numbered;
    GPtrArray *columns; /* their fields */
    int name_column;
    char *search;
    GArray *listed; /* of OdListedRecord */
    int current;
    GtkGrid *pinned, *sliding; /* the columns up to the name, and the others */
    GtkWidget *scrollbar;
    GtkAdjustment *room;   /* its page is the height in sight, in pixels */
    GtkAdjustment *scroll; /* in rows */
    int top;               /* the place in `listed` of the first row */
    int rows_made, rows_in_sight;
    OdRecordCell *typing; /* may hold what its record does not have yet; may be NULL */
    bool putting;         /* the change to the records is this table's own */
    guint fitting;        /* an idle source, or 0 */
};

G_DEFINE_FINAL_TYPE(OdRecordGrid, od_record_grid, GTK_TYPE_BOX)

static GtkGrid *part_with(OdRecordGrid *self, int column) {
    return column <= self->name_column ? self->pinned : self->sliding;
}

static OdRecordCell *cell_at(OdRecordGrid *self, Place place) {
    return OD_RECORD_CELL(
        gtk_grid_get_child_at(part_with(self, place.column), place.column, place.row + 1));
}

static Place place_of(OdRecordCell *cell) {
    Place place;
    gtk_grid_query_child(GTK_GRID(gtk_widget_get_parent(GTK_WIDGET(cell))), GTK_WIDGET(cell),
                         &place.column, &place.row, NULL, NULL);
    place.row--;
    return place;
}

/* NULL if the cursor is not in the table. */
static OdRecordCell *focused_cell(OdRecordGrid *self) {
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
        return NULL;
    return OD_RECORD_CELL(gtk_widget_get_ancestor(focus, OD_TYPE_RECORD_CELL));
}

static OdListedRecord listed_at(OdRecordGrid *self, int at) {
    return g_array_index(self->listed, OdListedRecord, at);
}

/* The record's place in `listed`, or -1. */
static int find_listed(OdRecordGrid *self, int record) {
    for (int at = 0; at < (int)self->listed->len; at++)
        if (listed_at(self, at).record == record)
            return at;
    return -1;
}

/* -1 for a row that shows none. */
static int record_in(OdRecordGrid *self, int row) {
    const int at = self->top + row;
    return row < self->rows_in_sight && at < (int)self->listed->len ? listed_at(self, at).record
                                                                    : -1;
}

static bool ends_group(OdRecordGrid *self, int at) {
    return at + 1 < (int)self->listed->len &&
           listed_at(self, at).group != listed_at(self, at + 1).group;
}

static void show_state_of_row(OdRecordGrid *self, int row, GtkWidget *cell) {
    const int record = record_in(self, row);
    gtk_widget_set_visible(cell, record >= 0);
    od_widget_set_class(cell, "current", record == self->current);
    od_widget_set_class(cell, "group-end", ends_group(self, self->top + row));
}

static void fill_number(OdRecordGrid *self, int row) {
    GtkWidget *number = gtk_grid_get_child_at(self->pinned, NUMBER_COLUMN, row + 1);
    g_autofree char *text = g_strdup_printf("%d", record_in(self, row) + 1);
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(number)), text))
        gtk_label_set_text(GTK_LABEL(number), text);
    show_state_of_row(self, row, number);
}

static void fill_row(OdRecordGrid *self, int row) {
    const OdRecords *records = &self->records;
    const int record = record_in(self, row);
    g_autofree char *title = record >= 0 ? records->title(records->owner, record) : NULL;

    if (self->numbered)
        fill_number(self, row);
    for (int column = 0; column < (int)self->columns->len; column++) {
        OdRecordCell *cell = cell_at(self, (Place){row, column});
        show_state_of_row(self, row, GTK_WIDGET(cell));
        od_widget_set_class(
            GTK_WIDGET(cell), "moot",
            record >= 0 && records->is_moot &&
                records->is_moot(records->owner, record, self->columns->pdata[column]));
        if (record >= 0 && cell != self->typing)
            od_record_cell_show(cell, title,
                                records->get(records->owner, record, self->columns->pdata[column]));
    }
}

static void fill_rows(OdRecordGrid *self) {
    for (int row = 0; row < self->rows_made; row++)
        fill_row(self, row);
}

static void scroll_to(OdRecordGrid *self, int top) {
    self->top = MAX(0, MIN(top, (int)self->listed->len - self->rows_in_sight));
    gtk_adjustment_configure(self->scroll, self->top, 0, self->listed->len, 1, self->rows_in_sight,
                             self->rows_in_sight);
    gtk_widget_set_visible(self->scrollbar, (int)self->listed->len > self->rows_in_sight);
    fill_rows(self);
}

/* The current record stays, so that a row does not vanish while it is being renamed. */
static void list_records(OdRecordGrid *self) {
    g_array_unref(self->listed);
    self->listed = od_records_list(&self->records, self->search, self->current);
    scroll_to(self, self->top);
}

bool od_record_grid_cancel(OdRecordGrid *self) {
    if (!g_steal_pointer(&self->typing))
        return false;
    fill_rows(self);
    return true;
}

/* Gives a cell's text to its record, if that has another. */
static bool put(OdRecordGrid *self, OdRecordCell *cell, GError **error) {
    const OdRecords *records = &self->records;
    const Place place = place_of(cell);
    const int record = record_in(self, place.row);
    const OdField *field = self->columns->pdata[place.column];
    g_autofree char *text = od_record_cell_text(cell);
    g_autofree char *old_text =
        od_field_write(field, records->get(records->owner, record, field), '.');
    if (g_str_equal(text, old_text))
        return true;

    self->putting = true;
    const bool taken = records->put(records->owner, record, field, text, error);
    self->putting = false;
    return taken;
}

bool od_record_grid_commit(OdRecordGrid *self) {
    if (!self->typing)
        return true;
    const Place place = place_of(self->typing);
    g_autoptr(GError) error = NULL;
    const bool taken = put(self, g_steal_pointer(&self->typing), &error);

    fill_row(self, place.row);
    if (taken)
        return true;
    const OdField *field = self->columns->pdata[place.column];
    g_autofree char *title = self->records.title(self->records.owner, record_in(self, place.row));
    g_autofree char *message =
        g_strdup_printf("%s, %s: %s", title, _(field->label), error->message);
    g_signal_emit_by_name(self, "refused", message);
    return false;
}

static void mark(OdRecordGrid *self, int record) {
    self->current = record;
    fill_rows(self);
    g_signal_emit_by_name(self, "moved");
}

/* Marks a record that is listed and scrolls to it. Returns its row. */
static int bring_into_sight(OdRecordGrid *self, int record) {
    const int at = find_listed(self, record);
    scroll_to(self, CLAMP(self->top, at - self->rows_in_sight + 1, at));
    mark(self, record);
    return at - self->top;
}

static void focus_record(OdRecordGrid *self, int record, int column) {
    self->current = record;
    list_records(self);
    od_record_cell_focus(cell_at(self, (Place){bring_into_sight(self, record), column}));
}

static void move_from(OdRecordGrid *self, OdRecordCell *cell, int rows) {
    const Place place = place_of(cell);
    const int at = CLAMP(self->top + place.row + rows, 0, (int)self->listed->len - 1);
    const int record = listed_at(self, at).record;
    if (od_record_grid_commit(self))
        focus_record(self, record, place.column);
    else
        od_record_cell_focus(cell);
}

/* Tab goes along a row, across both parts. False where it leaves the table. A narrow table is left
 * at the row's end, since the rest of that record's fields follow it in the form. */
static bool tab_from(OdRecordGrid *self, OdRecordCell *cell, int step) {
    const int columns = (int)self->columns->len;
    const Place place = place_of(cell);
    const int next = place.row * columns + place.column + step;
    if (next < 0 || record_in(self, next / columns) < 0 ||
        (self->narrow && next / columns != place.row))
        return false;
    od_record_cell_focus(cell_at(self, (Place){next / columns, next % columns}));
    return true;
}

static void on_typed(OdRecordGrid *self, OdRecordCell *cell) {
    if (self->typing != cell)
        od_record_grid_commit(self);
    self->typing = cell;
    if (self->narrow)
        put(self, cell, NULL);
}

/* Lists the records anew. True if that moves the current one. */
static bool regroup(OdRecordGrid *self) {
    const int before = find_listed(self, self->current);
    list_records(self);
    return find_listed(self, self->current) != before;
}

/* Enter in an entry goes down, as in a spreadsheet. It stays with a record that changes its group
 * or its place, and in a narrow table, whose form goes on with that record. */
static void on_entered(OdRecordGrid *self, OdRecordCell *cell) {
    const Place place = place_of(cell);
    const int record = record_in(self, place.row);
    const bool names_group =
        self->typing == cell && self->columns->pdata[place.column] == self->records.group_by;

    if (self->narrow || names_group || !GTK_IS_EDITABLE(adw_bin_get_child(ADW_BIN(cell)))) {
        move_from(self, cell, 0);
    } else if (!od_record_grid_commit(self)) {
        od_record_cell_focus(cell);
    } else {
        const int below = MIN(find_listed(self, record) + 1, (int)self->listed->len - 1);
        const int next = listed_at(self, below).record;
        focus_record(self, regroup(self) ? record : next, place.column);
    }
}

static OdRecordGrid *grid_of(GtkWidget *cell) {
    return OD_RECORD_GRID(gtk_widget_get_ancestor(cell, OD_TYPE_RECORD_GRID));
}

static void on_focus_enter(GtkWidget *cell) {
    OdRecordGrid *self = grid_of(cell);
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self->sliding)));
    graphene_rect_t box;

    if (gtk_widget_get_parent(cell) == GTK_WIDGET(self->sliding) &&
        gtk_widget_compute_bounds(cell, GTK_WIDGET(self->sliding), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), box.origin.x,
                                  box.origin.x + box.size.width);
    mark(self, record_in(self, place_of(OD_RECORD_CELL(cell)).row));
}

static void on_focus_leave(GtkWidget *cell) {
    if (grid_of(cell))
        od_record_grid_commit(grid_of(cell));
}

static gboolean on_key(GtkWidget *cell, guint key) {
    OdRecordGrid *self = grid_of(cell);
    const int rows = key == GDK_KEY_Up || key == GDK_KEY_Down ? 1 : self->rows_in_sight;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(cell));

    if (!focus || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return FALSE;
    if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        return tab_from(self, OD_RECORD_CELL(cell), key == GDK_KEY_Tab ? 1 : -1);
    if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
        move_from(self, OD_RECORD_CELL(cell), -rows);
    else if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
        move_from(self, OD_RECORD_CELL(cell), rows);
    else
        return FALSE;
    return TRUE;
}

static void add_to_numbers(OdRecordGrid *self, int line, const char *text, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(self->pinned, label, NUMBER_COLUMN, line, 1, 1);
}

static void make_row(OdRecordGrid *self) {
    g_autoptr(GtkSizeGroup) height = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);

    self->rows_made++;
    if (self->numbered)
        add_to_numbers(self, self->rows_made, "", "record-number");
    for (int column = 0; column < (int)self->columns->len; column++) {
        GtkWidget *cell =
            GTK_WIDGET(od_record_cell_new(self->columns->pdata[column], self->narrow));
        GtkEventController *keys = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        od_widget_listen(cell, keys, "key-pressed", G_CALLBACK(on_key));
        od_widget_listen(cell, gtk_event_controller_focus_new(), "enter",
                         G_CALLBACK(on_focus_enter));
        od_widget_listen(cell, gtk_event_controller_focus_new(), "leave",
                         G_CALLBACK(on_focus_leave));
        g_signal_connect_swapped(cell, "typed", G_CALLBACK(on_typed), self);
        g_signal_connect_swapped(cell, "entered", G_CALLBACK(on_entered), self);
        gtk_size_group_add_widget(height, cell);
        gtk_grid_attach(part_with(self, column), cell, column, self->rows_made, 1, 1);
    }
}

static int height_of(GtkWidget *widget) {
    int height;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    return height;
}

static void fit_rows(gpointer data) {
    OdRecordGrid *self = data;
    const int row = height_of(GTK_WIDGET(cell_at(self, (Place){0, 0})));
    const int room = (int)gtk_adjustment_get_page_size(self->room) - SCROLLBAR_HEIGHT -
                     height_of(gtk_grid_get_child_at(self->pinned, 0, 0));
    const int rows = row > 0 ? MAX(1, room / row) : self->rows_in_sight;

    self->fitting = 0;
    if (rows == self->rows_in_sight)
        return;
    od_record_grid_commit(self);
    self->rows_in_sight = rows;
    while (self->rows_made < rows)
        make_row(self);

    OdRecordCell *focus = focused_cell(self);
    if (focus && self->current >= 0)
        focus_record(self, self->current, place_of(focus).column);
    else if (self->current >= 0)
        od_record_grid_reveal(self, self->current);
    else
        scroll_to(self, self->top);
}

/* Widgets cannot be added while they are being laid out. */
static void on_room_changed(OdRecordGrid *self) {
    if (!self->fitting && !self->narrow)
        self->fitting = g_idle_add_once(fit_rows, self);
}

/* The cursor would be left in another record's cell, so it leaves the table. */
static void on_scrolled(OdRecordGrid *self) {
    const int top = (int)lround(gtk_adjustment_get_value(self->scroll));
    if (top == self->top)
        return;
    od_record_grid_commit(self);
    if (focused_cell(self))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    self->top = MAX(0, MIN(top, (int)self->listed->len - self->rows_in_sight));
    fill_rows(self);
}

static gboolean on_wheel(OdRecordGrid *self, double across, double down,
                         GtkEventControllerScroll *wheel) {
    const bool in_notches = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
    const double rows_per_pixel =
        self->rows_in_sight / MAX(1, gtk_adjustment_get_page_size(self->room));

    if (!gtk_widget_get_visible(self->scrollbar) || fabs(across) > fabs(down) ||
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel)) & GDK_SHIFT_MASK)
        return FALSE;
    gtk_adjustment_set_value(self->scroll,
                             gtk_adjustment_get_value(self->scroll) +
                                 down * (in_notches ? ROWS_PER_NOTCH : rows_per_pixel));
    return TRUE;
}

/* After its own change the rows stay where they are: the pointer may be on its way to another. */
void od_record_grid_show(OdRecordGrid *self) {
    const bool was_empty = self->listed->len == 0;
    if (self->putting) {
        mark(self, self->current);
        return;
    }
    self->typing = NULL;
    self->current = MIN(self->current, self->records.count(self->records.owner) - 1);
    if (regroup(self) && self->current >= 0)
        bring_into_sight(self, self->current);

    OdRecordCell *focus = focused_cell(self);
    if (focus && self->current >= 0 && record_in(self, place_of(focus).row) != self->current)
        focus_record(self, self->current, place_of(focus).column);
    g_signal_emit_by_name(self, "moved");
    if (was_empty)
        on_room_changed(self);
}

void od_record_grid_search(OdRecordGrid *self, const char *text) {
    od_record_grid_commit(self);
    g_free(self->search);
    self->search = g_strdup(text);
    self->current = -1;
    self->top = 0;
    list_records(self);
    g_signal_emit_by_name(self, "moved");
}

int od_record_grid_listed(OdRecordGrid *self) {
    return (int)self->listed->len;
}

int od_record_grid_current(OdRecordGrid *self) {
    return self->current;
}

int od_record_grid_neighbour(OdRecordGrid *self) {
    const int at = find_listed(self, self->current);
    if (at + 1 < (int)self->listed->len)
        return listed_at(self, at + 1).record;
    return at > 0 ? listed_at(self, at - 1).record : -1;
}

void od_record_grid_reveal(OdRecordGrid *self, int record) {
    OdRecordCell *focus = focused_cell(self);
    od_record_grid_commit(self);
    if (focus) {
        focus_record(self, record, place_of(focus).column);
        return;
    }
    self->current = record;
    list_records(self);
    bring_into_sight(self, record);
}

void od_record_grid_go_to(OdRecordGrid *self, int record) {
    focus_record(self, record, self->name_column);
}

void od_record_grid_go_to_first(OdRecordGrid *self) {
    if (self->listed->len > 0)
        od_record_grid_go_to(self, listed_at(self, 0).record);
}

/* Tab comes into a narrow table at the current record, and so never chooses another. */
static gboolean od_record_grid_focus(GtkWidget *widget, GtkDirectionType direction) {
    OdRecordGrid *self = OD_RECORD_GRID(widget);
    const bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (!self->narrow || !is_tab || self->current < 0)
        return GTK_WIDGET_CLASS(od_record_grid_parent_class)->focus(widget, direction);
    if (focused_cell(self))
        return FALSE;
    focus_record(self, self->current,
                 direction == GTK_DIR_TAB_FORWARD ? 0 : (int)self->columns->len - 1);
    return TRUE;
}

static void od_record_grid_dispose(GObject *object) {
    OdRecordGrid *self = OD_RECORD_GRID(object);
    self->typing = NULL;
    g_clear_handle_id(&self->fitting, g_source_remove);
    G_OBJECT_CLASS(od_record_grid_parent_class)->dispose(object);
}

static void od_record_grid_finalize(GObject *object) {
    OdRecordGrid *self = OD_RECORD_GRID(object);
    g_ptr_array_unref(self->columns);
    g_array_unref(self->listed);
    g_free(self->search);
    G_OBJECT_CLASS(od_record_grid_parent_class)->finalize(object);
}

static void od_record_grid_class_init(OdRecordGridClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_record_grid_dispose;
    G_OBJECT_CLASS(klass)->finalize = od_record_grid_finalize;
    GTK_WIDGET_CLASS(klass)->focus = od_record_grid_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "recordgrid");
    g_signal_new("refused", OD_TYPE_RECORD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("moved", OD_TYPE_RECORD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_record_grid_init(OdRecordGrid *self) {
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    self->search = g_strdup("");
    self->listed = g_array_new(FALSE, FALSE, sizeof(OdListedRecord));
    self->current = -1;
    self->columns = g_ptr_array_new();
    self->pinned = g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_START, NULL);
    self->sliding = g_object_new(GTK_TYPE_GRID, "valign", GTK_ALIGN_START, NULL);
    self->scroll = gtk_adjustment_new(0, 0, 0, 1, 1, 1);
    self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    od_widget_listen(GTK_WIDGET(self), wheel, "scroll", G_CALLBACK(on_wheel));
}

static void choose_columns(OdRecordGrid *self, const char *first) {
    const OdField *fields = self->records.fields;
    g_auto(GStrv) keys = g_strsplit(first, " ", -1);

    for (char **key = keys; *key; key++) {
        const OdField *field = &fields[od_fields_find(fields, *key)];
        if (field->is_name)
            self->name_column = (int)self->columns->len;
        g_ptr_array_add(self->columns, (gpointer)field);
    }
    for (const OdField *field = fields; field->key && !self->narrow; field++)
        if (!g_strv_contains((const char *const *)keys, field->key))
            g_ptr_array_add(self->columns, (gpointer)field);
}

static void add_headings(OdRecordGrid *self) {
    g_autoptr(GtkSizeGroup) height = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    if (self->numbered)
        add_to_numbers(self, 0, "#", "column-heading");
    for (int column = 0; column < (int)self->columns->len; column++) {
        const OdField *field = self->columns->pdata[column];
        GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "tooltip-text",
                                          field->help ? _(field->help) : NULL, NULL);
        gtk_widget_add_css_class(heading, "column-heading");
        gtk_size_group_add_widget(height, heading);
        gtk_grid_attach(part_with(self, column), heading, column, 0, 1, 1);
    }
}

/* Returns the part's vertical adjustment. */
static GtkAdjustment *add_part(OdRecordGrid *self, GtkGrid *part) {
    const bool slides = part == self->sliding && !self->narrow;
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", part, "scroll-to-focus", FALSE, NULL);
    GtkWidget *window = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
        slides ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "vscrollbar-policy",
        self->narrow ? GTK_POLICY_NEVER : GTK_POLICY_EXTERNAL, "overlay-scrolling", FALSE, NULL);

    if (slides)
        gtk_widget_set_hexpand(window, TRUE);
    gtk_box_append(GTK_BOX(self), window);
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(window));
}

OdRecordGrid *od_record_grid_new(const OdRecords *records, OdGridLayout layout) {
    OdRecordGrid *self = g_object_new(OD_TYPE_RECORD_GRID, "vexpand", !layout.narrow, NULL);

    self->records = *records;
    self->narrow = layout.narrow;
    self->numbered = layout.numbered;
    choose_columns(self, layout.first);
    add_headings(self);
    self->room = add_part(self, self->pinned);
    add_part(self, self->sliding);
    gtk_box_append(GTK_BOX(self), self->scrollbar);
    g_signal_connect_object(self->room, "notify::page-size", G_CALLBACK(on_room_changed), self,
                            G_CONNECT_SWAPPED);
    self->rows_in_sight = self->narrow ? NARROW_ROWS : 1;
    while (self->rows_made < self->rows_in_sight)
        make_row(self);
    return self;
}
