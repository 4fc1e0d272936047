#include "ui/window/lesson-pane.h"

#include "report/cell-text.h"
#include "report/text.h"
#include "ui/widgets.h"

#define LARGEST_GUESS 1000

struct _OdLessonPane {
    GtkBox parent;
    OdWindow *window;
    OdPage *page;
    const OdLesson *lesson;
    guint step;
    bool guessing, scrolled, own_area;

    GtkWidget *title, *position, *text, *verdict, *guess_row, *unit, *back, *next;
    GtkSpinButton *guess;
};

G_DEFINE_FINAL_TYPE(OdLessonPane, od_lesson_pane, GTK_TYPE_BOX)

static const OdStep *step_of(OdLessonPane *self) {
    return &g_array_index(self->lesson->steps, OdStep, self->step);
}

static OdCurrentSetup *setup_of(OdLessonPane *self) {
    return od_window_setup(self->window, self->lesson->sheet->id);
}

static void show_area(OdLessonPane *self, bool area) {
    g_action_group_change_action_state(G_ACTION_GROUP(self->window), "area",
                                       g_variant_new_boolean(area));
}

/* The words take their numbers from the report, so they follow when the learner moves an input. */
static void on_shown(OdLessonPane *self) {
    const OdReport *report = od_page_report(self->page);
    const OdStep *step = step_of(self);
    const OdCell *answer = step->answer ? od_lesson_cell(report, step->answer) : NULL;
    const bool chance = answer && answer->unit == OD_UNIT_CHANCE;
    g_autofree char *text = od_lesson_fill(self->guessing ? step->question : step->text, report);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const OdTable *table = od_lesson_light(step, report, cells);

    od_label_show(self->text, text);
    od_label_show(self->unit, chance ? "%" : NULL);
    gtk_spin_button_set_range(self->guess, 0, chance ? 100 : LARGEST_GUESS);
    od_view_state_light(od_window_view(self->window), cells);
    if (table && !self->scrolled)
        od_page_reveal(self->page, table);
    self->scrolled = true;
}

/* A zoom moves the cards, and with them the cells that the step talks about. */
static void on_restyled(OdLessonPane *self) {
    const OdReport *report = od_page_report(self->page);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const OdTable *table = report ? od_lesson_light(step_of(self), report, cells) : NULL;
    if (table)
        od_page_reveal(self->page, table);
}

static void show_controls(OdLessonPane *self) {
    const bool last = self->step + 1 == self->lesson->steps->len;
    g_autofree char *position =
        g_strdup_printf(_("Step %u of %u"), self->step + 1, self->lesson->steps->len);

    od_label_show(self->position, position);
    gtk_widget_set_visible(self->guess_row, self->guessing);
    gtk_widget_set_sensitive(self->back, self->step > 0);
    const char *onward = last ? _("Finish") : _("Next");
    gtk_button_set_label(GTK_BUTTON(self->next), self->guessing ? _("Show Answer") : onward);
    od_page_veil(self->page, self->guessing);
}

static void go_to(OdLessonPane *self, guint index) {
    self->step = index;
    const OdStep *step = step_of(self);
    g_autoptr(OdSetup) setup = od_lesson_setup(self->lesson, step);

    self->guessing = step->question != NULL;
    self->scrolled = false;
    od_label_show(self->verdict, NULL);
    gtk_spin_button_set_value(self->guess, 0);
    show_controls(self);
    show_area(self, step->area);
    od_page_show_tab(self->page, step->tab);
    od_current_setup_lend(setup_of(self), setup);
    gtk_widget_grab_focus(self->guessing ? GTK_WIDGET(self->guess) : self->next);
}

static void reveal_answer(OdLessonPane *self) {
    gtk_spin_button_update(self->guess);
    const OdCell *answer = od_lesson_cell(od_page_report(self->page), step_of(self)->answer);
    g_autofree char *truth = answer ? od_cell_show(answer, OD_NOTATION_PERCENT) : g_strdup("?");
    g_autofree char *guess = g_strjoin(" ", gtk_editable_get_text(GTK_EDITABLE(self->guess)),
                                       gtk_label_get_text(GTK_LABEL(self->unit)), NULL);
    g_autofree char *verdict =
        gtk_spin_button_get_value(self->guess) > 0
            ? g_strdup_printf(_("You guessed %s. The answer is %s."), g_strchomp(guess), truth)
            : g_strdup_printf(_("The answer is %s."), truth);

    self->guessing = false;
    gtk_widget_grab_focus(self->next);
    od_label_show(self->verdict, verdict);
    show_controls(self);
    on_shown(self);
}

static void on_next(OdLessonPane *self) {
    if (self->guessing && od_page_is_busy(self->page))
        return;
    if (self->guessing)
        reveal_answer(self);
    else if (self->step + 1 < self->lesson->steps->len)
        go_to(self, self->step + 1);
    else
        od_lesson_pane_leave(self);
}

static void on_back(OdLessonPane *self) {
    go_to(self, self->step - 1);
}

void od_lesson_pane_leave(OdLessonPane *self) {
    g_signal_handlers_disconnect_by_data(self->page, self);
    g_signal_handlers_disconnect_by_data(od_window_view(self->window), self);
    od_current_setup_take_back(setup_of(self));
    show_area(self, self->own_area);
    od_page_veil(self->page, false);
    od_page_show_tab(self->page, "sheet");
    od_page_set_lesson(self->page, NULL);
}

static void od_lesson_pane_class_init(OdLessonPaneClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/lesson-pane.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, title);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, position);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, text);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, verdict);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, guess_row);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, guess);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, unit);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, back);
    gtk_widget_class_bind_template_child(widget_class, OdLessonPane, next);
    gtk_widget_class_bind_template_callback(widget_class, on_back);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, od_lesson_pane_leave);
}

static void od_lesson_pane_init(OdLessonPane *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Enter shows the answer. Before GTK 4.14 only a spin button's inner text has this signal. */
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->guess)), "activate",
                             G_CALLBACK(on_next), self);
}

OdLessonPane *od_lesson_pane_start(OdWindow *window, const OdLesson *lesson) {
    OdLessonPane *self = g_object_new(OD_TYPE_LESSON_PANE, NULL);
    od_window_show_page(window, lesson->sheet->id);
    self->window = window;
    self->page = od_window_page(window);
    self->lesson = lesson;
    self->own_area = od_view_state_as_area(od_window_view(window));

    od_label_show(self->title, lesson->title);
    od_page_set_lesson(self->page, GTK_WIDGET(self));
    g_signal_connect_object(self->page, "shown", G_CALLBACK(on_shown), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(od_window_view(window), "restyled", G_CALLBACK(on_restyled), self,
                            G_CONNECT_SWAPPED);
    go_to(self, 0);
    return self;
}
