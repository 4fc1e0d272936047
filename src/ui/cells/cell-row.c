#include "ui/cells/cell-list.h"

#include "report/cell-text.h"
#include "report/number-read.h"
#include "report/text.h"
#include "ui/cells/controls.h"
#include "ui/widgets/widgets.h"

#include <math.h>

enum { CONTROL_KINDS = 3, WIDEST_VALUE = 18 };

struct _OdCellRow {
    GtkBox parent;
    OdCurrentSetup *current;
    OdViewState *view;
    int index;
    OdNameEntry *name; /* NULL for a cell that is built in */
    OdFormulaEntry *formula;
    GtkWidget *stepper, *menu, *reading, *value;
    OdControls *controls[CONTROL_KINDS]; /* each is made when it is first needed */
    char *valued;                        /* the name of the cell whose value is on show */
    double stepped_from;
    bool is_syncing;
};

G_DEFINE_FINAL_TYPE(OdCellRow, od_cell_row, GTK_TYPE_BOX)

int od_cell_row_index(OdCellRow *self) {
    return self->index;
}

OdFormulaEntry *od_cell_row_entry(OdCellRow *self) {
    return self->formula;
}

static const OdSetup *setup_of(OdCellRow *self) {
    return od_current_setup_get(self->current);
}

static bool has_cell(OdCellRow *self) {
    return self->index < od_setup_cell_count(setup_of(self));
}

static OdSetupCell cell_of(OdCellRow *self) {
    return od_setup_cell(setup_of(self), self->index);
}

static bool is_input(OdCellRow *self, OdKey *key) {
    return has_cell(self) && od_setup_cell_input(setup_of(self), self->index, key);
}

/* The words beside it give way. Only a number that is longer than any line is broken. */
static void show_whole(GtkWidget *label, const char *number) {
    const bool is_long = g_utf8_strlen(number, -1) > WIDEST_VALUE;
    const int width = is_long ? WIDEST_VALUE : -1;

    g_object_set(label, "wrap", is_long, "width-chars", width, "max-width-chars", width, NULL);
    od_label_show(label, number);
}

/* While its formula has a mistake, a cell keeps its last good value, greyed. */
static void show_value(OdCellRow *self, const OdSolvedCell *solved) {
    const bool is_kept =
        !solved->value && solved->mistake && g_strcmp0(self->valued, solved->name) == 0;
    OdKey key;

    od_widget_set_class(self->value, "outdated", is_kept);
    if (is_kept)
        return;
    g_free(self->valued);
    self->valued = g_strdup(solved->name);
    if (!solved->value || !self->name || solved->is_never_added || is_input(self, &key)) {
        od_label_show(self->value, NULL);
        return;
    }
    g_autofree char *number = od_cell_show(solved->value, od_view_state_notation(self->view));
    g_autofree char *mean = g_strdup_printf(_("mean %s"), number);
    show_whole(self->value, solved->kind == OD_SOLVED_RANDOM ? mean : number);
}

/* The controls of dice and of a list say all that their reading would. */
static bool is_spelt_out(OdCellRow *self) {
    return od_controls_fit(OD_TYPE_ROLL_CONTROLS, cell_of(self)) ||
           od_controls_fit(OD_TYPE_LIST_CONTROLS, cell_of(self));
}

static void show_outcome(OdCellRow *self) {
    if (!has_cell(self))
        return;
    const OdSolvedCell *solved = od_current_setup_solved(self->current, self->index);
    const char *problem = self->name ? od_name_entry_problem(self->name) : NULL;
    OdKey key;

    od_widget_set_class(self->reading, "field-problem",
                        problem || od_formula_entry_is_wrong(self->formula));
    if (!problem)
        problem = od_formula_entry_mistake(self->formula);
    const char *reading = solved->is_never_added || is_spelt_out(self) || is_input(self, &key)
                              ? NULL
                              : solved->reading;
    od_label_show(self->reading, problem ? problem : reading);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->formula),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(GTK_LABEL(self->reading)), -1);
    show_value(self, solved);
    for (int i = 0; i < CONTROL_KINDS; i++)
        if (OD_IS_ROLL_CONTROLS(self->controls[i]))
            od_roll_controls_set_never_added(OD_ROLL_CONTROLS(self->controls[i]),
                                             solved->is_never_added);
}

static void show_controls(OdCellRow *self, OdSetupCell cell) {
    const GType kinds[CONTROL_KINDS] = {OD_TYPE_ROLL_CONTROLS, OD_TYPE_LIST_CONTROLS,
                                        OD_TYPE_TEST_CONTROLS};

    for (int i = 0; i < CONTROL_KINDS; i++) {
        if (self->controls[i] && od_controls_are_writing(self->controls[i]))
            continue;
        const bool fits = od_controls_fit(kinds[i], cell);
        if (fits && !self->controls[i]) {
            self->controls[i] = od_controls_new(kinds[i], self->current, self->index);
            gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->controls[i]));
        }
        if (fits)
            od_controls_follow(self->controls[i]);
        if (self->controls[i])
            gtk_widget_set_visible(GTK_WIDGET(self->controls[i]), fits);
    }
}

