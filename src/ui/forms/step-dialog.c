#include "ui/forms/step-dialog.h"

#include "frame/lesson/step-choices.h"
#include "report/text.h"
#include "ui/forms/offer-list.h"
#include "ui/state/runner.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/widgets.h"

typedef enum { CARD, ANSWER, FIND, LIT, BLANK, INTO_TEXT, INTO_QUESTION, PICKERS } Picker;

enum { MARKS_SHOWN, MARKS_HIDDEN };

struct _OdStepDialog {
    AdwWindow parent;
    OdOpenDocument *document;
    OdEntry *entry; /* as it was when the dialog opened */
    OdRunner *runner;
    OdReport *plain, *rolled; /* `rolled` stays NULL on a sheet without dice */

    OdArena *arena;
    const GArray *choices[PICKERS];
    GtkWidget *picker[PICKERS];
    bool is_worked_out; /* the reports are those of the answer that is typed */
    bool is_rolling;    /* the work under way is for `rolled` */
    bool has_asked;     /* it has had a question */
    bool ready;         /* the controls are filled, so a change is the user's */

    GtkEditable *lesson_title, *heading, *question, *typed_answer;
    GtkTextView *text;
    GtkSpinButton *place;
    GtkGrid *pickers;
    AdwBin *text_tools, *question_tools, *offers;
    GtkWidget *notation, *marks, *form, *preview, *problem, *apply;
};

G_DEFINE_FINAL_TYPE(OdStepDialog, od_step_dialog, ADW_TYPE_WINDOW)

static const char *chosen(OdStepDialog *self, Picker picker) {
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->picker[picker]));
    const GArray *choices = self->choices[picker];
    return index < choices->len ? g_array_index(choices, OdStepChoice, index).name : NULL;
}

static OdReport *report_for(OdStepDialog *self, const OdStep *step) {
    return od_step_needs_rolls(step) && self->rolled ? self->rolled : self->plain;
}

/* The step's label, if `inputs` still offers the one input that it names; otherwise NULL. */
static const char *kept_label(const OdEntry *entry, const char *inputs) {
    g_autoptr(GArray) before = od_step_offers(&entry->step, entry->setup, NULL);
    g_autoptr(GArray) now = od_step_offers(&(OdStep){.inputs = inputs}, entry->setup, NULL);
    if (!before || !now || before->len != 1 || now->len != 1)
        return NULL;
    const OdOffer *offer = &g_array_index(before, OdOffer, 0);
    return od_key_equal(offer->key, g_array_index(now, OdOffer, 0).key) ? offer->label : NULL;
}

/* As a step holds it, which the caller frees; NULL if none is typed. */
static char *typed_answer(OdStepDialog *self) {
    g_autofree char *typed = od_trimmed(gtk_editable_get_text(self->typed_answer));
    return *typed ? g_strconcat(*typed == '=' ? "" : "=", typed, NULL) : NULL;
}

/* What the controls say, which the caller unrefs; NULL for a text that is too long. */
static OdEntry *read_entry(OdStepDialog *self, GError **error) {
    g_autoptr(OdEntry) entry = od_entry_revise(self->entry);
    g_autofree char *inputs = od_offer_list_get(adw_bin_get_child(self->offers));
    g_autofree char *question = od_trimmed(gtk_editable_get_text(self->question));
    g_autofree char *typed = typed_answer(self);
    g_autofree char *note = NULL;
    const OdStep step = {.card = chosen(self, CARD),
                         .inputs = inputs,
                         .label = kept_label(self->entry, inputs),
                         .question = question,
                         .answer = typed ? typed : chosen(self, ANSWER),
                         .find = chosen(self, FIND),
                         .lit = chosen(self, LIT),
                         .blank = chosen(self, BLANK),
                         .corner = self->entry->step.corner,
                         .rows = self->entry->step.rows,
                         .columns = self->entry->step.columns,
                         .caption = self->entry->step.caption,
                         .notation = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->notation)),
                         .hides_marks = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->marks)) ==
                                        MARKS_HIDDEN};

    g_object_get(gtk_text_view_get_buffer(self->text), "text", &note, NULL);
    if (od_entry_set_name(entry, gtk_editable_get_text(self->heading), error) &&
        od_entry_set_note(entry, note, error) && od_entry_set_step(entry, &step, error))
        return g_steal_pointer(&entry);
    return NULL;
}

