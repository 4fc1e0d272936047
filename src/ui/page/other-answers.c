#include "ui/page/other-answers.h"

#include "report/cell-text.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/runner.h"
#include "ui/widgets/widgets.h"

/* An old figure stays for this long, so that quick answers do not blink. */
enum { PATIENCE_MS = 150 };

struct _OdOtherAnswer {
    GtkButton parent;
    const OdSheet *sheet;
    OdCurrentSetup *current;
    OdViewState *view;
    OdRunner *runner;
    OdReport *results; /* NULL while there are none */
    guint start, patience;
};

G_DEFINE_FINAL_TYPE(OdOtherAnswer, od_other_answer, GTK_TYPE_BUTTON)

static void say(OdOtherAnswer *self, const char *words) {
    g_autofree char *text = g_strdup_printf("%s: %s", od_sheet_title(self->sheet), words);
    od_label_show(gtk_button_get_child(GTK_BUTTON(self)), text);
    od_widget_set_name(GTK_WIDGET(self), text);
}

static void show_results(OdOtherAnswer *self) {
    if (!self->results)
        return;
    const OdResult *result = od_report_result(self->results, self->sheet->headline);
    g_autofree char *value = od_cell_show(result->cell, od_view_state_notation(self->view));
    g_autofree char *words = g_strconcat(result->label, " ", value, NULL);
    say(self, words);
}

static void on_done(OdReport *report, const GError *error, gpointer data) {
    OdOtherAnswer *self = data;
    g_clear_handle_id(&self->patience, g_source_remove);
    g_clear_pointer(&self->results, od_report_unref);
    self->results = report ? od_report_ref(report) : NULL;
    if (error)
        say(self, _("no answer"));
    show_results(self);
}

static void on_patience_over(gpointer data) {
    OdOtherAnswer *self = data;
    self->patience = 0;
    g_clear_pointer(&self->results, od_report_unref);
    say(self, "…");
}

static void start(gpointer data) {
    OdOtherAnswer *self = data;
    g_autoptr(OdSetup) setup = od_setup_as(od_current_setup_get(self->current), self->sheet);
    OdRequest *request = od_request_new_sheet(setup);

    self->start = 0;
    request->kind = OD_REQUEST_RESULTS;
    od_runner_start(self->runner, request);
}

static void stop(OdOtherAnswer *self) {
    g_clear_handle_id(&self->start, g_source_remove);
    g_clear_handle_id(&self->patience, g_source_remove);
    od_runner_cancel(self->runner);
}

/* The work begins once the page's own answer has been drawn. */
static void on_setup_changed(OdOtherAnswer *self) {
    const bool shown =
        od_setup_goes_beyond(od_current_setup_get(self->current), od_first_question(self->sheet));

    stop(self);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown) {
        on_patience_over(self);
        return;
    }
    self->start = g_idle_add_once(start, self);
    self->patience = g_timeout_add_once(PATIENCE_MS, on_patience_over, self);
}

static void od_other_answer_finalize(GObject *object) {
    OdOtherAnswer *self = OD_OTHER_ANSWER(object);
    stop(self);
    od_runner_free(self->runner);
    g_clear_pointer(&self->results, od_report_unref);
    g_object_unref(self->current);
    g_object_unref(self->view);
    G_OBJECT_CLASS(od_other_answer_parent_class)->finalize(object);
}

static void od_other_answer_class_init(OdOtherAnswerClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_other_answer_finalize;
}

static void od_other_answer_init(OdOtherAnswer *self) {
    self->runner = od_runner_new(on_done, self);
    g_object_set(self, "child", od_line_new(60), "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "other-answer");
}

void od_other_answers_add(GtkBox *line, OdCurrentSetup *current, OdViewState *view) {
    const OdSheet *own = od_current_setup_get(current)->sheet;

    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        if (*sheet == own || !od_sheets_share_setups(*sheet, own))
            continue;
        OdOtherAnswer *self =
            g_object_new(OD_TYPE_OTHER_ANSWER, "action-target", g_variant_new_string((*sheet)->id),
                         "action-name", "win.page", "tooltip-text", _((*sheet)->summary), NULL);
        self->sheet = *sheet;
        self->current = g_object_ref(current);
        self->view = g_object_ref(view);
        g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(view, "restyled", G_CALLBACK(show_results), self,
                                G_CONNECT_SWAPPED);
        gtk_box_append(line, GTK_WIDGET(self));
        say(self, "…");
        on_setup_changed(self);
    }
}