static OdExact step_of(OdArena *arena, OdKey key) {
    OdTypedNumber step;
    od_number_read(arena, key.field->step ? key.field->step : "1", OD_MARK_POINT, &step, NULL);
    return step.value;
}

static void show_stepper(OdCellRow *self) {
    OdKey key;
    const bool is_shown = is_input(self, &key);

    gtk_widget_set_visible(self->stepper, is_shown);
    if (!is_shown)
        return;
    g_autoptr(OdArena) arena = od_arena_new();
    const double step = mpq_get_d(step_of(arena, key));

    self->stepped_from = mpq_get_d(od_setup_get(setup_of(self), key).number);
    self->is_syncing = true;
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->stepper)),
                             self->stepped_from, key.field->min, key.field->max, step, step, 0);
    self->is_syncing = false;
}

/* The spin button only counts the steps. The number itself stays exact. */
static void step_by(OdCellRow *self, OdKey key, long steps) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdExact number = od_add(arena, od_setup_get(setup_of(self), key).number,
                                  od_mul(arena, od_whole(arena, steps), step_of(arena, key)));

    if (od_field_is_in_range(key.field, number))
        od_current_setup_put(self->current, key, (OdValue){.number = number});
}

static void on_stepped(OdCellRow *self) {
    GtkAdjustment *adjustment = gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->stepper));
    OdKey key;

    if (!self->is_syncing && is_input(self, &key))
        step_by(self, key,
                lround((gtk_adjustment_get_value(adjustment) - self->stepped_from) /
                       gtk_adjustment_get_step_increment(adjustment)));
}

/* The spin button's own text is hidden, and may be rounded. */
static int keep_value(GtkSpinButton *stepper, double *value) {
    *value = gtk_spin_button_get_value(stepper);
    return TRUE;
}

static gboolean on_key(OdCellRow *self, guint key) {
    OdKey input;

    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !is_input(self, &input))
        return GDK_EVENT_PROPAGATE;
    step_by(self, input, key == GDK_KEY_Up ? 1 : -1);
    gtk_editable_set_position(GTK_EDITABLE(self->formula), -1);
    return GDK_EVENT_STOP;
}

static void name_part(GtkWidget *part, OdSetupCell cell, const char *what) {
    g_autofree char *name = g_strdup_printf("%s: %s", od_cell_title(cell), what);
    od_widget_set_name(part, name);
}

void od_cell_row_follow(OdCellRow *self) {
    const bool is_shown =
        has_cell(self) && (self->name || *cell_of(self).formula || od_cell_is_test(cell_of(self)) ||
                           gtk_widget_get_focus_child(GTK_WIDGET(self->formula)));

    if (self->name)
        od_name_entry_show(self->name, is_shown ? self->current : NULL, self->index);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (!is_shown)
        return;
    const OdSetupCell cell = cell_of(self);

    od_widget_set_name(GTK_WIDGET(self->formula), od_cell_title(cell));
    if (self->name)
        name_part(GTK_WIDGET(self->name), cell, _("Name"));
    name_part(self->stepper, cell, _("Value"));
    name_part(self->menu, cell, _("Menu"));
    show_stepper(self);
    show_controls(self, cell);
    show_outcome(self);
}

static void on_selected(OdCellRow *self) {
    if (!has_cell(self))
        return;
    g_auto(GStrv) lit = g_strsplit(od_view_state_inputs(self->view), " ", -1);
    g_autofree char *key = od_key_text(cell_of(self).key);

    od_widget_set_class(GTK_WIDGET(self->formula), "lit",
                        g_strv_contains((const char *const *)lit, key));
}

static void rename_cell(GtkWidget *widget, const char *action, GVariant *target) {
    gtk_widget_grab_focus(GTK_WIDGET(OD_CELL_ROW(widget)->name));
}

static void duplicate_cell(GtkWidget *widget, const char *action, GVariant *target) {
    OdCellRow *self = OD_CELL_ROW(widget);
    if (!has_cell(self))
        return;
    g_autoptr(OdSetup) next = od_setup_copy(setup_of(self));
    g_autoptr(GError) error = NULL;

    if (od_add_named(next, cell_of(self).name, cell_of(self).formula, &error))
        od_current_setup_store(self->current, next, NULL);
    else
        gtk_widget_activate_action(widget, "win.tell", "s", error->message);
}

