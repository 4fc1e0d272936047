#include "ui/cells/controls.h"

#include "report/number-read.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

/* A longer event is easier to edit as a text. */
enum { MOST_LINES = 8, LONGEST_VALUE = 40 };

typedef struct {
    GtkWidget *box, *join, *negated, *subject, *relation, *value, *offer, *remover;
} Line;

struct _OdTestControls {
    OdControls parent;
    OdArena *arena;        /* holds the texts of the next two */
    GArray *clauses;       /* of OdPlainClause */
    GArray *subjects;      /* of OdSubject; the left side of every clause is among them */
    Line line[MOST_LINES]; /* each is made when it is first needed */
    GtkWidget *lines, *first_adder, *and_adder, *or_adder;
};

G_DEFINE_FINAL_TYPE(OdTestControls, od_test_controls, OD_TYPE_CONTROLS)

static bool fits(OdSetupCell cell) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    return od_cell_is_test(cell) && od_plain_test_read(arena, cell.formula, clauses) &&
           clauses->len <= MOST_LINES;
}

static OdPlainClause *clause_at(OdTestControls *self, guint index) {
    return &g_array_index(self->clauses, OdPlainClause, index);
}

static const OdSubject *subject_at(OdTestControls *self, guint index) {
    return &g_array_index(self->subjects, OdSubject, index);
}

/* One that was typed joins the list. */
static guint find_subject(OdTestControls *self, const char *formula) {
    for (guint i = 0; i < self->subjects->len; i++)
        if (od_same_name(subject_at(self, i)->formula, formula))
            return i;
    const OdSubject typed = {
        .formula = formula, .label = formula, .values = od_arena_pointers(self->arena)};
    g_array_append_val(self->subjects, typed);
    return self->subjects->len - 1;
}

static guint line_of(OdTestControls *self, GtkWidget *control) {
    guint index = 0;
    while (!gtk_widget_is_ancestor(control, self->line[index].box))
        index++;
    return index;
}

/* The subject's own values, and then the other subjects and the numbers that it can be compared
 * with. */
static GPtrArray *values_for(OdTestControls *self, const char *left) {
    const OdSubject *subject = subject_at(self, find_subject(self, left));
    const OdSetup *setup = od_controls_setup(OD_CONTROLS(self));
    GPtrArray *values = g_ptr_array_copy(subject->values, NULL, NULL);

    for (guint i = 0; i < self->subjects->len; i++)
        if (subject_at(self, i) != subject && subject_at(self, i)->is_word == subject->is_word)
            g_ptr_array_add(values, (gpointer)subject_at(self, i)->formula);
    for (int i = 0; !subject->is_word && i < od_setup_cell_count(setup); i++) {
        OdKey key;
        if (od_setup_cell_input(setup, i, &key))
            g_ptr_array_add(values, (gpointer)key.cell);
    }
    return values;
}

/* Keeps what it can of the rest of the clause. */
static void set_subject(OdTestControls *self, OdPlainClause *clause, guint index) {
    const OdSubject *subject = subject_at(self, index);
    g_autoptr(GPtrArray) values = values_for(self, subject->formula);

    clause->left = subject->formula;
    if (subject->is_word && clause->relation > OD_IS_UNEQUAL)
        clause->relation = OD_IS_EQUAL;
    if (!g_ptr_array_find_with_equal_func(values, clause->right, g_str_equal, NULL) &&
        (subject->is_word || !od_plain_is_number(clause->right)))
        clause->right = subject->values->len ? subject->values->pdata[0] : "1";
}

static void write_clauses(OdTestControls *self) {
    od_controls_write(OD_CONTROLS(self), od_plain_test_text(self->arena, self->clauses));
}

static void write_and_follow(OdTestControls *self) {
    write_clauses(self);
    od_controls_follow(OD_CONTROLS(self));
}

static void on_chosen(OdTestControls *self, GParamSpec *property, GtkWidget *control) {
    if (od_controls_are_following(OD_CONTROLS(self)))
        return;
    const Line *line = &self->line[line_of(self, control)];
    OdPlainClause *clause = clause_at(self, line_of(self, control));

    clause->after_or = gtk_drop_down_get_selected(GTK_DROP_DOWN(line->join)) == 1;
    clause->negated = gtk_check_button_get_active(GTK_CHECK_BUTTON(line->negated));
    clause->relation = gtk_drop_down_get_selected(GTK_DROP_DOWN(line->relation));
    if (control == line->subject || !*clause->right)
        set_subject(self, clause, gtk_drop_down_get_selected(GTK_DROP_DOWN(line->subject)));
    write_and_follow(self);
}

