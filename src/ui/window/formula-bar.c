#include "ui/window/parts.h"

#include "frame/cells/names.h"
#include "report/text.h"
#include "ui/cells/cell-list.h"
#include "ui/cells/things.h"
#include "ui/widgets/widgets.h"

struct _OdFormulaBar {
    GtkBox parent;
    OdViewState *view;
    OdCurrentSetup *current; /* of the page on show; NULL if that has no setup */
    GtkWidget *sign, *title, *editor;
    OdNameEntry *name;
    OdFormulaEntry *formula;
    GtkLabel *working;
    int working_width; /* that its text was fitted to */
    guint entry;       /* the id of the tab whose cell it shows */
    bool is_selecting;
};

G_DEFINE_FINAL_TYPE(OdFormulaBar, od_formula_bar, GTK_TYPE_BOX)

static bool shows_cell(OdFormulaBar *self) {
    return gtk_widget_get_visible(self->editor);
}

static const char *problem_of(OdFormulaBar *self) {
    const char *problem = od_name_entry_problem(self->name);
    return problem ? problem : od_formula_entry_mistake(self->formula);
}

static const char *words_of(OdFormulaBar *self) {
    const char *working = od_view_state_working(self->view);

    if (od_formula_entry_is_roaming(self->formula))
        return _("Click a result or an input of this tab");
    if (problem_of(self))
        return problem_of(self);
    if (*working)
        return working;
    return shows_cell(self) ? _("Type a formula, or click a result or an input")
                            : _("Select a cell to see how it is worked out");
}

static void show_words(OdFormulaBar *self) {
    self->working_width = gtk_widget_get_width(GTK_WIDGET(self->working));
    od_widget_set_class(GTK_WIDGET(self->working), "field-problem",
                        od_name_entry_problem(self->name) ||
                            od_formula_entry_is_wrong(self->formula));
    od_formula_text_show(self->working, words_of(self));
}

void od_formula_bar_fit(OdFormulaBar *self) {
    if (self->working_width != gtk_widget_get_width(GTK_WIDGET(self->working)))
        show_words(self);
}

static void select_cell(OdFormulaBar *self, int index) {
    const OdSolvedCell *solved = od_current_setup_solved(self->current, index);
    const OdCell reading = {.text = solved->reading};
    g_autoptr(OdArena) arena = od_arena_new();
    const OdNamed named =
        od_formula_named(arena, solved->formula, od_current_setup_get(self->current),
                         od_current_setup_report(self->current));
    const bool has_working = solved->value && solved->kind != OD_SOLVED_RANDOM;

    self->is_selecting = true;
    od_view_state_select(self->view, GTK_WIDGET(self),
                         has_working       ? solved->value
                         : solved->reading ? &reading
                                           : NULL,
                         NULL, NULL);
    od_view_state_light(self->view, named.results, named.inputs);
    self->is_selecting = false;
}

static void let_go(OdFormulaBar *self) {
    if (!shows_cell(self))
        return;
    gtk_widget_set_visible(self->editor, FALSE);
    od_name_entry_show(self->name, NULL, 0);
    od_formula_entry_bind(self->formula, NULL, 0);
    if (od_view_state_owner(self->view) == GTK_WIDGET(self))
        g_signal_emit_by_name(self, "released");
    show_words(self);
}

static void show_name(OdFormulaBar *self, int index) {
    const OdSetupCell cell = od_setup_cell(od_current_setup_get(self->current), index);

    od_label_show(self->title, cell.is_built_in ? cell.name : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->name), !cell.is_built_in);
    od_name_entry_show(self->name, cell.is_built_in ? NULL : self->current, index);
}

static bool has_lost_cell(OdFormulaBar *self) {
    return od_formula_entry_index(self->formula) < 0 ||
           od_current_setup_entry(self->current)->id != self->entry;
}

static void leave_editor(OdFormulaBar *self) {
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
}

static void on_judged(OdFormulaBar *self) {
    if (!shows_cell(self))
        return;
    if (od_formula_entry_is_roaming(self->formula)) {
        show_words(self);
    } else if (has_lost_cell(self)) {
        /* GTK would hand the focus of a hidden entry to the window's first button. */
        if (gtk_widget_get_focus_child(self->editor))
            leave_editor(self);
        let_go(self);
    } else {
        select_cell(self, od_formula_entry_index(self->formula));
        show_words(self);
    }
}

static void on_setup_changed(OdFormulaBar *self) {
    if (!shows_cell(self))
        return;
    gtk_widget_set_sensitive(GTK_WIDGET(self->name), !has_lost_cell(self));
    if (!has_lost_cell(self))
        show_name(self, od_formula_entry_index(self->formula));
    show_words(self);
}

static void show_cell(OdFormulaBar *self, int index) {
    self->entry = od_current_setup_entry(self->current)->id;
    gtk_widget_set_visible(self->editor, TRUE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->name), TRUE);
    show_name(self, index);
    od_formula_entry_bind(self->formula, self->current, index);
}

void od_formula_bar_add_cell(OdFormulaBar *self) {
    const int index = self->current ? od_formula_add_blank(self->current, GTK_WIDGET(self)) : -1;

    if (index < 0)
        return;
    show_cell(self, index);
    od_formula_entry_fill_blank(self->formula);
}

void od_formula_bar_roam(OdFormulaBar *self, OdFormulaEntry *entry) {
    if (entry != self->formula)
        show_cell(self, od_formula_entry_index(entry));
    od_formula_entry_roam(self->formula, entry, self->current);
    show_words(self);
}

