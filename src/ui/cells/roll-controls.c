#include "ui/cells/controls.h"

#include "formula/notation.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

typedef enum { COUNT, SIDES, PLUS, USE, KEEP, FACE, PARTS } Part;

static const char *const part_names[PARTS] = {
    [COUNT] = N_("How many"), [SIDES] = N_("Sides"),    [PLUS] = N_("Plus"),
    [USE] = N_("What to do"), [KEEP] = N_("Dice kept"), [FACE] = N_("Face")};

static const char *const uses[] = {[OD_PLAIN_SUM] = N_("Add them up"),
                                   [OD_PLAIN_HIGHEST] = N_("Keep the highest"),
                                   [OD_PLAIN_LOWEST] = N_("Keep the lowest"),
                                   [OD_PLAIN_AT_LEAST] = N_("Count high dice"),
                                   [OD_PLAIN_AT_MOST] = N_("Count low dice")};

struct _OdRollControls {
    OdControls parent;
    GtkWidget *control[PARTS];
    GtkWidget *second_line;
    bool is_never_added;
};

G_DEFINE_FINAL_TYPE(OdRollControls, od_roll_controls, OD_TYPE_CONTROLS)

static bool fits(OdSetupCell cell) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdPlainDice roll;

    return !od_cell_is_test(cell) && od_plain_dice_read(cell.formula, &roll) &&
           !od_formula_check(arena, cell.formula, cell.use);
}

static OdPlainDice read_controls(OdRollControls *self) {
    return (OdPlainDice){.count = od_controls_spin_value(self->control[COUNT]),
                         .sides = od_controls_spin_value(self->control[SIDES]),
                         .plus = od_controls_spin_value(self->control[PLUS]),
                         .use = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control[USE])),
                         .keep = od_controls_spin_value(self->control[KEEP]),
                         .face = od_controls_spin_value(self->control[FACE])};
}

/* One die leaves nothing to add up or to keep, nor do dice that other formulas pick from. */
static void show_what_matters(OdRollControls *self) {
    const OdPlainDice roll = read_controls(self);
    gtk_widget_set_visible(self->second_line,
                           (roll.count > 1 && !self->is_never_added) || roll.use != OD_PLAIN_SUM);
    gtk_widget_set_visible(gtk_widget_get_parent(self->control[KEEP]),
                           roll.use == OD_PLAIN_HIGHEST || roll.use == OD_PLAIN_LOWEST);
    gtk_widget_set_visible(gtk_widget_get_parent(self->control[FACE]),
                           roll.use >= OD_PLAIN_AT_LEAST);
}

void od_roll_controls_set_never_added(OdRollControls *self, bool is_never_added) {
    self->is_never_added = is_never_added;
    show_what_matters(self);
}

static void show(OdControls *controls, OdSetupCell cell) {
    OdRollControls *self = OD_ROLL_CONTROLS(controls);
    OdPlainDice roll;

    od_plain_dice_read(cell.formula, &roll);
    const int values[PARTS] = {[COUNT] = roll.count, [SIDES] = roll.sides, [PLUS] = roll.plus,
                               [USE] = roll.use,     [KEEP] = roll.keep,   [FACE] = roll.face};
    for (Part part = 0; part < PARTS; part++) {
        od_controls_name(controls, self->control[part], _(part_names[part]), 0);
        if (part == USE)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control[part]), values[part]);
        else
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control[part]), values[part]);
    }
    show_what_matters(self);
}

/* The controls keep their values where the formula must give way, so the 1 on the way to 10 dice
 * does not cost the three that are kept. */
static void on_edited(OdRollControls *self) {
    if (od_controls_are_following(OD_CONTROLS(self)))
        return;
    g_autoptr(OdArena) arena = od_arena_new();

    od_controls_write(OD_CONTROLS(self), od_plain_dice_text(arena, read_controls(self)));
    show_what_matters(self);
}

static GtkWidget *use_new(OdRollControls *self) {
    GtkWidget *drop_down = od_drop_down_new_uncut();
    g_autoptr(GPtrArray) labels = g_ptr_array_new();

    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++)
        g_ptr_array_add(labels, _(uses[i]));
    od_drop_down_offer(drop_down, labels);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_edited), self);
    return drop_down;
}

static void od_roll_controls_class_init(OdRollControlsClass *klass) {
    OD_CONTROLS_CLASS(klass)->fits = fits;
    OD_CONTROLS_CLASS(klass)->show = show;
}

static void od_roll_controls_init(OdRollControls *self) {
    GtkWidget *first_line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->second_line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (Part part = 0; part < PARTS; part++) {
        self->control[part] =
            part == USE ? use_new(self)
                        : od_controls_spin_new(OD_CONTROLS(self), part == PLUS ? -OD_PLAIN_MOST : 1,
                                               OD_PLAIN_MOST, G_CALLBACK(on_edited));
        gtk_box_append(GTK_BOX(part < USE ? first_line : self->second_line),
                       od_controls_part_new(_(part_names[part]), self->control[part]));
    }
    gtk_box_append(GTK_BOX(self), first_line);
    gtk_box_append(GTK_BOX(self), self->second_line);
}
