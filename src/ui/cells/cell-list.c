#include "ui/cells/cell-list.h"

#include "report/text.h"
#include "ui/cells/things.h"
#include "ui/widgets/widgets.h"

#define OD_TYPE_CELL_LIST (od_cell_list_get_type())
G_DECLARE_FINAL_TYPE(OdCellList, od_cell_list, OD, CELL_LIST, GtkBox)

struct _OdCellList {
    GtkBox parent;
    OdCurrentSetup *current;
    OdViewState *view;
    GPtrArray *rows; /* by the index of the cell; those of cells that have gone wait, hidden */
    GtkSizeGroup *names;
    GtkWidget *things, *tests;
    GtkWidget *unsolved; /* a row that was revealed, and will grow by its value; or NULL */
    OdSetup *shown;      /* as the rows last saw it */
    guint entry;         /* the id of its tab */
};

G_DEFINE_FINAL_TYPE(OdCellList, od_cell_list, GTK_TYPE_BOX)

/* A bag stands before what is taken from it. */
static void order_things(OdCellList *self, const OdSetup *setup) {
    GtkWidget *last_list = NULL, *last = NULL;

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        GtkWidget *row = self->rows->pdata[i];
        if (od_cell_is_test(cell))
            continue;
        /* A row does not move from under the hand that types a list into it. */
        const bool is_typed_in =
            gtk_widget_get_focus_child(GTK_WIDGET(od_cell_row_entry(OD_CELL_ROW(row)))) != NULL;
        if (is_typed_in)
            return;
        const bool leads = od_cell_is_list(cell) && setup->sheet->inputs.cell_keys;
        gtk_box_reorder_child_after(GTK_BOX(self->things), row, leads ? last_list : last);
        if (!leads || last == last_list)
            last = row;
        if (leads)
            last_list = row;
    }
}

static gboolean scroll_to_row(GtkWidget *row, GdkFrameClock *clock, gpointer data) {
    GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;

    if (!gtk_widget_get_mapped(row) || !gtk_widget_compute_bounds(row, viewport, &bounds))
        return G_SOURCE_REMOVE;
    GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    const double top = gtk_adjustment_get_value(scrolled) + bounds.origin.y;

    gtk_adjustment_clamp_page(scrolled, top, top + bounds.size.height);
    return G_SOURCE_REMOVE;
}

static gboolean scroll_next_frame(GtkWidget *row, GdkFrameClock *clock, gpointer data) {
    gtk_widget_add_tick_callback(row, scroll_to_row, NULL, NULL);
    return G_SOURCE_REMOVE;
}

/* A row that is new, or has grown, has no place until a frame has laid it out. */
static void reveal(OdCellList *self, int index) {
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->unsolved = self->rows->pdata[index];
    gtk_widget_add_tick_callback(self->unsolved, scroll_next_frame, NULL, NULL);
}

static void on_solved(OdCellList *self) {
    if (self->unsolved)
        gtk_widget_add_tick_callback(g_steal_pointer(&self->unsolved), scroll_next_frame, NULL,
                                     NULL);
}

/* How many cells are new or not as they were `before`, which may be NULL; and the last of them. */
static int count_changes(const OdSetup *setup, const OdSetup *before, int *last) {
    int count = 0;

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        if (before && i < od_setup_cell_count(before) &&
            g_str_equal(od_setup_cell(setup, i).name, od_setup_cell(before, i).name) &&
            g_str_equal(od_setup_cell(setup, i).formula, od_setup_cell(before, i).formula))
            continue;
        count++;
        *last = i;
    }
    return count;
}

static void on_setup_changed(OdCellList *self) {
    const OdSetup *setup = od_current_setup_get(self->current);
    const guint entry = od_current_setup_entry(self->current)->id;
    const bool is_same_tab = entry == self->entry;
    const int added = self->shown ? setup->cells - self->shown->cells : 0;
    int changed = 0;
    const int changes = count_changes(setup, self->shown, &changed);

    self->entry = entry;
    if (changes == 0 && added == 0)
        return;
    g_clear_pointer(&self->shown, od_setup_free);
    self->shown = od_setup_copy(setup);
    for (int i = (int)self->rows->len; i < od_setup_cell_count(setup); i++) {
        OdCellRow *row = od_cell_row_new(self->current, self->view, i, self->names);
        gtk_box_append(
            GTK_BOX(od_cell_is_test(od_setup_cell(setup, i)) ? self->tests : self->things),
            GTK_WIDGET(row));
        g_ptr_array_add(self->rows, row);
    }
    for (guint i = 0; i < self->rows->len; i++)
        od_cell_row_follow(self->rows->pdata[i]);
    order_things(self, self->shown);
    if (changes == 1 && ((added == 1 && is_same_tab) ||
                         od_open_document_is_typed_in(od_current_setup_document(self->current))))
        reveal(self, changed);
}