void od_formula_bar_follow(OdFormulaBar *self, OdCurrentSetup *current) {
    if (current == self->current)
        return;
    if (od_formula_entry_is_roaming(self->formula) && current &&
        od_current_setup_entry(current)->id == od_current_setup_entry(self->current)->id)
        od_formula_entry_roam(self->formula, self->formula, current);
    else
        let_go(self);
    if (self->current)
        g_signal_handlers_disconnect_by_data(self->current, self);
    g_set_object(&self->current, current);
    if (current)
        g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                                G_CONNECT_SWAPPED);
    gtk_widget_set_sensitive(self->sign, current != NULL);
}

void od_formula_bar_follow_focus(OdFormulaBar *self, GtkWidget *focus) {
    GtkWidget *row = focus ? gtk_widget_get_ancestor(focus, OD_TYPE_CELL_ROW) : NULL;
    const int index = row ? od_formula_entry_index(od_cell_row_entry(OD_CELL_ROW(row))) : -1;

    if (index >= 0 && self->current && index != od_formula_entry_index(self->formula) &&
        gtk_widget_get_ancestor(focus, OD_TYPE_FORMULA_ENTRY))
        show_cell(self, index);
}

/* A selection ends whenever a view or a tab is left, which does not end the typing. */
static void on_selected(OdFormulaBar *self) {
    GtkWidget *owner = od_view_state_owner(self->view);

    if (!self->is_selecting && owner != GTK_WIDGET(self) &&
        !od_formula_entry_is_roaming(self->formula))
        let_go(self);
    show_words(self);
}

/* A drag selects some of the working, to copy it. */
static void on_working_clicked(OdFormulaBar *self) {
    if (gtk_label_get_selection_bounds(self->working, NULL, NULL))
        return;
    if (shows_cell(self))
        od_formula_entry_focus(self->formula);
    else
        od_formula_bar_add_cell(self);
}

static gboolean on_tooltip(OdFormulaBar *self, int x, int y, gboolean keyboard,
                           GtkTooltip *tooltip) {
    gtk_tooltip_set_text(tooltip, words_of(self));
    return !g_str_equal(gtk_label_get_text(self->working), words_of(self)) ||
           pango_layout_is_ellipsized(gtk_label_get_layout(self->working));
}

void od_formula_bar_bind(OdFormulaBar *self, OdViewState *view) {
    self->view = g_object_ref(view);
    g_signal_connect_object(view, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
}

static GtkWidget *editor_new(OdFormulaBar *self) {
    GtkWidget *editor = g_object_new(GTK_TYPE_BOX, "spacing", 4, "visible", FALSE, NULL);

    self->title = gtk_label_new(NULL);
    self->name = g_object_new(OD_TYPE_NAME_ENTRY, "tooltip-text", _("Rename"), NULL);
    self->formula = od_formula_entry_new("=");
    gtk_widget_add_css_class(self->title, "cell-name");
    od_widget_set_name(GTK_WIDGET(self->name), _("Name of the cell"));
    od_widget_set_name(GTK_WIDGET(self->formula), _("Formula"));
    g_signal_connect_swapped(self->name, "judged", G_CALLBACK(show_words), self);
    g_signal_connect_swapped(self->name, "done", G_CALLBACK(leave_editor), self);
    g_signal_connect_swapped(self->formula, "judged", G_CALLBACK(on_judged), self);
    g_signal_connect_swapped(self->formula, "done", G_CALLBACK(leave_editor), self);
    gtk_box_append(GTK_BOX(editor), self->title);
    gtk_box_append(GTK_BOX(editor), GTK_WIDGET(self->name));
    gtk_box_append(GTK_BOX(editor), GTK_WIDGET(self->formula));
    return editor;
}

static GtkLabel *working_new(OdFormulaBar *self) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "selectable", TRUE, "can-focus",
                     FALSE, "single-line-mode", TRUE, "has-tooltip", TRUE, NULL);
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect_swapped(label, "query-tooltip", G_CALLBACK(on_tooltip), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_working_clicked), self);
    gtk_widget_add_controller(label, click);
    return GTK_LABEL(label);
}

static void od_formula_bar_dispose(GObject *object) {
    G_OBJECT_CLASS(od_formula_bar_parent_class)->dispose(object);
    g_clear_object(&OD_FORMULA_BAR(object)->current);
    g_clear_object(&OD_FORMULA_BAR(object)->view);
}

static void od_formula_bar_class_init(OdFormulaBarClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_formula_bar_dispose;
    g_signal_new("released", OD_TYPE_FORMULA_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_formula_bar_init(OdFormulaBar *self) {
    self->sign = g_object_new(GTK_TYPE_BUTTON, "label", "ƒx", "has-frame", FALSE, "tooltip-text",
                              _("Add a formula of your own (=)"), "focus-on-click", FALSE, NULL);
    self->editor = editor_new(self);
    self->working = working_new(self);
    g_object_set(self, "spacing", 6, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(self->sign, "fx");
    od_widget_set_name(self->sign, _("Add a Formula"));
    g_signal_connect_swapped(self->sign, "clicked", G_CALLBACK(od_formula_bar_add_cell), self);
    gtk_box_append(GTK_BOX(self), self->sign);
    gtk_box_append(GTK_BOX(self), self->editor);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->working));
}
