#include "ui/teaching/stage.h"

#include "frame/lesson/lesson.h"
#include "report/text.h"
#include "ui/forms/roll-panel.h"
#include "ui/state/runner.h"
#include "ui/teaching/stage-parts.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

enum { LONG_RUN = 1000 };

struct _OdStage {
    GtkWidget parent;
    OdDocument *lesson;
    OdRunner *runner;
    bool has_sequel, rewinds;

    int index;
    bool asking;
    OdSetup *setup; /* the step's, as the offered inputs have changed it */
    /* The latest result and the setup that it is of. Both are NULL until the step has one. */
    OdReport *report;
    OdSetup *solved;
    OdRollPanel *rolls; /* NULL unless the step is rolled */
    GArray *cases;      /* what a pupil has marked; NULL unless there is a question with such */
    bool awaits_run;    /* going on would skip the experiment */

    GtkWidget *title, *position, *spinner, *heading, *question, *verdict, *text, *problem;
    GtkWidget *inputs, *roll_place, *roll_count, *guess, *guess_problem, *back, *next, *marking,
        *marks, *check;
    OdStagePicture *picture;
};

G_DEFINE_FINAL_TYPE(OdStage, od_stage, GTK_TYPE_WIDGET)

static const OdEntry *entry_of(OdStage *self) {
    return od_document_entry(self->lesson, self->index);
}

static const OdStep *step_of(OdStage *self) {
    return &entry_of(self)->step;
}

static bool is_last(OdStage *self) {
    return self->index + 1 == od_document_count(self->lesson);
}

static void show_sentences(GtkWidget *label, const char *text) {
    g_autofree char *whole = od_with_whole_sums(text);
    g_autofree char *wrappable = od_wrappable(whole);
    od_label_show(label, wrappable);
}

/* For a setup with no words of its own to quote it. */
static void show_headline(OdStage *self, const OdReport *report) {
    if (step_of(self)->question || *entry_of(self)->note || report->headline.figures == 0)
        return;
    const OdResult *figure = &report->headline.figure[0];
    g_autofree char *value = od_step_answer_words(step_of(self), figure->cell);
    g_autofree char *headline = g_strdup_printf("%s: %s", figure->label, value);
    show_sentences(self->verdict, headline);
}

/* The words take their numbers from the report, so they follow the inputs. */
static void show_marked_result(OdStage *self, bool checked) {
    const OdStep *step = step_of(self);
    if (!self->report) {
        od_label_show(self->question, NULL);
        od_label_show(self->text, NULL);
        od_stage_picture_show(self->picture, NULL, NULL, NULL, step->notation);
        return;
    }
    g_autoptr(OdReport) view = od_step_view(step, self->report);
    g_autoptr(OdReport) report = self->asking ? od_step_hide(step, view) : od_report_ref(view);
    g_autofree char *words = od_step_words(entry_of(self), self->asking, self->solved, report);
    g_autofree char *answered =
        od_step_fill(step, self->asking ? NULL : step->question, self->solved, report);

    if (self->rolls && od_roll_panel_rolls(self->rolls).count == 0)
        od_step_clear_run(report);
    if (self->cases)
        od_cases_show(self->cases, checked, step, report);
    g_autoptr(GPtrArray) lit = od_step_lit(step, report);

    show_sentences(self->question, answered);
    show_headline(self, report);
    show_sentences(self->text, words);
    od_stage_picture_show(self->picture, report, od_step_card(step, report), lit, step->notation);
}

static void show_result(OdStage *self) {
    show_marked_result(self, false);
}

static void show_marks(OdStage *self, bool checked) {
    g_autofree char *verdict = self->cases ? od_cases_verdict(self->cases) : NULL;
    od_label_show(self->marks, checked && verdict ? verdict : _("Click those that count."));
    gtk_widget_set_sensitive(self->check, verdict != NULL);
    gtk_widget_set_visible(self->marking, self->cases != NULL);
}

