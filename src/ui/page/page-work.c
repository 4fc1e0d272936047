/* What a page asks to have worked out, and what it shows while it waits. */
#include "ui/page/page-private.h"

#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "ui/forms/compare-panel.h"
#include "ui/widgets/widgets.h"

#define PROGRESS_INTERVAL_MS 100

static void stop_progress(OdPage *self, const char *problem) {
    g_clear_handle_id(&self->ticker, g_source_remove);
    gtk_widget_set_visible(self->busy, FALSE);
    od_label_show(self->problem, problem);
    od_widget_set_class(self->problem, "cancelled", false);
    od_widget_set_class(GTK_WIDGET(self), "stale", problem != NULL);
}

static gboolean show_progress(gpointer data) {
    OdPage *self = data;
    if (!self->filling_in || self->pending)
        od_progress_line_show_job(self->progress, od_runner_job(self->runner));
    gtk_widget_set_visible(self->busy, TRUE);
    /* A problem on show is that of an earlier request. */
    od_label_show(self->problem, NULL);
    od_widget_set_class(GTK_WIDGET(self), "stale", !self->filling_in);
    if (self->pending && self->report != self->pending)
        od_page_put_report(self, od_report_ref(self->pending));
    return G_SOURCE_CONTINUE;
}

static void say_cancelled(OdPage *self, const char *words) {
    stop_progress(self, words);
    od_widget_set_class(self->problem, "cancelled", true);
}

void od_page_cancel(OdPage *self) {
    od_runner_cancel(self->runner);
    if (!self->filling_in) {
        say_cancelled(self, _("Cancelled. The results are out of date until the next change."));
        return;
    }
    OdReport *known = od_report_variant(self->pending ? self->pending : self->report);
    od_report_drop_pending(known);
    g_clear_pointer(&self->pending, od_report_unref);
    say_cancelled(self, _("Cancelled. Some results are missing until the next change."));
    od_widget_set_class(GTK_WIDGET(self), "stale", false);
    od_page_put_report(self, known);
}

/* Until progress shows, the slow part keeps its last figures, so that it does not blink. */
static void show_pending(OdPage *self, OdReport *report) {
    OdReport *steady = self->report && !od_report_is_pending(self->report)
                           ? od_report_with_stand_ins(report, self->report)
                           : NULL;
    stop_progress(self, NULL);
    self->pending = od_report_ref(report);
    self->ticker = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    od_page_put_report(self, steady ? steady : od_report_ref(report));
}

/* From now on, the report on show answers the request that was last started. */
static void adopt_running(OdPage *self) {
    if (!self->running)
        return;
    g_clear_pointer(&self->request, od_request_free);
    self->request = g_steal_pointer(&self->running);
}

/* A mistake in a cell that is built in would empty the page with every other keystroke. */
static bool spoils_answer(const OdSetup *setup, const OdReport *report) {
    for (int i = 0; i < report->cell_count; i++)
        if (report->cells[i].mistake && od_setup_cell(setup, i).is_built_in)
            return true;
    return false;
}

/* The form shows the cells of every report. Returns whether the page keeps its last one instead. */
static bool share_or_hold(OdPage *self, OdReport *report) {
    if (!self->current)
        return false;
    const OdRequest *request = self->running ? self->running : self->request;
    const bool is_sheet = request->kind == OD_REQUEST_SHEET;

    self->is_held = is_sheet && self->report && self->answered == self->entry->id &&
                    self->request->kind == OD_REQUEST_SHEET &&
                    !spoils_answer(self->request->setup, self->report) &&
                    spoils_answer(request->setup, report);
    self->answered = self->entry->id;
    od_current_setup_set_report(self->current, is_sheet ? report : NULL);
    return self->is_held;
}

static void on_preview(OdReport *so_far, gpointer data) {
    OdPage *self = data;
    if (share_or_hold(self, so_far))
        return;
    self->filling_in = true;
    adopt_running(self);
    if (od_report_is_pending(so_far)) {
        show_pending(self, so_far);
        return;
    }
    od_page_put_report(self, od_report_ref(so_far));
    od_progress_line_show_preview(self->progress, od_runner_job(self->runner), so_far);
    show_progress(self);
}

static void on_done(OdReport *report, const GError *error, gpointer data) {
    OdPage *self = data;
    g_clear_pointer(&self->pending, od_report_unref);
    const OdSheet *sheet = self->current ? od_current_setup_get(self->current)->sheet : NULL;
    g_autofree char *problem = NULL;
    if (error)
        problem = sheet ? od_key_reword(sheet, error->message) : g_strdup(error->message);
    stop_progress(self, problem);
    if (error && sheet && !od_setup_check(od_current_setup_get(self->current), NULL))
        od_page_show_results(self, false);
    if (error)
        return;
    if (share_or_hold(self, report)) {
        od_widget_set_class(GTK_WIDGET(self), "stale", true);
        return;
    }

    adopt_running(self);
    od_page_put_report(self, od_report_ref(report));
    /* A sweep has no results to offer until there is a first report. */
    if (od_page_on_tab(self, "sweep") && !self->request->sweeps)
        od_page_queue_recompute(self);
}