/* What would not be read back as this one value, such as half a bracket, waits for its end. */
static void on_value_typed(OdTestControls *self, GtkWidget *entry) {
    if (od_controls_are_following(OD_CONTROLS(self)))
        return;
    const char *typed =
        od_keep(self->arena, od_trimmed(gtk_editable_get_text(GTK_EDITABLE(entry))));
    g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    const bool is_value =
        od_plain_test_read(self->arena, od_printf(self->arena, "0=%s", typed), read) &&
        read->len == 1;

    od_widget_set_class(entry, "error", *typed && !is_value);
    if (!is_value)
        return;
    clause_at(self, line_of(self, entry))->right = typed;
    write_clauses(self);
}

static void take_value(GtkWidget *widget, const char *action, GVariant *target) {
    OdTestControls *self = OD_TEST_CONTROLS(widget);
    const char *value;
    guint line;

    g_variant_get(target, "(u&s)", &line, &value);
    if (line < self->clauses->len)
        gtk_editable_set_text(GTK_EDITABLE(self->line[line].value), value);
}

static void fill_values(GtkMenuButton *button, gpointer data) {
    OdTestControls *self = data;
    const guint line = line_of(self, GTK_WIDGET(button));
    g_autoptr(GPtrArray) values = values_for(self, clause_at(self, line)->left);
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < values->len; i++)
        od_menu_add(menu, values->pdata[i], "test.value",
                    g_variant_new("(us)", line, values->pdata[i]));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void on_remove(OdTestControls *self, GtkWidget *button) {
    /* A button acts a moment after a key has pressed it. */
    if (line_of(self, button) >= self->clauses->len)
        return;
    g_array_remove_index(self->clauses, line_of(self, button));
    write_and_follow(self);
}

static void take_next_value(OdTestControls *self, OdPlainClause *clause) {
    GPtrArray *values = subject_at(self, find_subject(self, clause->left))->values;
    guint index;
    if (g_ptr_array_find_with_equal_func(values, clause->right, g_str_equal, &index))
        clause->right = values->pdata[(index + 1) % values->len];
}

/* A further clause says the same of the next subject, or names the next value of the only one. */
static void on_add(OdTestControls *self, GtkWidget *button) {
    const guint count = self->clauses->len;
    if (count == MOST_LINES || self->subjects->len == 0)
        return;
    OdPlainClause clause = count ? *clause_at(self, count - 1) : (OdPlainClause){.right = ""};

    clause.after_or = button == self->or_adder;
    set_subject(self, &clause,
                count ? (find_subject(self, clause.left) + 1) % self->subjects->len : 0);
    if (count > 0 && self->subjects->len == 1)
        take_next_value(self, &clause);
    g_array_append_val(self->clauses, clause);
    write_and_follow(self);
    gtk_widget_grab_focus(self->line[count].subject);
}

static void offer(GtkWidget *drop_down, const char *const *labels, guint count) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(texts, (gpointer)labels[i]);
    od_drop_down_offer(drop_down, texts);
}

static Line line_new(OdTestControls *self) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    GtkWidget *right = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    const Line line = {.box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3),
                       .join = od_drop_down_new_uncut(),
                       .negated = gtk_check_button_new_with_label(_("not")),
                       .subject = od_drop_down_new(),
                       .relation = od_drop_down_new_uncut(),
                       .value = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                             "max-length", LONGEST_VALUE, "hexpand", TRUE, NULL),
                       .offer = gtk_menu_button_new(),
                       .remover = od_controls_remover_new()};

    offer(line.join, (const char *[]){_("and"), _("or")}, 2);
    gtk_widget_set_halign(line.join, GTK_ALIGN_START);
    gtk_widget_set_hexpand(line.relation, FALSE);
    gtk_widget_add_css_class(line.join, "join");
    gtk_widget_add_css_class(line.negated, "negation");
    gtk_widget_add_css_class(right, "linked");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(line.offer), fill_values, self, NULL);
    g_signal_connect_swapped(line.join, "notify::selected", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(line.negated, "notify::active", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(line.subject, "notify::selected", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(line.relation, "notify::selected", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(line.value, "changed", G_CALLBACK(on_value_typed), self);
    g_signal_connect_swapped(line.remover, "clicked", G_CALLBACK(on_remove), self);

    gtk_box_append(GTK_BOX(right), line.value);
    gtk_box_append(GTK_BOX(right), line.offer);
    GtkWidget *const parts[] = {line.negated, line.subject, line.relation, right, line.remover};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(row), parts[i]);
    gtk_box_append(GTK_BOX(line.box), line.join);
    gtk_box_append(GTK_BOX(line.box), row);
    gtk_box_append(GTK_BOX(self->lines), line.box);
    return line;
}

static void name_line(OdControls *controls, const Line *line, int number) {
    od_controls_name(controls, line->join, _("And or or"), number);
    od_controls_name(controls, line->negated, _("Not"), number);
    od_controls_name(controls, line->subject, _("What"), number);
    od_controls_name(controls, line->relation, _("Comparison"), number);
    od_controls_name(controls, line->value, _("Value"), number);
    od_controls_name(controls, line->offer, _("Choose value"), number);
    od_controls_name(controls, line->remover, _("Remove"), number);
}

static void show_line(OdTestControls *self, guint index, const GPtrArray *subject_labels) {
    const char *const relations[] = {[OD_IS_EQUAL] = _("is"),     [OD_IS_UNEQUAL] = _("is not"),
                                     [OD_IS_MORE] = ">",          [OD_IS_AT_LEAST] = "≥",
                                     [OD_IS_LESS] = "<",          [OD_IS_AT_MOST] = "≤",
                                     [OD_IS_EVEN] = _("is even"), [OD_IS_ODD] = _("is odd")};
    const OdPlainClause *clause = clause_at(self, index);
    const guint subject = find_subject(self, clause->left);
    const bool is_word = subject_at(self, subject)->is_word && clause->relation <= OD_IS_UNEQUAL;
    g_autoptr(GPtrArray) values = values_for(self, clause->left);
    const Line *line = &self->line[index];

    if (!line->box)
        self->line[index] = line_new(self);
    gtk_widget_set_visible(line->join, index > 0);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(line->join), clause->after_or);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(line->negated), clause->negated);
    od_drop_down_offer(line->subject, subject_labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(line->subject), subject);
    offer(line->relation, relations, is_word ? OD_IS_UNEQUAL + 1 : G_N_ELEMENTS(relations));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(line->relation), clause->relation);
    od_editable_show(line->value, clause->right);
    od_widget_set_class(line->value, "error", false);
    gtk_widget_set_visible(gtk_widget_get_parent(line->value), clause->relation < OD_IS_EVEN);
    gtk_widget_set_visible(line->offer, values->len > 0);
    name_line(OD_CONTROLS(self), line, (int)index + 1);
}