static void show_preview(OdStepDialog *self, const OdEntry *entry) {
    const OdStep *step = &entry->step;
    const OdReport *report = report_for(self, step);
    g_autofree char *question = od_step_words(entry, true, entry->setup, report);
    g_autofree char *text = od_step_fill(step, entry->note, entry->setup, report);
    const OdCell *answer = od_step_answer(step, report);
    g_autoptr(GString) all = g_string_new(step->question ? question : "");

    if (answer && od_cell_is_number(answer)) {
        g_autofree char *value = od_step_answer_words(step, answer);
        g_string_append_c(all, '\n');
        g_string_append_printf(all, _("The answer is %s."), value);
    }
    g_string_append_printf(all, "%s%s", all->len && *text ? "\n" : "", text);
    gtk_label_set_text(GTK_LABEL(self->preview), g_strchug(all->str));
}

static void check_step(OdStepDialog *self) {
    if (!self->is_worked_out)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(OdEntry) entry = read_entry(self, &error);
    if (entry) {
        show_preview(self, entry);
        od_step_check(entry, report_for(self, &entry->step), &error);
    }
    g_autofree char *problem = NULL;
    if (error)
        problem = g_strdup_printf(_("The step cannot be played: %s"), error->message);
    else if (entry && entry->step.question && !entry->step.answer)
        problem =
            g_strdup(_("Choose the value asked for, or type the answer, to have guesses marked."));
    od_label_show(self->problem, problem);
    gtk_widget_set_sensitive(self->apply, !error);
}

static void on_edited(OdStepDialog *self) {
    if (!self->ready)
        return;
    od_editor_mark_changed(GTK_WIDGET(self));
    check_step(self);
}

/* A first question most likely asks for the headline, which would be in plain view otherwise. */
static void on_question(OdStepDialog *self) {
    if (self->ready && !self->has_asked && !chosen(self, ANSWER)) {
        const int headline =
            od_step_choices_find(self->choices[ANSWER], self->entry->setup->sheet->headline);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->picker[ANSWER]), MAX(headline, 0));
    }
    self->has_asked |= *gtk_editable_get_text(self->question) != '\0';
    on_edited(self);
}

static void offer(OdStepDialog *self, Picker picker, GArray *choices, const char *name,
                  const OdReport *report) {
    const int place = od_step_choices_keep(self->arena, choices, name, report);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < choices->len; i++)
        g_ptr_array_add(labels, (char *)g_array_index(choices, OdStepChoice, i).label);
    self->choices[picker] = choices;
    od_drop_down_offer(self->picker[picker], labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->picker[picker]), place);
}

/* Only the bars of a number have a mean and a spread. A choice that was made stays in sight. */
static void offer_marks(OdStepDialog *self, const OdBlock *card) {
    const bool is_set = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->marks)) == MARKS_HIDDEN;
    const bool has_marks = card && card->chart && card->chart->kind == OD_CHART_BARS &&
                           (card->chart->mean || card->chart->overlay);
    gtk_widget_set_visible(self->marks, has_marks || is_set);
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(self->marks), has_marks || is_set);
}

/* Fills the lists that depend on the card. */
static void offer_cells(OdStepDialog *self, const OdStep *step) {
    const OdReport *report = report_for(self, step);
    GArray *answers = od_step_choices_new(self->arena, _("None"));
    GArray *values = od_step_choices_new(self->arena, _("Insert a Value"));
    GArray *find = od_step_choices_new(self->arena, _("Those of the event"));
    GArray *lit = od_step_choices_new(self->arena, _("None"));
    GArray *blank = od_step_choices_new(self->arena, _("Only the answer"));

    od_step_choices_add_values(self->arena, answers, step, report);
    od_step_choices_add_values(self->arena, values, step, report);
    od_step_choices_add_inputs(self->arena, values, self->entry->setup);
    od_step_choices_add_ranges(self->arena, find, step, report);
    od_step_choices_add_ranges(self->arena, lit, step, report);
    od_step_choices_add_ranges(self->arena, blank, step, report);
    self->ready = false;
    offer(self, ANSWER, answers, od_step_typed_answer(step) ? NULL : step->answer, report);
    offer(self, FIND, find, step->find, report);
    offer(self, LIT, lit, step->lit, report);
    offer(self, BLANK, blank, step->blank, report);
    offer(self, INTO_TEXT, values, NULL, report);
    offer(self, INTO_QUESTION, values, NULL, report);
    offer_marks(self, od_step_card(step, report));
    self->ready = true;
    check_step(self);
}

static void on_card(OdStepDialog *self) {
    if (!self->ready)
        return;
    od_editor_mark_changed(GTK_WIDGET(self));
    offer_cells(self, &(OdStep){.card = chosen(self, CARD),
                                .answer = chosen(self, ANSWER),
                                .find = chosen(self, FIND),
                                .lit = chosen(self, LIT),
                                .blank = chosen(self, BLANK)});
}

/* The placeholder that was just picked, or NULL. The list goes back to its label. */
static char *take_placeholder(OdStepDialog *self, Picker picker) {
    const char *name = self->ready ? chosen(self, picker) : NULL;
    if (!name)
        return NULL;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->picker[picker]), 0);
    return g_strdup_printf("{%s}", name);
}