static void add_sweep(OdPage *self, OdRequest *request) {
    if (!self->sweep_panel) {
        self->sweep_panel = OD_SWEEP_PANEL(od_sweep_panel_new(self->current));
        gtk_box_prepend(self->sweep_box, GTK_WIDGET(self->sweep_panel));
    }
    od_sweep_panel_fill(self->sweep_panel, request, self->report);
}

static void add_rolls(OdPage *self, OdRequest *request) {
    if (!self->roll_panel) {
        self->roll_panel = g_object_new(OD_TYPE_ROLL_PANEL, NULL);
        g_signal_connect_swapped(self->roll_panel, "changed", G_CALLBACK(od_page_queue_recompute),
                                 self);
        gtk_box_prepend(self->roll_box, GTK_WIDGET(self->roll_panel));
    }
    request->rolls = od_roll_panel_rolls(self->roll_panel);
    od_request_add_class(request, od_current_setup_entry(self->current));
}

static OdRequest *comparison_request(OdPage *self) {
    OdOpenDocument *open = od_current_setup_document(self->current);
    const OdEntry *front = od_current_setup_entry(self->current);
    g_autoptr(OdDocument) document =
        od_document_part(od_open_document_get(open), front->setup->sheet);

    if (!self->compare_panel) {
        self->compare_panel = od_compare_panel_new(open, front->setup->sheet);
        gtk_box_prepend(self->compare_box, self->compare_panel);
    }
    /* It may be a stand-in. */
    if (!od_document_find(document, front->id))
        od_document_put(document, front, 0, NULL);
    document->showing = front->id;

    g_autoptr(GPtrArray) entries = od_document_compared_with(document, front);
    return od_request_new_comparison(document, entries, front->setup->sheet);
}

static OdRequest *make_request(OdPage *self) {
    if (!self->current)
        return od_matchups_form_request(self->matchups);
    if (od_page_on_tab(self, "compare"))
        return comparison_request(self);

    OdRequest *request = od_request_new_sheet(od_current_setup_get(self->current));
    if (od_page_on_tab(self, "sweep") && self->report && self->request->kind == OD_REQUEST_SHEET)
        add_sweep(self, request);
    else if (od_page_on_tab(self, "roll"))
        add_rolls(self, request);
    return request;
}

static gboolean recompute(gpointer data) {
    OdPage *self = data;
    self->recompute = 0;
    if (self->pending)
        stop_progress(self, NULL);
    g_clear_pointer(&self->pending, od_report_unref);
    g_clear_pointer(&self->running, od_request_free);
    self->running = make_request(self);
    self->filling_in = false;
    if (!self->ticker)
        self->ticker = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    od_progress_line_restart(self->progress);
    od_runner_start(self->runner, od_request_copy(self->running));
    return G_SOURCE_REMOVE;
}

void od_page_queue_recompute(OdPage *self) {
    self->is_put_off = self->is_left;
    if (!self->is_left && !self->recompute && self->runner)
        self->recompute = g_idle_add_full(G_PRIORITY_HIGH_IDLE, recompute, self, NULL);
}

/* The pairs that are done stay in the form's cache. */
void od_page_pause(OdPage *self) {
    self->is_left = true;
    if (!self->runner || !od_page_is_busy(self))
        return;
    self->is_put_off = true;
    g_clear_handle_id(&self->recompute, g_source_remove);
    g_clear_handle_id(&self->ticker, g_source_remove);
    od_runner_cancel(self->runner);
}

void od_page_resume(OdPage *self) {
    self->is_left = false;
    if (self->is_put_off)
        od_page_queue_recompute(self);
}

void od_page_begin_work(OdPage *self) {
    self->runner = od_runner_new(on_done, self);
    od_runner_show_previews(self->runner, on_preview);
}

void od_page_end_work(OdPage *self) {
    g_clear_handle_id(&self->recompute, g_source_remove);
    g_clear_handle_id(&self->ticker, g_source_remove);
    g_clear_pointer(&self->pending, od_report_unref);
    g_clear_pointer(&self->runner, od_runner_free);
    g_clear_pointer(&self->running, od_request_free);
    g_clear_pointer(&self->request, od_request_free);
    g_clear_pointer(&self->report, od_report_unref);
}

bool od_page_is_busy(OdPage *self) {
    return self->recompute || od_runner_job(self->runner);
}

bool od_page_is_current(OdPage *self) {
    return self->report && !od_page_is_busy(self) && !self->is_put_off && !self->is_held &&
           !gtk_widget_get_visible(self->problem);
}