static void show_adders(OdTestControls *self) {
    const guint count = self->clauses->len;

    gtk_widget_set_visible(self->first_adder, count == 0 && self->subjects->len > 0);
    gtk_widget_set_visible(self->and_adder, count > 0 && count < MOST_LINES);
    gtk_widget_set_visible(self->or_adder, count > 0 && count < MOST_LINES);
    od_controls_name(OD_CONTROLS(self), self->first_adder, _("Condition"), 0);
    od_controls_name(OD_CONTROLS(self), self->and_adder, _("and"), 0);
    od_controls_name(OD_CONTROLS(self), self->or_adder, _("or"), 0);
}

static void show(OdControls *controls, OdSetupCell cell) {
    OdTestControls *self = OD_TEST_CONTROLS(controls);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();

    od_arena_free(self->arena);
    self->arena = od_arena_new();
    self->subjects = od_subjects(self->arena, od_controls_setup(controls));
    g_array_set_size(self->clauses, 0);
    od_plain_test_read(self->arena, cell.formula, self->clauses);
    for (guint i = 0; i < self->clauses->len; i++)
        find_subject(self, clause_at(self, i)->left);
    for (guint i = 0; i < self->subjects->len; i++)
        g_ptr_array_add(labels, (gpointer)subject_at(self, i)->label);

    for (guint i = 0; i < MOST_LINES; i++) {
        if (i < self->clauses->len)
            show_line(self, i, labels);
        if (self->line[i].box)
            gtk_widget_set_visible(self->line[i].box, i < self->clauses->len);
    }
    gtk_widget_set_visible(self->lines, self->clauses->len > 0);
    show_adders(self);
}

static void od_test_controls_finalize(GObject *object) {
    od_arena_free(OD_TEST_CONTROLS(object)->arena);
    g_array_unref(OD_TEST_CONTROLS(object)->clauses);
    G_OBJECT_CLASS(od_test_controls_parent_class)->finalize(object);
}

static void od_test_controls_class_init(OdTestControlsClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_test_controls_finalize;
    OD_CONTROLS_CLASS(klass)->fits = fits;
    OD_CONTROLS_CLASS(klass)->show = show;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "test.value", "(us)", take_value);
}

static GtkWidget *add_adder(OdTestControls *self, GtkWidget *box, const char *label) {
    GtkWidget *adder = od_controls_adder_new(label);
    g_signal_connect_swapped(adder, "clicked", G_CALLBACK(on_add), self);
    gtk_box_append(GTK_BOX(box), adder);
    return adder;
}

static void od_test_controls_init(OdTestControls *self) {
    GtkWidget *adders = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->arena = od_arena_new();
    self->clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    self->lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    self->first_adder = add_adder(self, adders, _("Condition"));
    self->and_adder = add_adder(self, adders, _("and"));
    self->or_adder = add_adder(self, adders, _("or"));
    gtk_box_append(GTK_BOX(self), self->lines);
    gtk_box_append(GTK_BOX(self), adders);
}