static void insert_into_text(OdStepDialog *self) {
    g_autofree char *placeholder = take_placeholder(self, INTO_TEXT);
    if (!placeholder)
        return;
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(self->text), placeholder, -1);
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

static void insert_into_question(OdStepDialog *self) {
    g_autofree char *placeholder = take_placeholder(self, INTO_QUESTION);
    if (!placeholder)
        return;
    int position = gtk_editable_get_position(self->question);
    gtk_editable_insert_text(self->question, placeholder, -1, &position);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->question));
    gtk_editable_set_position(self->question, position);
}

static void compute(OdStepDialog *self, const char *card) {
    g_autoptr(OdEntry) entry = od_entry_revise(self->entry);
    g_autofree char *typed = typed_answer(self);

    od_step_assign(&entry->step, &(OdStep){.card = card, .answer = typed});
    self->is_worked_out = false;
    self->is_rolling = card != NULL;
    gtk_widget_set_sensitive(self->apply, FALSE);
    od_runner_start(self->runner, od_step_request(entry, entry->setup, (OdRolls){.seed = 1}));
}

static void on_typed_answer(OdStepDialog *self) {
    gtk_widget_set_sensitive(self->picker[ANSWER], !*gtk_editable_get_text(self->typed_answer));
    if (!self->ready)
        return;
    od_editor_mark_changed(GTK_WIDGET(self));
    compute(self, NULL);
}

static void on_computed(OdReport *report, const GError *error, gpointer data) {
    OdStepDialog *self = data;
    const OdSetup *setup = self->entry->setup;
    if (!report) {
        g_autofree char *message = od_key_reword(setup->sheet, error->message);
        od_label_show(self->problem, message);
        return;
    }

    OdReport **kept = self->is_rolling ? &self->rolled : &self->plain;
    g_clear_pointer(kept, od_report_unref);
    *kept = od_report_ref(report);
    if (setup->sheet->rolling.roll && !self->is_rolling) {
        compute(self, "run");
        return;
    }
    self->is_worked_out = true;
    if (self->ready) {
        check_step(self);
        return;
    }

    GArray *cards = od_step_choices_new(self->arena, _("The first card"));
    od_step_choices_add_cards(self->arena, cards, self->plain);
    if (self->rolled)
        od_step_choices_add_cards(self->arena, cards, self->rolled);
    offer(self, CARD, cards, self->entry->step.card, self->plain);
    offer_cells(self, &self->entry->step);
    gtk_widget_set_sensitive(self->form, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->heading));
}

static void on_apply(OdStepDialog *self) {
    g_autoptr(OdEntry) entry = read_entry(self, NULL);
    gtk_spin_button_update(self->place);
    if (entry)
        od_open_document_put_step(self->document, entry,
                                  gtk_spin_button_get_value_as_int(self->place) - 1,
                                  gtk_editable_get_text(self->lesson_title));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void od_step_dialog_dispose(GObject *object) {
    OdStepDialog *self = OD_STEP_DIALOG(object);
    self->ready = false;
    g_clear_pointer(&self->runner, od_runner_free);
    G_OBJECT_CLASS(od_step_dialog_parent_class)->dispose(object);
}

static void od_step_dialog_finalize(GObject *object) {
    OdStepDialog *self = OD_STEP_DIALOG(object);
    g_clear_pointer(&self->plain, od_report_unref);
    g_clear_pointer(&self->rolled, od_report_unref);
    od_entry_unref(self->entry);
    od_arena_free(self->arena);
    g_object_unref(self->document);
    G_OBJECT_CLASS(od_step_dialog_parent_class)->finalize(object);
}

static void od_step_dialog_class_init(OdStepDialogClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_step_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = od_step_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/step-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, lesson_title);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, question);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, text);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, place);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, pickers);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, text_tools);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, question_tools);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, offers);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, form);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, OdStepDialog, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_question);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void on_choice(OdStepDialog *self, GtkWidget *drop_down, GCallback handler) {
    g_signal_connect_object(drop_down, "notify::selected", handler, self, G_CONNECT_SWAPPED);
}

static void add_picker(OdStepDialog *self, Picker picker, const char *label, GCallback handler) {
    self->picker[picker] =
        od_grid_add_drop_down(self->pickers, picker > ANSWER ? picker + 1 : picker, label);
    gtk_widget_set_hexpand(self->picker[picker], TRUE);
    od_drop_down_enable_search(self->picker[picker]);
    on_choice(self, self->picker[picker], handler);
}