static void remove_cell(GtkWidget *widget, const char *action, GVariant *target) {
    OdCellRow *self = OD_CELL_ROW(widget);
    if (!has_cell(self))
        return;
    g_autoptr(OdSetup) next = od_setup_copy(setup_of(self));

    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    od_remove_cell(next, self->index);
    od_current_setup_store(self->current, next, NULL);
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new();

    if (OD_CELL_ROW(data)->name)
        g_menu_append(menu, _("Rename"), "cell.rename");
    g_menu_append(menu, _("Duplicate"), "cell.duplicate");
    g_menu_append(menu, _("Remove"), "cell.remove");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void focus_formula(OdCellRow *self) {
    od_formula_entry_focus(self->formula);
}

static GtkWidget *name_new(OdCellRow *self, OdSetupCell cell) {
    if (cell.is_built_in) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "label",
                                        od_cell_is_test(cell) ? od_cell_title(cell) : cell.name,
                                        "tooltip-text", _(cell.key.field->help), NULL);
        gtk_widget_add_css_class(label, "cell-name");
        return label;
    }
    self->name = g_object_new(OD_TYPE_NAME_ENTRY, "tooltip-text", _("Rename"), NULL);
    g_signal_connect_swapped(self->name, "judged", G_CALLBACK(show_outcome), self);
    g_signal_connect_swapped(self->name, "done", G_CALLBACK(focus_formula), self);
    return GTK_WIDGET(self->name);
}

/* Only its buttons show, beside the formula that holds the number. */
static GtkWidget *stepper_new(OdCellRow *self) {
    GtkWidget *stepper = gtk_spin_button_new_with_range(0, 1, 1);

    gtk_widget_set_can_focus(stepper, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(stepper))), FALSE);
    od_widget_guard_spin_buttons(stepper);
    g_signal_connect(stepper, "input", G_CALLBACK(keep_value), NULL);
    g_signal_connect_swapped(stepper, "value-changed", G_CALLBACK(on_stepped), self);
    return stepper;
}

static GtkWidget *first_line_new(OdCellRow *self, GtkSizeGroup *names) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    GtkWidget *linked = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *name = name_new(self, cell_of(self));
    GtkEventController *keys = gtk_event_controller_key_new();

    self->formula = od_formula_entry_new("");
    if (cell_of(self).is_built_in)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->formula),
                                       _(cell_of(self).key.field->syntax->placeholder));
    self->stepper = stepper_new(self);
    self->menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                              FALSE, "visible", !od_cell_is_test(cell_of(self)), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu), fill_menu, self, NULL);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(linked, keys);

    gtk_size_group_add_widget(names, name);
    gtk_widget_add_css_class(linked, "linked");
    gtk_box_append(GTK_BOX(linked), GTK_WIDGET(self->formula));
    gtk_box_append(GTK_BOX(linked), self->stepper);
    gtk_box_append(GTK_BOX(line), name);
    gtk_box_append(GTK_BOX(line), linked);
    gtk_box_append(GTK_BOX(line), self->menu);
    return line;
}

static GtkWidget *second_line_new(OdCellRow *self) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkGesture *click = gtk_gesture_click_new();

    self->reading = od_paragraph_new("reading");
    self->value = od_paragraph_new("cell-value");
    g_object_set(self->reading, "hexpand", TRUE, "width-chars", 10, "max-width-chars", 10, NULL);
    g_object_set(self->value, "xalign", 1.0, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
    g_object_bind_property(self->reading, "visible", self->value, "hexpand",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_swapped(click, "released", G_CALLBACK(focus_formula), self);
    gtk_widget_add_controller(line, GTK_EVENT_CONTROLLER(click));
    gtk_box_append(GTK_BOX(line), self->reading);
    gtk_box_append(GTK_BOX(line), self->value);
    return line;
}

static void od_cell_row_finalize(GObject *object) {
    g_object_unref(OD_CELL_ROW(object)->current);
    g_object_unref(OD_CELL_ROW(object)->view);
    g_free(OD_CELL_ROW(object)->valued);
    G_OBJECT_CLASS(od_cell_row_parent_class)->finalize(object);
}

static void od_cell_row_class_init(OdCellRowClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = od_cell_row_finalize;
    gtk_widget_class_set_css_name(widget_class, "cellrow");
    gtk_widget_class_install_action(widget_class, "cell.rename", NULL, rename_cell);
    gtk_widget_class_install_action(widget_class, "cell.duplicate", NULL, duplicate_cell);
    gtk_widget_class_install_action(widget_class, "cell.remove", NULL, remove_cell);
}

static void od_cell_row_init(OdCellRow *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

OdCellRow *od_cell_row_new(OdCurrentSetup *current, OdViewState *view, int index,
                           GtkSizeGroup *names) {
    OdCellRow *self = g_object_new(OD_TYPE_CELL_ROW, NULL);

    self->current = g_object_ref(current);
    self->view = g_object_ref(view);
    self->index = index;
    gtk_box_append(GTK_BOX(self), first_line_new(self, names));
    gtk_box_append(GTK_BOX(self), second_line_new(self));
    od_formula_entry_bind(self->formula, current, index);
    g_signal_connect_object(self->formula, "judged", G_CALLBACK(show_outcome), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "restyled", G_CALLBACK(show_outcome), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    return self;
}
