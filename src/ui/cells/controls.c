#include "ui/cells/controls.h"

#include "formula/notation.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

typedef struct {
    OdCurrentSetup *current;
    int index;
    bool is_writing, is_following;
} OdControlsPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(OdControls, od_controls, GTK_TYPE_BOX)

static OdControlsPrivate *state(OdControls *self) {
    return od_controls_get_instance_private(self);
}

bool od_controls_fit(GType type, OdSetupCell cell) {
    g_autoptr(GTypeClass) klass = g_type_class_ref(type);
    return OD_CONTROLS_CLASS(klass)->fits(cell);
}

const OdSetup *od_controls_setup(OdControls *self) {
    return od_current_setup_get(state(self)->current);
}

int od_controls_index(OdControls *self) {
    return state(self)->index;
}

static OdSetupCell cell_of(OdControls *self) {
    return od_setup_cell(od_controls_setup(self), state(self)->index);
}

bool od_controls_are_writing(OdControls *self) {
    return state(self)->is_writing;
}

bool od_controls_are_following(OdControls *self) {
    return state(self)->is_following;
}

void od_controls_follow(OdControls *self) {
    state(self)->is_following = true;
    OD_CONTROLS_GET_CLASS(self)->show(self, cell_of(self));
    state(self)->is_following = false;
}

void od_controls_store(OdControls *self, const OdSetup *setup) {
    g_autofree char *topic = g_strdup_printf("controls %d", state(self)->index);

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        if (g_utf8_strlen(od_setup_cell(setup, i).formula, -1) <= OD_FORMULA_MOST_CHARACTERS)
            continue;
        g_autofree char *refusal =
            g_strdup_printf(_("A formula has at most %d characters"), OD_FORMULA_MOST_CHARACTERS);
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tell", "s", refusal);
        return;
    }
    state(self)->is_writing = true;
    od_current_setup_store(state(self)->current, setup, topic);
    state(self)->is_writing = false;
}

void od_controls_write(OdControls *self, const char *formula) {
    g_autoptr(OdSetup) next = od_setup_copy(od_controls_setup(self));
    od_setup_put(next, cell_of(self).key, (OdValue){.text = formula});
    od_controls_store(self, next);
}

void od_controls_name(OdControls *self, GtkWidget *control, const char *part, int number) {
    const char *title = od_cell_title(cell_of(self));
    g_autofree char *name = number ? g_strdup_printf("%s: %s %d", title, part, number)
                                   : g_strdup_printf("%s: %s", title, part);
    od_widget_set_name(control, name);
}

static bool read_spin(GtkWidget *spin, gint64 *number) {
    double min, max;
    gtk_spin_button_get_range(GTK_SPIN_BUTTON(spin), &min, &max);
    return g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(spin)), 10, (gint64)min,
                                    (gint64)max, number, NULL);
}

int od_controls_spin_value(GtkWidget *spin) {
    gint64 number;
    return read_spin(spin, &number) ? (int)number
                                    : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

/* Runs before the handler of the kind of controls, and keeps from it what is no edit. */
static void sift_spin_change(OdControls *self, GtkWidget *spin) {
    gint64 number;
    if (state(self)->is_following || !read_spin(spin, &number))
        g_signal_stop_emission_by_name(spin, "changed");
}

GtkWidget *od_controls_spin_new(OdControls *self, int min, int max, GCallback edited) {
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, 1);

    g_object_set(spin, "width-chars", 2, "max-width-chars", 2, "hexpand", TRUE, "update-policy",
                 GTK_UPDATE_IF_VALID, NULL);
    od_widget_guard_spin_buttons(spin);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(sift_spin_change), self);
    g_signal_connect_swapped(spin, "changed", edited, self);
    return spin;
}

GtkWidget *od_controls_adder_new(const char *label) {
    g_autofree char *text = g_strconcat("+ ", label, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", text, "has-frame", FALSE, "halign",
                                     GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(button, "adder");
    return button;
}

GtkWidget *od_controls_remover_new(void) {
    return g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                        "tooltip-text", _("Remove"), NULL);
}

GtkWidget *od_controls_part_new(const char *name, GtkWidget *control) {
    GtkWidget *part = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *label = od_line_new(1);

    od_label_show(label, name);
    gtk_widget_set_hexpand(label, FALSE);
    gtk_widget_add_css_class(label, "part-name");
    gtk_box_append(GTK_BOX(part), label);
    gtk_box_append(GTK_BOX(part), control);
    return part;
}

static void od_controls_finalize(GObject *object) {
    g_object_unref(state(OD_CONTROLS(object))->current);
    G_OBJECT_CLASS(od_controls_parent_class)->finalize(object);
}

static void od_controls_class_init(OdControlsClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_controls_finalize;
}

static void od_controls_init(OdControls *self) {
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "plain-controls");
}

OdControls *od_controls_new(GType type, OdCurrentSetup *current, int index) {
    OdControls *self = g_object_new(type, NULL);
    *state(self) = (OdControlsPrivate){.current = g_object_ref(current), .index = index};
    return self;
}