static void add_typed_answer(OdStepDialog *self, int row) {
    const char *label = _("Or type the answer");
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("such as 50, or 300*chance"),
                     "activates-default", TRUE, NULL);
    od_widget_set_name(entry, label);
    gtk_grid_attach(self->pickers,
                    g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row, 1,
                    1);
    gtk_grid_attach(self->pickers, entry, 1, row, 1, 1);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_typed_answer), self, G_CONNECT_SWAPPED);
    self->typed_answer = GTK_EDITABLE(entry);
}

/* A list that is the same for every setup. */
static GtkWidget *add_options(OdStepDialog *self, int row, const char *label,
                              const char *const *options) {
    GtkWidget *drop_down = od_grid_add_drop_down(self->pickers, row, label);
    gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))), 0, 0,
                           options);
    on_choice(self, drop_down, G_CALLBACK(on_edited));
    return drop_down;
}

static GtkWidget *new_inserter(OdStepDialog *self, AdwBin *bin, const char *name,
                               GCallback handler) {
    GtkWidget *drop_down = od_drop_down_new();
    od_widget_set_name(drop_down, name);
    od_drop_down_enable_search(drop_down);
    on_choice(self, drop_down, handler);
    adw_bin_set_child(bin, drop_down);
    return drop_down;
}

static void od_step_dialog_init(OdStepDialog *self) {
    const char *const notations[] = {[OD_NOTATION_PERCENT] = _("Percentages"),
                                     [OD_NOTATION_FRACTION] = _("Fractions"),
                                     [OD_NOTATION_ONE_IN] = _("1 in N"),
                                     [OD_NOTATION_DECIMAL] = _("Decimals"),
                                     NULL};
    const char *const marks[] = {
        [MARKS_SHOWN] = _("Marked on bars"), [MARKS_HIDDEN] = _("Left out"), NULL};
    gtk_widget_init_template(GTK_WIDGET(self));
    od_editor_add(GTK_WINDOW(self));
    self->arena = od_arena_new();
    self->runner = od_runner_new(on_computed, self);

    add_picker(self, CARD, _("Picture"), G_CALLBACK(on_card));
    add_picker(self, ANSWER, _("Value asked for"), G_CALLBACK(on_edited));
    add_typed_answer(self, ANSWER + 1);
    add_picker(self, FIND, _("Cells to find"), G_CALLBACK(on_edited));
    add_picker(self, LIT, _("Cells to ring"), G_CALLBACK(on_edited));
    add_picker(self, BLANK, _("Leave blank"), G_CALLBACK(on_edited));
    self->notation = add_options(self, BLANK + 2, _("Chances as"), notations);
    self->marks = add_options(self, BLANK + 3, _("Mean and spread"), marks);
    self->picker[INTO_TEXT] = new_inserter(
        self, self->text_tools, _("Insert a value into the text"), G_CALLBACK(insert_into_text));
    self->picker[INTO_QUESTION] =
        new_inserter(self, self->question_tools, _("Insert a value into the question"),
                     G_CALLBACK(insert_into_question));
}

static void show_place(OdStepDialog *self) {
    const OdDocument *lesson = od_open_document_get(self->document);
    const int index = od_document_index(lesson, self->entry->id);
    const int count = od_document_count(lesson) + (index < 0 ? 1 : 0);
    gtk_editable_set_text(self->lesson_title, lesson->title);
    gtk_spin_button_set_range(self->place, 1, count);
    gtk_spin_button_set_value(self->place, index < 0 ? count : index + 1);
    g_signal_connect(self->lesson_title, "changed", G_CALLBACK(od_editor_mark_changed), NULL);
    g_signal_connect(self->place, "value-changed", G_CALLBACK(od_editor_mark_changed), NULL);
}

void od_step_dialog_open(GtkWindow *window, OdOpenDocument *document, const OdSheet *sheet,
                         OdNotation notation) {
    OdStepDialog *self = g_object_new(OD_TYPE_STEP_DIALOG, "transient-for", window, NULL);
    const OdEntry *entry = od_open_document_front(document, sheet);

    self->document = g_object_ref(document);
    self->entry = od_entry_ref(entry);
    show_place(self);
    gtk_editable_set_text(self->heading, entry->name);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->heading),
                                   sheet->words.name(self->arena, entry->setup));
    gtk_editable_set_text(self->question, entry->step.question ? entry->step.question : "");
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), entry->note, -1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->notation),
                               od_step_is_plain(&entry->step) ? notation : entry->step.notation);
    if (od_step_typed_answer(&entry->step))
        gtk_editable_set_text(self->typed_answer, od_step_typed_answer(&entry->step));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->marks),
                               entry->step.hides_marks ? MARKS_HIDDEN : MARKS_SHOWN);
    adw_bin_set_child(self->offers, od_offer_list_new(entry->setup, entry->step.inputs,
                                                      G_CALLBACK(on_edited), self));
    compute(self, NULL);
    gtk_window_present(GTK_WINDOW(self));
}
