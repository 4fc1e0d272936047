#include "ui/forms/roll-panel.h"

#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <math.h>

/* A run grows by the clock, so that slow steps are fewer and do not add up to a long wait. */
#define GROWTH_SECONDS 1.3
#define STEP_MS 30
/* Each window starts on a seed of its own, short enough to note down. */
#define FIRST_SEEDS 1000
#define MOST_ROLLS 1000000

struct _OdRollPanel {
    GtkBox parent;
    GtkSpinButton *seed;
    int opening; /* the rolls that a run starts with: 1 or 0 */
    int shown, wanted;
    int first; /* what was shown when the run began to grow, at the time `began` */
    gint64 began;
    guint timer;
};

G_DEFINE_FINAL_TYPE(OdRollPanel, od_roll_panel, GTK_TYPE_BOX)

OdRolls od_roll_panel_rolls(OdRollPanel *self) {
    return (OdRolls){self->shown, (guint32)gtk_spin_button_get_value(self->seed)};
}

void od_roll_panel_set_rolls(OdRollPanel *self, OdRolls rolls) {
    gtk_spin_button_set_value(self->seed, rolls.seed);
    self->shown = self->wanted = rolls.count;
    g_signal_emit_by_name(self, "changed");
}

static void grow(gpointer data) {
    OdRollPanel *self = data;
    self->timer = 0;
    const double seconds = (double)(g_get_monotonic_time() - self->began) / G_TIME_SPAN_SECOND;
    const double due =
        self->first * pow((double)self->wanted / self->first, fmin(1, seconds / GROWTH_SECONDS));
    self->shown = adw_get_enable_animations(data)
                      ? (int)fmin(self->wanted, fmax(self->shown + 1, ceil(due)))
                      : self->wanted;
    g_signal_emit_by_name(self, "changed");
}

void od_roll_panel_carry_on(OdRollPanel *self) {
    if (self->shown < self->wanted && !self->timer)
        self->timer = g_timeout_add_once(STEP_MS, grow, self);
}

static void start_again(OdRollPanel *self) {
    g_clear_handle_id(&self->timer, g_source_remove);
    self->shown = self->wanted = self->opening;
    g_signal_emit_by_name(self, "changed");
}

static void reset(GtkWidget *widget, const char *action, GVariant *target) {
    gtk_spin_button_spin(OD_ROLL_PANEL(widget)->seed, GTK_SPIN_STEP_FORWARD, 1);
}

/* A click on a fresh run gives a round count: its one opening roll is the first of them. */
static void roll(GtkWidget *widget, const char *action, GVariant *target) {
    OdRollPanel *self = OD_ROLL_PANEL(widget);
    const int more = g_variant_get_int32(target);

    if (self->wanted + more > MOST_ROLLS)
        reset(widget, NULL, NULL);
    self->wanted += more - (self->wanted == self->opening && more > 1 ? self->opening : 0);
    self->first = MAX(self->shown, 1);
    self->began = g_get_monotonic_time();
    g_clear_handle_id(&self->timer, g_source_remove);
    grow(self);
}

static void od_roll_panel_dispose(GObject *object) {
    g_clear_handle_id(&OD_ROLL_PANEL(object)->timer, g_source_remove);
    G_OBJECT_CLASS(od_roll_panel_parent_class)->dispose(object);
}

static void od_roll_panel_class_init(OdRollPanelClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_roll_panel_dispose;
    g_signal_new("changed", OD_TYPE_ROLL_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_install_action(widget_class, "dice.roll", "i", roll);
    gtk_widget_class_install_action(widget_class, "dice.reset", NULL, reset);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/roll-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdRollPanel, seed);
    gtk_widget_class_bind_template_callback(widget_class, start_again);
}

static void od_roll_panel_init(OdRollPanel *self) {
    self->shown = self->wanted = self->opening = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
    od_widget_guard_spin_buttons(GTK_WIDGET(self));
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, FIRST_SEEDS));
}

OdRollPanel *od_roll_panel_new_for_stage(bool starts_empty) {
    OdRollPanel *self = g_object_new(OD_TYPE_ROLL_PANEL, NULL);
    self->shown = self->wanted = self->opening = starts_empty ? 0 : 1;
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(GTK_WIDGET(self->seed)), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->seed), FALSE);
    gtk_widget_set_hexpand(gtk_widget_get_first_child(GTK_WIDGET(self)), TRUE);
    return self;
}
