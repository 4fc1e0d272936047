#include "ui/teaching/stage-parts.h"

#include "report/number-text.h"
#include "report/text.h"
#include "ui/forms/ticks.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* A longer range has only its two buttons, since a slider could not hit a value. */
#define MOST_SLIDER_STOPS 120

struct _OdStageInput {
    GtkBox parent;
    OdArena *arena;
    OdSetup *setup;
    OdKey key;
    OdExact step;         /* of a number */
    GtkAdjustment *stops; /* the index of a choice, or a number in steps; NULL for other inputs */
    GtkWidget *control;   /* an entry, ticks, or the label that shows the value */
    GtkWidget *problem;
    bool following;
};

G_DEFINE_FINAL_TYPE(OdStageInput, od_stage_input, GTK_TYPE_BOX)

static void show_stop(OdStageInput *self, OdValue value) {
    const OdField *field = self->key.field;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autofree char *text = od_field_show(field, value);
    const double stop = od_field_choices(field) ? od_field_choice_index(field, value)
                                                : mpq_get_d(od_field_number(arena, field, value)) /
                                                      mpq_get_d(self->step);
    od_label_show(self->control, text);
    gtk_adjustment_set_value(self->stops, round(stop));
}

void od_stage_input_follow(OdStageInput *self) {
    if (self->following)
        return;
    const OdField *field = self->key.field;
    const OdValue value = od_setup_get(self->setup, self->key);

    self->following = true;
    if (self->stops)
        show_stop(self, value);
    else if (field->kind == OD_FIELD_SET)
        od_ticks_set(self->control, field, value.whole);
    else
        gtk_editable_set_text(GTK_EDITABLE(self->control), value.text);
    self->following = false;
}

/* What the control says, as it would be written in a file. The caller frees it. */
static char *chosen_text(OdStageInput *self) {
    const OdField *field = self->key.field;
    if (field->kind == OD_FIELD_SET)
        return od_field_write(field, (OdValue){.whole = od_ticks_get(self->control, field)}, '.');
    if (!self->stops)
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));

    const long stop = lround(gtk_adjustment_get_value(self->stops));
    if (od_field_choices(field))
        return g_strdup(od_field_choices(field)[stop].id);
    g_autoptr(OdArena) arena = od_arena_new();
    return od_fraction_text(od_mul(arena, od_whole(arena, stop), self->step), NULL);
}

static void on_edited(OdStageInput *self) {
    if (self->following)
        return;
    g_autofree char *key = od_key_text(self->key);
    g_autofree char *text = chosen_text(self);
    g_autoptr(GError) error = NULL;
    const bool taken = od_setup_set(self->setup, key, text, &error);
    g_autofree char *problem = taken ? NULL : od_key_reword(self->setup->sheet, error->message);

    od_label_show(self->problem, problem);
    if (self->stops)
        od_stage_input_follow(self);
    /* What is being typed is left as it is. */
    self->following = true;
    if (taken)
        g_signal_emit_by_name(self, "changed");
    self->following = false;
}

void od_stage_input_nudge(OdStageInput *self, int steps) {
    if (self->stops)
        gtk_adjustment_set_value(self->stops, gtk_adjustment_get_value(self->stops) + steps);
}

static void nudge(GtkWidget *widget, const char *action, GVariant *steps) {
    od_stage_input_nudge(OD_STAGE_INPUT(widget), g_variant_get_int32(steps));
}

static bool is_multiple(OdArena *arena, int number, OdExact step) {
    return mpz_cmp_ui(mpq_denref(od_div(arena, od_whole(arena, number), step)), 1) == 0;
}

/* The field's own step, or 1 if that would miss an end of the range. */
static OdExact step_within(OdArena *arena, const OdOffer *offer) {
    const OdField any_number = {.kind = OD_FIELD_NUMBER, .max = G_MAXINT};
    const char *text = offer->key.field->step;
    OdValue step;

    if (text && od_field_read(arena, &any_number, text, OD_MARK_POINT, &step, NULL) &&
        is_multiple(arena, offer->min, step.number) && is_multiple(arena, offer->max, step.number))
        return step.number;
    return od_whole(arena, 1);
}