/* With none marked. */
static void offer_cases(OdStage *self) {
    g_clear_pointer(&self->cases, g_array_unref);
    if (self->asking && self->report) {
        g_autoptr(OdReport) view = od_step_view(step_of(self), self->report);
        self->cases = od_step_cases(step_of(self), view);
    }
    od_stage_picture_offer(self->picture, self->cases);
    show_marks(self, false);
}

static void on_picked(OdStage *self, int place) {
    g_array_index(self->cases, OdCase, place).is_marked ^= true;
    show_marks(self, false);
    show_result(self);
}

static void on_check(OdStage *self) {
    show_marks(self, true);
    show_marked_result(self, true);
    gtk_widget_grab_focus(self->guess);
}

static void show_busy(OdStage *self, bool busy) {
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), busy);
    gtk_widget_set_visible(self->spinner, busy);
}

static const char *onward_label(OdStage *self) {
    if (self->asking)
        return _("Show Answer");
    if (self->awaits_run)
        return _("Roll the Dice");
    if (!is_last(self))
        return _("Next");
    return self->has_sequel ? _("Next Lesson") : _("Finish");
}

static void stop_awaiting_run(OdStage *self) {
    self->awaits_run = false;
    gtk_button_set_label(GTK_BUTTON(self->next), onward_label(self));
}

static void count_rolls(OdStage *self) {
    const int count = od_roll_panel_rolls(self->rolls).count;
    g_autofree char *text = od_run_words(self->report, count, step_of(self)->notation);
    show_sentences(self->roll_count, text);
    if (count >= LONG_RUN)
        stop_awaiting_run(self);
    od_roll_panel_carry_on(self->rolls);
}

static void on_computed(OdReport *report, const GError *error, gpointer data) {
    OdStage *self = data;
    g_autofree char *problem = error ? od_key_reword(self->setup->sheet, error->message) : NULL;

    show_busy(self, false);
    od_label_show(self->problem, problem);
    if (!report)
        return;
    g_clear_pointer(&self->report, od_report_unref);
    g_clear_pointer(&self->solved, od_setup_free);
    self->report = od_report_ref(report);
    self->solved = od_setup_copy(self->setup);
    offer_cases(self);
    show_result(self);
    if (self->rolls)
        count_rolls(self);
}

static void compute(OdStage *self) {
    const OdRolls rolls = self->rolls ? od_roll_panel_rolls(self->rolls) : (OdRolls){0};
    od_runner_start(self->runner, od_step_request(entry_of(self), self->setup, rolls));
    show_busy(self, od_runner_job(self->runner) != NULL);
}

/* A verdict is about the numbers that were on show when it was given. */
static void on_changed(OdStage *self) {
    for (GtkWidget *input = gtk_widget_get_first_child(self->inputs); input;
         input = gtk_widget_get_next_sibling(input))
        od_stage_input_follow(OD_STAGE_INPUT(input));
    od_label_show(self->verdict, NULL);
    compute(self);
}

static void offer_inputs(OdStage *self) {
    g_autoptr(GArray) offers = od_step_offers(step_of(self), self->setup, NULL);
    for (guint i = 0; offers && i < offers->len; i++) {
        GtkWidget *input = od_stage_input_new(self->setup, &g_array_index(offers, OdOffer, i));
        g_signal_connect_swapped(input, "changed", G_CALLBACK(on_changed), self);
        gtk_box_append(GTK_BOX(self->inputs), input);
    }
    gtk_widget_set_visible(self->inputs, offers && offers->len > 0);
}

static void offer_rolls(OdStage *self) {
    /* Only a run can be drawn before anything is rolled. */
    const bool starts_empty = g_strcmp0(step_of(self)->card, "run") == 0;
    self->rolls =
        od_step_is_rolled(step_of(self)) ? od_roll_panel_new_for_stage(starts_empty) : NULL;
    adw_bin_set_child(ADW_BIN(self->roll_place), GTK_WIDGET(self->rolls));
    gtk_widget_set_visible(self->roll_place, self->rolls != NULL);
    od_label_show(self->roll_count, NULL);
    if (self->rolls)
        g_signal_connect_swapped(self->rolls, "changed", G_CALLBACK(on_changed), self);
}