static void add_formula(GtkWidget *widget, const char *action, GVariant *target) {
    OdCellList *self = OD_CELL_LIST(widget);
    const int index = od_formula_add_blank(self->current, widget);

    if (index >= 0)
        od_formula_entry_fill_blank(od_cell_row_entry(self->rows->pdata[index]));
}

static void add_thing(GtkWidget *widget, const char *action, GVariant *target) {
    OdCellList *self = OD_CELL_LIST(widget);
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(self->current));
    g_autoptr(GError) error = NULL;
    const guint first_new = od_setup_cell_count(next);

    if (!od_add_thing(next, CLAMP(g_variant_get_int32(target), OD_THING_NUMBER, OD_THING_COUNTS),
                      &error)) {
        gtk_widget_activate_action(widget, "win.tell", "s", error->message);
        return;
    }
    od_current_setup_store(self->current, next, NULL);
    if (first_new < self->rows->len)
        reveal(self, (int)first_new);
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
    if (gtk_menu_button_get_menu_model(button))
        return;
    const char *const labels[] = {
        [OD_THING_DIE] = C_("thing", "Die"), [OD_THING_COIN] = _("Coin"),
        [OD_THING_SPINNER] = _("Spinner"),   [OD_THING_BAG] = _("Bag"),
        [OD_THING_CARDS] = _("Cards"),       [OD_THING_COUNTS] = _("Table of Counts")};
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) typed = g_menu_new();
    g_autoptr(GMenu) things = g_menu_new();

    g_menu_append(typed, _("Formula"), "cells.formula");
    od_menu_add(typed, _("Number"), "cells.add", g_variant_new_int32(OD_THING_NUMBER));
    for (OdThing thing = OD_THING_DIE; thing <= OD_THING_COUNTS; thing++)
        od_menu_add(things, labels[thing], "cells.add", g_variant_new_int32(thing));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(typed));
    g_menu_insert_section(menu, gtk_widget_get_visible(OD_CELL_LIST(data)->tests) ? 0 : 1, NULL,
                          G_MENU_MODEL(things));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *heading_new(OdCellList *self) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *title = od_line_new(1);
    GtkWidget *add = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add"), "has-frame", FALSE,
                                  "tooltip-text", _("Add a Cell"), NULL);

    od_label_show(title, _("My cells"));
    od_widget_set_name(add, _("Add a Cell"));
    gtk_widget_add_css_class(title, "heading");
    gtk_widget_add_css_class(line, "cells-heading");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(add), fill_menu, self, NULL);
    gtk_box_append(GTK_BOX(line), title);
    gtk_box_append(GTK_BOX(line), add);
    return line;
}

static void od_cell_list_finalize(GObject *object) {
    OdCellList *self = OD_CELL_LIST(object);

    g_ptr_array_unref(self->rows);
    g_object_unref(self->names);
    g_clear_pointer(&self->shown, od_setup_free);
    g_object_unref(self->current);
    g_object_unref(self->view);
    G_OBJECT_CLASS(od_cell_list_parent_class)->finalize(object);
}

static void od_cell_list_class_init(OdCellListClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = od_cell_list_finalize;
    gtk_widget_class_set_css_name(widget_class, "cells");
    gtk_widget_class_install_action(widget_class, "cells.formula", NULL, add_formula);
    gtk_widget_class_install_action(widget_class, "cells.add", "i", add_thing);
}

static void od_cell_list_init(OdCellList *self) {
    self->rows = g_ptr_array_new();
    self->names = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    self->things = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->tests = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(self->tests, "tests");
    gtk_box_append(GTK_BOX(self), heading_new(self));
    gtk_box_append(GTK_BOX(self), self->things);
    gtk_box_append(GTK_BOX(self), self->tests);
}

GtkWidget *od_cell_list_new(OdCurrentSetup *current, OdViewState *view) {
    OdCellList *self = g_object_new(OD_TYPE_CELL_LIST, NULL);

    self->current = g_object_ref(current);
    self->view = g_object_ref(view);
    gtk_widget_set_visible(self->tests,
                           od_current_setup_get(current)->sheet->inputs.cell_keys != NULL);
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(current, "solved", G_CALLBACK(on_solved), self, G_CONNECT_SWAPPED);
    on_setup_changed(self);
    return GTK_WIDGET(self);
}