static GtkAdjustment *stops_of(OdStageInput *self, const OdOffer *offer) {
    const OdField *field = offer->key.field;
    const OdChoice *choices = od_field_choices(field);
    int count = 0;

    while (choices && choices[count].id)
        count++;
    if (choices)
        return gtk_adjustment_new(0, 0, count - 1, 1, 1, 0);

    self->step = step_within(self->arena, offer);
    const double size = mpq_get_d(self->step);
    const bool skips_min = field->above_min && offer->min == field->min;
    const double first = round(offer->min / size) + (skips_min ? 1 : 0);
    return gtk_adjustment_new(first, first, round(offer->max / size), 1, 1, 0);
}

static GtkWidget *nudge_button(const char *icon, int steps, const char *name) {
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "circular");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "input.nudge");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", steps);
    od_widget_set_name(button, name);
    return button;
}

/* The value stands between the buttons, or beside the name where a slider is between them. */
static void add_stepper(OdStageInput *self, GtkWidget *heading, GtkWidget *row, const char *label) {
    const bool choice = od_field_choices(self->key.field) != NULL;
    const double stops =
        gtk_adjustment_get_upper(self->stops) - gtk_adjustment_get_lower(self->stops);
    g_autofree char *less = g_strdup_printf(_("Decrease %s"), label);
    g_autofree char *more = g_strdup_printf(_("Increase %s"), label);

    self->control = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->control, "value");
    gtk_box_append(
        GTK_BOX(row),
        nudge_button(choice ? "go-previous-symbolic" : "list-remove-symbolic", -1, less));
    if (choice || stops > MOST_SLIDER_STOPS) {
        g_object_set(self->control, "hexpand", TRUE, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                     NULL);
        gtk_box_append(GTK_BOX(row), self->control);
    } else {
        GtkWidget *slider = g_object_new(GTK_TYPE_SCALE, "adjustment", self->stops, "round-digits",
                                         0, "hexpand", TRUE, "focusable", FALSE, NULL);
        od_widget_set_name(slider, label);
        gtk_box_append(GTK_BOX(heading), self->control);
        gtk_box_append(GTK_BOX(row), slider);
    }
    gtk_box_append(GTK_BOX(row),
                   nudge_button(choice ? "go-next-symbolic" : "list-add-symbolic", 1, more));
    g_signal_connect_object(self->stops, "value-changed", G_CALLBACK(on_edited), self,
                            G_CONNECT_SWAPPED);
}

static void od_stage_input_finalize(GObject *object) {
    g_clear_object(&OD_STAGE_INPUT(object)->stops);
    od_arena_free(OD_STAGE_INPUT(object)->arena);
    G_OBJECT_CLASS(od_stage_input_parent_class)->finalize(object);
}

static void od_stage_input_class_init(OdStageInputClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_stage_input_finalize;
    g_signal_new("changed", OD_TYPE_STAGE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "input.nudge", "i", nudge);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "offer");
}

static void od_stage_input_init(OdStageInput *self) {
    self->arena = od_arena_new();
    self->problem = od_paragraph_new("field-problem");
    gtk_widget_set_visible(self->problem, FALSE);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *od_stage_input_new(OdSetup *setup, const OdOffer *offer) {
    OdStageInput *self = g_object_new(OD_TYPE_STAGE_INPUT, NULL);
    const OdField *field = offer->key.field;
    g_autofree char *label = od_offer_label(offer, setup);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *name = od_paragraph_new(NULL);

    self->setup = setup;
    self->key = offer->key;
    g_object_set(name, "label", label, "hexpand", TRUE, "width-chars", 8, NULL);
    gtk_box_append(GTK_BOX(heading), name);
    if (field->kind == OD_FIELD_SET) {
        self->control = od_ticks_new(field, G_CALLBACK(on_edited), self);
        gtk_box_append(GTK_BOX(row), od_tick_names_new(field));
        gtk_box_append(GTK_BOX(row), self->control);
    } else if (field->kind == OD_FIELD_TEXT) {
        self->control = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
        od_widget_set_name(self->control, label);
        g_signal_connect_swapped(self->control, "changed", G_CALLBACK(on_edited), self);
        gtk_box_append(GTK_BOX(row), self->control);
    } else {
        self->stops = g_object_ref_sink(stops_of(self, offer));
        add_stepper(self, heading, row, label);
    }
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), row);
    gtk_box_append(GTK_BOX(self), self->problem);
    od_stage_input_follow(self);
    return GTK_WIDGET(self);
}