/* Enter then does what the step is there for. */
static void take_focus(OdStage *self) {
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (self->asking)
        gtk_widget_grab_focus(self->guess);
    else if (self->rolls)
        gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->rolls)));
    else
        gtk_widget_grab_focus(self->next);
}

static void set_asking(OdStage *self, bool asking) {
    self->asking = asking;
    gtk_editable_set_text(GTK_EDITABLE(self->guess), "");
    /* The field can take the focus only while it is shown, and must not be hidden with it. */
    gtk_widget_set_visible(self->guess, TRUE);
    take_focus(self);
    gtk_widget_set_visible(self->guess, asking);
    gtk_widget_set_sensitive(self->back, self->index > 0 || self->rewinds ||
                                             (step_of(self)->question && !asking));
    gtk_button_set_label(GTK_BUTTON(self->next), onward_label(self));
    od_label_show(self->verdict, NULL);
    od_label_show(self->guess_problem, NULL);
    offer_cases(self);
}

static void drop_step(OdStage *self) {
    g_clear_pointer(&self->report, od_report_unref);
    g_clear_pointer(&self->solved, od_setup_free);
    g_clear_pointer(&self->setup, od_setup_free);
    g_clear_pointer(&self->cases, g_array_unref);
}

void od_stage_go_to(OdStage *self, int index, bool answered) {
    g_autofree char *position =
        g_strdup_printf(_("Step %d of %d"), index + 1, od_document_count(self->lesson));
    g_auto(GStrv) headings = od_document_labels(self->lesson);

    /* The controls that are about to go must not have the focus. */
    gtk_widget_grab_focus(self->next);
    od_widget_remove_children(self->inputs);
    drop_step(self);
    self->index = index;
    self->setup = od_setup_copy(entry_of(self)->setup);

    od_label_show(self->position, position);
    od_label_show(self->heading, headings[index]);
    od_label_show(self->problem, NULL);
    offer_inputs(self);
    offer_rolls(self);
    self->awaits_run = self->rolls && !answered;
    set_asking(self, step_of(self)->question && !answered);
    show_result(self);
    compute(self);
}

int od_stage_step(OdStage *self) {
    return self->index;
}

/* A guess that cannot be read keeps the answer hidden, and is told why. */
static void reveal(OdStage *self) {
    const OdCell *answer = self->report ? od_step_answer(step_of(self), self->report) : NULL;
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->guess)));
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GError) error = NULL;
    OdGuess guess = {.words = ""};

    if (*g_strstrip(typed) && od_runner_job(self->runner))
        return;
    if (*typed && answer && !od_guess_read(arena, typed, answer, &guess, &error)) {
        od_label_show(self->guess_problem, error->message);
        gtk_widget_grab_focus(self->guess);
        return;
    }
    g_autofree char *marks = self->cases ? od_cases_verdict(self->cases) : NULL;
    set_asking(self, false);
    show_result(self);
    show_sentences(self->verdict, marks ? marks : "");
    if (!answer || od_runner_job(self->runner))
        return;

    g_autofree char *value = od_step_answer_words(step_of(self), answer);
    g_autofree char *truth = g_strdup_printf(_("The answer is %s."), value);
    g_autofree char *verdict = g_strjoin(" ", truth, *guess.words ? guess.words : marks, NULL);
    show_sentences(self->verdict, g_strchomp(verdict));
}

static void roll_long_run(OdStage *self) {
    stop_awaiting_run(self);
    gtk_widget_activate_action(GTK_WIDGET(self->rolls), "dice.roll", "i", LONG_RUN);
}

void od_stage_take_up_rolls(OdStage *self, OdRolls rolls) {
    od_roll_panel_set_rolls(self->rolls, rolls);
}

void od_stage_forward(OdStage *self) {
    if (self->asking)
        reveal(self);
    else if (self->awaits_run)
        roll_long_run(self);
    else if (is_last(self))
        g_signal_emit_by_name(self, "finished");
    else
        od_stage_go_to(self, self->index + 1, false);
}

