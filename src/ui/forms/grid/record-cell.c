#include "ui/forms/grid/record-cell.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

enum { NAME_WIDTH = 22, TEXT_WIDTH = 9, KIND_WIDTH = 11, NUMBER_WIDTH = 3, FRACTION_WIDTH = 5 };

/* A width in characters goes by narrower letters than most words have. */
enum { MENU_SLACK = 2 };

struct _OdRecordCell {
    AdwBin parent;
    const OdField *field;
    GtkWidget *control;
    int chosen; /* the value of a menu */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdRecordCell, od_record_cell, ADW_TYPE_BIN)

static void on_typed(OdRecordCell *self) {
    if (!self->syncing)
        g_signal_emit_by_name(self, "typed");
}

static void on_entered(OdRecordCell *self) {
    if (!self->syncing)
        g_signal_emit_by_name(self, "entered");
}

static void on_choice_toggled(OdRecordCell *self, GtkCheckButton *button) {
    const OdChoice *choice = g_object_get_data(G_OBJECT(button), "choice");
    if (self->field->kind == OD_FIELD_SET) {
        self->chosen ^= choice->value;
    } else if (gtk_check_button_get_active(button)) {
        self->chosen = choice->value;
        gtk_menu_button_popdown(GTK_MENU_BUTTON(self->control));
    } else {
        return;
    }
    on_typed(self);
    on_entered(self);
}

/* Made each time that it opens: a table has hundreds of these. */
static void make_menu(GtkMenuButton *menu, gpointer data) {
    OdRecordCell *self = data;
    const bool is_set = self->field->kind == OD_FIELD_SET;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (const OdChoice *choice = self->field->choices; choice->id; choice++) {
        const bool active =
            is_set ? (self->chosen & choice->value) != 0 : self->chosen == choice->value;
        GtkWidget *button =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(choice->label), "group",
                         is_set ? NULL : gtk_widget_get_first_child(box), "active", active, NULL);
        g_object_set_data(G_OBJECT(button), "choice", (gpointer)choice);
        g_signal_connect_object(button, "toggled", G_CALLBACK(on_choice_toggled), self,
                                G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(box), button);
    }
    gtk_menu_button_set_popover(menu, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
}

static GtkWidget *tick_new(OdRecordCell *self) {
    GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_entered), self);
    return tick;
}

static int menu_width(const OdField *field) {
    long longest = 0;
    for (const OdChoice *choice = field->choices; choice->id; choice++)
        longest = MAX(longest, g_utf8_strlen(_(choice->label), -1));
    return (int)longest + MENU_SLACK;
}

static GtkWidget *menu_new(OdRecordCell *self) {
    const int width = menu_width(self->field);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "width-chars", width, "max-width-chars", width, NULL);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), make_menu, self, NULL);
    return menu;
}

/* The first click selects all of a cell, so that typing replaces it, as in a spreadsheet. */
static void on_pressed(GtkWidget *entry, int presses, double x, double y, GtkGesture *click) {
    if (gtk_widget_get_state_flags(entry) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(entry);
}

static int width_of(const OdField *field, bool narrow) {
    if (field->is_name)
        return narrow ? TEXT_WIDTH : NAME_WIDTH;
    if (field->kind == OD_FIELD_TEXT)
        return KIND_WIDTH;
    return field->kind == OD_FIELD_WHOLE ? NUMBER_WIDTH : FRACTION_WIDTH;
}

static GtkWidget *entry_new(OdRecordCell *self, bool narrow) {
    const int width = width_of(self->field, narrow);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width, "xalign",
                     self->field->kind == OD_FIELD_TEXT ? 0.0 : 0.5, "hexpand",
                     narrow && self->field->is_name, "truncate-multiline", TRUE, NULL);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    od_widget_listen(entry, click, "pressed", G_CALLBACK(on_pressed));
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), self);
    return entry;
}

OdRecordCell *od_record_cell_new(const OdField *field, bool narrow) {
    OdRecordCell *self = g_object_new(OD_TYPE_RECORD_CELL, NULL);
    self->field = field;
    if (field->kind == OD_FIELD_FLAG)
        self->control = tick_new(self);
    else
        self->control = field->choices ? menu_new(self) : entry_new(self, narrow);
    adw_bin_set_child(ADW_BIN(self), self->control);
    return self;
}

void od_record_cell_show(OdRecordCell *self, const char *record, OdValue value) {
    g_autofree char *text = od_field_show(self->field, value);
    g_autofree char *name = g_strdup_printf("%s: %s", record, _(self->field->label));

    self->syncing = true;
    self->chosen = value.whole;
    if (GTK_IS_CHECK_BUTTON(self->control))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), value.whole);
    else if (GTK_IS_MENU_BUTTON(self->control))
        od_label_show(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->control)), text);
    else if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), text))
        gtk_editable_set_text(GTK_EDITABLE(self->control), text);
    if (self->field->is_name)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), *text ? NULL : record);
    od_widget_set_name(self->control, name);
    self->syncing = false;
}

char *od_record_cell_text(OdRecordCell *self) {
    if (GTK_IS_EDITABLE(self->control))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    const int whole = GTK_IS_CHECK_BUTTON(self->control)
                          ? gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control))
                          : self->chosen;
    return od_field_write(self->field, (OdValue){.whole = whole}, '.');
}

void od_record_cell_focus(OdRecordCell *self) {
    gtk_widget_grab_focus(self->control);
}

static void od_record_cell_class_init(OdRecordCellClass *klass) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "recordcell");
    g_signal_new("typed", OD_TYPE_RECORD_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("entered", OD_TYPE_RECORD_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_record_cell_init(OdRecordCell *self) {
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
}