void od_stage_back(OdStage *self) {
    if (step_of(self)->question && !self->asking)
        od_stage_go_to(self, self->index, false);
    else if (self->index > 0)
        od_stage_go_to(self, self->index - 1, true);
    else if (self->rewinds)
        g_signal_emit_by_name(self, "rewound");
}

void od_stage_allow_rewinding(OdStage *self) {
    self->rewinds = true;
    gtk_widget_set_sensitive(self->back, TRUE);
}

bool od_stage_prefers_nudging(OdStage *self, GtkWidget *field) {
    return gtk_widget_get_visible(self->inputs) && gtk_widget_is_ancestor(field, self->guess) &&
           !*gtk_editable_get_text(GTK_EDITABLE(field));
}

void od_stage_nudge(OdStage *self, int steps) {
    GtkWidget *input = gtk_widget_get_focus_child(self->inputs);
    if (!input)
        input = gtk_widget_get_first_child(self->inputs);
    if (input)
        od_stage_input_nudge(OD_STAGE_INPUT(input), steps);
}

static void od_stage_dispose(GObject *object) {
    OdStage *self = OD_STAGE(object);
    g_clear_pointer(&self->runner, od_runner_free);
    od_widget_remove_children(GTK_WIDGET(self));
    G_OBJECT_CLASS(od_stage_parent_class)->dispose(object);
}

static void od_stage_finalize(GObject *object) {
    drop_step(OD_STAGE(object));
    od_document_free(OD_STAGE(object)->lesson);
    G_OBJECT_CLASS(od_stage_parent_class)->finalize(object);
}

static void od_stage_class_init(OdStageClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_stage_dispose;
    G_OBJECT_CLASS(klass)->finalize = od_stage_finalize;
    g_signal_new("finished", OD_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("rewound", OD_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(OD_TYPE_STAGE_PICTURE);
    gtk_widget_class_set_css_name(widget_class, "stage");
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/stage.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdStage, title);
    gtk_widget_class_bind_template_child(widget_class, OdStage, position);
    gtk_widget_class_bind_template_child(widget_class, OdStage, spinner);
    gtk_widget_class_bind_template_child(widget_class, OdStage, heading);
    gtk_widget_class_bind_template_child(widget_class, OdStage, question);
    gtk_widget_class_bind_template_child(widget_class, OdStage, verdict);
    gtk_widget_class_bind_template_child(widget_class, OdStage, text);
    gtk_widget_class_bind_template_child(widget_class, OdStage, problem);
    gtk_widget_class_bind_template_child(widget_class, OdStage, inputs);
    gtk_widget_class_bind_template_child(widget_class, OdStage, roll_place);
    gtk_widget_class_bind_template_child(widget_class, OdStage, roll_count);
    gtk_widget_class_bind_template_child(widget_class, OdStage, guess);
    gtk_widget_class_bind_template_child(widget_class, OdStage, guess_problem);
    gtk_widget_class_bind_template_child(widget_class, OdStage, back);
    gtk_widget_class_bind_template_child(widget_class, OdStage, next);
    gtk_widget_class_bind_template_child(widget_class, OdStage, picture);
    gtk_widget_class_bind_template_child(widget_class, OdStage, marking);
    gtk_widget_class_bind_template_child(widget_class, OdStage, marks);
    gtk_widget_class_bind_template_child(widget_class, OdStage, check);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_check);
    gtk_widget_class_bind_template_callback(widget_class, od_stage_back);
    gtk_widget_class_bind_template_callback(widget_class, od_stage_forward);
}

static void od_stage_init(OdStage *self) {
    self->runner = od_runner_new(on_computed, self);
    gtk_widget_set_layout_manager(GTK_WIDGET(self), od_stage_layout_new());
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(take_focus), NULL);
}

OdStage *od_stage_new(const OdDocument *lesson, bool has_sequel) {
    OdStage *self = g_object_new(OD_TYPE_STAGE, NULL);

    self->lesson = od_document_copy(lesson);
    self->has_sequel = has_sequel;
    od_label_show(self->title, lesson->title);
    od_stage_go_to(self, 0, false);
    return self;
}
