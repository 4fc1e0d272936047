#include "ui/window/page.h"

#include "model/matchups.h"
#include "model/ranking.h"
#include "report/text.h"
#include "ui/forms/baseline-row.h"
#include "ui/forms/form.h"
#include "ui/forms/matchups-form.h"
#include "ui/forms/model-menu.h"
#include "ui/forms/roll-panel.h"
#include "ui/forms/sweep-panel.h"
#include "ui/results/card-flow.h"
#include "ui/results/headline-view.h"
#include "ui/state/runner.h"
#include "ui/widgets.h"
#include "ui/window/progress-line.h"
#include "ui/window/setup-tabs.h"

#include <adwaita.h>

#define PROGRESS_INTERVAL_MS 100
#define SIDEBAR_MARGIN 10

struct _OdPage {
    GtkBox parent;
    OdViewState *view;
    OdCurrentSetup *current;
    OdEntry *entry; /* the one that was last in front */
    OdRosterStore *store;
    OdMatchupsForm *matchups; /* NULL on a sheet's page */
    OdRunner *runner;
    OdRequest *running, *request;
    OdReport *report;
    OdReport *quick; /* while its slow part is being worked out */
    bool filling_in; /* `report` is a preview of the running work */
    bool is_left;    /* the matchups went out of sight, and do no work there */
    bool is_put_off; /* a recompute waits for them to come back */
    OdComparisonCache *solved;
    guint recompute, finish, ticker;

    OdHeadlineView *headline;
    GtkStack *tabs;
    GtkBox *question_row, *inputs;
    OdCardFlow *sheet_cards, *side_cards, *compare_cards, *sweep_cards, *roll_cards, *ranking_cards;
    GtkBox *compare_box, *sweep_box, *roll_box;
    /* These three are made when they are first shown. */
    GtkWidget *baseline;
    OdSweepPanel *sweep_panel;
    OdRollPanel *roll_panel;
    GtkStackPage *ranking_tab, *compare_tab, *sweep_tab, *roll_tab;
    OdSetupTabs *setups;
    GtkWidget *question, *note;
    OdProgressLine *progress;
    GtkWidget *problem, *busy, *tab_switcher;
};

G_DEFINE_FINAL_TYPE(OdPage, od_page, GTK_TYPE_BOX)

const char *od_page_view(OdPage *self) {
    return gtk_stack_get_visible_child_name(self->tabs);
}

static bool on_tab(OdPage *self, const char *name) {
    return g_strcmp0(od_page_view(self), name) == 0;
}

static void stop_progress(OdPage *self, const char *problem) {
    g_clear_handle_id(&self->ticker, g_source_remove);
    gtk_widget_set_visible(self->busy, FALSE);
    od_label_show(self->problem, problem);
    od_widget_set_class(GTK_WIDGET(self), "stale", problem != NULL);
}

/* The ranking alone, since under a large table it is out of sight. */
static void show_ranking(OdPage *self) {
    const OdTable *ranking = od_report_table(self->report, OD_RANKING_ID);
    const bool has_pairs = od_report_table(self->report, OD_MATCHUPS_ID) != NULL;
    g_autoptr(OdReport) alone = od_report_variant(self->report);

    if (has_pairs)
        g_array_set_size(alone->blocks, 0);
    if (ranking)
        od_report_add_table(alone, OD_PLACE_SHEET, ranking);
    else if (has_pairs)
        od_report_add_note(alone, OD_PLACE_SHEET, "unranked",
                           _("The ranking follows once every pair is worked out."));
    od_card_flow_show(self->ranking_cards, self->view, alone, OD_PLACE_SHEET);
}

static void show_report(OdPage *self) {
    if (on_tab(self, "ranking"))
        show_ranking(self);
    else if (on_tab(self, "sweep"))
        od_card_flow_show(self->sweep_cards, self->view, self->report, OD_PLACE_SWEEP);
    else if (on_tab(self, "compare"))
        od_card_flow_show(self->compare_cards, self->view, self->report, OD_PLACE_SHEET);
    else if (on_tab(self, "roll"))
        od_card_flow_show(self->roll_cards, self->view, self->report, OD_PLACE_ROLL);
    else
        od_card_flow_show(self->sheet_cards, self->view, self->report, OD_PLACE_SHEET);
    if (self->request->rolls.count)
        od_roll_panel_carry_on(self->roll_panel);
    od_card_flow_show(self->side_cards, self->view, self->report, OD_PLACE_BESIDE);
    od_headline_view_show(self->headline, self->view, self->report);
    g_signal_emit_by_name(self, "shown");
}

/* Takes the reference. */
static void put_report(OdPage *self, OdReport *report) {
    g_clear_pointer(&self->report, od_report_unref);
    self->report = report;
    show_report(self);
}

static gboolean show_progress(gpointer data) {
    OdPage *self = data;
    if (!self->filling_in)
        od_progress_line_show_job(self->progress, od_runner_job(self->runner));
    gtk_widget_set_visible(self->busy, TRUE);
    /* A problem on show is that of an earlier request. */
    od_label_show(self->problem, NULL);
    od_widget_set_class(GTK_WIDGET(self), "stale", !self->quick && !self->filling_in);
    if (self->quick && self->report != self->quick)
        put_report(self, od_report_ref(self->quick));
    return G_SOURCE_CONTINUE;
}

static void forget_slow_part(OdPage *self) {
    g_clear_handle_id(&self->finish, g_source_remove);
    g_clear_pointer(&self->quick, od_report_unref);
}

static void on_cancel(OdPage *self) {
    od_runner_cancel(self->runner);
    if (!self->quick && !self->filling_in) {
        stop_progress(self, _("Cancelled. The results are out of date until the next change."));
        return;
    }
    OdReport *known = od_report_variant(self->quick ? self->quick : self->report);
    od_report_drop_pending(known);
    forget_slow_part(self);
    stop_progress(self, _("Cancelled. Some results are missing until the next change."));
    od_widget_set_class(GTK_WIDGET(self), "stale", false);
    put_report(self, known);
}

static void start_slow_part(gpointer data) {
    OdPage *self = data;
    self->finish = 0;
    od_runner_start(self->runner, od_request_new_rest(self->request, self->quick));
}

/* Until progress shows, the slow part keeps its last figures, so that it does not blink. */
static void show_quick(OdPage *self, OdReport *quick) {
    OdReport *steady = self->report && !od_report_is_pending(self->report)
                           ? od_report_with_stand_ins(quick, self->report)
                           : NULL;
    self->quick = od_report_ref(quick);
    self->finish = g_idle_add_once(start_slow_part, self);
    self->ticker = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    put_report(self, steady ? steady : od_report_ref(quick));
}

static void queue_recompute(OdPage *self);

/* From now on, the report on show answers the request that was last started. */
static void adopt_running(OdPage *self) {
    if (!self->running)
        return;
    g_clear_pointer(&self->request, od_request_free);
    self->request = g_steal_pointer(&self->running);
}

static void on_preview(OdReport *so_far, gpointer data) {
    OdPage *self = data;
    self->filling_in = true;
    adopt_running(self);
    put_report(self, od_report_ref(so_far));
    od_progress_line_show_preview(self->progress, so_far);
    show_progress(self);
}

static void on_done(OdReport *report, const GError *error, gpointer data) {
    OdPage *self = data;
    forget_slow_part(self);
    const OdSheet *sheet = self->current ? od_current_setup_get(self->current)->sheet : NULL;
    g_autofree char *problem = NULL;
    if (error)
        problem = sheet ? od_key_reword(sheet, error->message) : g_strdup(error->message);
    stop_progress(self, problem);
    if (error)
        return;

    adopt_running(self);
    if (od_report_is_pending(report))
        show_quick(self, report);
    else
        put_report(self, od_report_ref(report));
    /* A sweep has no results to offer until there is a first report. */
    if (on_tab(self, "sweep") && !self->request->sweeps)
        queue_recompute(self);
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
        g_signal_connect_swapped(self->roll_panel, "changed", G_CALLBACK(queue_recompute), self);
        gtk_box_prepend(self->roll_box, GTK_WIDGET(self->roll_panel));
    }
    request->rolls = od_roll_panel_rolls(self->roll_panel);
}

static OdRequest *comparison_request(OdPage *self) {
    OdOpenDocument *open = od_current_setup_document(self->current);
    const OdEntry *front = od_current_setup_entry(self->current);
    g_autoptr(OdDocument) document =
        od_document_part(od_open_document_get(open), front->setup->sheet);

    if (!self->baseline) {
        self->solved = od_comparison_cache_new();
        self->baseline = od_baseline_row_new(open, front->setup->sheet);
        gtk_box_prepend(self->compare_box, self->baseline);
    }
    /* It may be a stand-in. */
    od_document_put(document, front, 0, NULL);
    document->showing = front->id;
    OdRequest *request = od_request_new_comparison(document, front->setup->sheet);
    od_request_use_cache(request, self->solved);
    return request;
}

static OdRequest *make_request(OdPage *self) {
    if (!self->current)
        return od_matchups_form_request(self->matchups);
    if (on_tab(self, "compare"))
        return comparison_request(self);

    OdRequest *request = od_request_new_sheet(od_current_setup_get(self->current));
    if (on_tab(self, "sweep") && self->report && self->request->kind == OD_REQUEST_SHEET)
        add_sweep(self, request);
    else if (on_tab(self, "roll"))
        add_rolls(self, request);
    return request;
}

static gboolean recompute(gpointer data) {
    OdPage *self = data;
    self->recompute = 0;
    if (self->quick)
        stop_progress(self, NULL);
    forget_slow_part(self);
    g_clear_pointer(&self->running, od_request_free);
    self->running = make_request(self);
    self->filling_in = false;
    if (!self->ticker)
        self->ticker = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    od_runner_start(self->runner, od_request_new_quick(self->running));
    return G_SOURCE_REMOVE;
}

/* However many edits come in together, there is one recompute, before the next frame. */
static void queue_recompute(OdPage *self) {
    self->is_put_off = self->is_left;
    if (!self->is_left && !self->recompute && self->runner)
        self->recompute = g_idle_add_full(G_PRIORITY_HIGH_IDLE, recompute, self, NULL);
}

/* The form may only have turned to another row of a list, which leaves the entry as it is. */
static void on_setup_changed(OdPage *self) {
    const OdEntry *entry = od_current_setup_entry(self->current);
    if (entry == self->entry)
        return;
    g_clear_pointer(&self->entry, od_entry_unref);
    self->entry = od_entry_ref(entry);
    od_label_show(self->note, entry->note);
    queue_recompute(self);
}

/* A comparison also follows the setups that are not in front. */
static void on_document_changed(OdPage *self) {
    if (on_tab(self, "compare") && gtk_widget_get_mapped(GTK_WIDGET(self)))
        queue_recompute(self);
}

/* A cell whose one input is a record's name is about that record, and the form turns to it. */
static void on_cell_selected(OdPage *self) {
    GtkWidget *owner = od_view_state_owner(self->view);
    OdKey key;
    if (!owner || !gtk_widget_is_ancestor(owner, GTK_WIDGET(self)))
        return;
    const OdSetup *setup = od_current_setup_get(self->current);
    if (!od_key_read(setup->sheet, od_view_state_inputs(self->view), &key, NULL) ||
        !key.field->is_name || key.record >= od_setup_count(setup, key.group))
        return;
    od_current_setup_move_cursor(self->current, key.group, key.record);
}

static void bind_setup(OdPage *self) {
    const OdSheet *sheet = od_current_setup_get(self->current)->sheet;
    od_form_add(self->inputs, self->current, self->view, self->store);
    od_setup_tabs_bind(self->setups, self->current);
    od_label_show(self->question, _(sheet->summary));
    if (sheet->profiles.give)
        gtk_box_append(self->question_row, od_model_menu_new(self->current, self->store));
    gtk_stack_page_set_visible(self->roll_tab, sheet->roll != NULL);
    g_signal_connect_object(self->current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_current_setup_document(self->current), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "selected", G_CALLBACK(on_cell_selected), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

/* The pairs that are done stay in the form's cache, so the work goes on where it stopped. */
static void on_matchups_left(OdPage *self) {
    self->is_left = true;
    if (!self->runner || !od_page_is_busy(self))
        return;
    self->is_put_off = true;
    g_clear_handle_id(&self->recompute, g_source_remove);
    g_clear_handle_id(&self->ticker, g_source_remove);
    od_runner_cancel(self->runner);
}

static void on_matchups_shown(OdPage *self) {
    self->is_left = false;
    if (self->is_put_off)
        queue_recompute(self);
}

/* The usual width is for two sides' inputs next to each other. Here the table needs it more. */
static void narrow_sidebar(OdPage *self) {
    GtkWidget *column = gtk_widget_get_parent(GTK_WIDGET(self->inputs));
    gtk_widget_remove_css_class(column, "sidebar-column");
    g_object_set(column, "margin-start", SIDEBAR_MARGIN, "margin-end", SIDEBAR_MARGIN, "margin-top",
                 SIDEBAR_MARGIN, "margin-bottom", SIDEBAR_MARGIN, NULL);
}

static void bind_rosters(OdPage *self) {
    self->matchups = OD_MATCHUPS_FORM(od_matchups_form_new(self->store));
    gtk_box_append(self->inputs, GTK_WIDGET(self->matchups));
    od_label_show(self->question,
                  _("How does each model of one roster fare against each of another?"));
    gtk_widget_set_visible(GTK_WIDGET(self->setups), FALSE);
    g_object_bind_property(self->busy, "visible", self->tab_switcher, "hexpand",
                           G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
    gtk_stack_page_set_visible(self->ranking_tab, TRUE);
    gtk_stack_page_set_visible(self->compare_tab, FALSE);
    gtk_stack_page_set_visible(self->sweep_tab, FALSE);
    gtk_stack_page_set_visible(self->roll_tab, FALSE);
    narrow_sidebar(self);
    g_signal_connect(self, "unmap", G_CALLBACK(on_matchups_left), NULL);
    g_signal_connect(self, "map", G_CALLBACK(on_matchups_shown), NULL);
    g_signal_connect_object(self->matchups, "changed", G_CALLBACK(queue_recompute), self,
                            G_CONNECT_SWAPPED);
}

/* A selection on a tab or a page that is left would light cells that are out of sight. */
static void on_view_changed(OdPage *self) {
    if (!self->runner)
        return;
    od_view_state_select(self->view, NULL, NULL, NULL, NULL);
    if (self->report)
        od_headline_view_show(self->headline, self->view, self->report);
}

/* Both tabs of the matchups show one report. */
static void on_tab_changed(OdPage *self) {
    if (self->current)
        queue_recompute(self);
    else if (self->report)
        show_report(self);
    on_view_changed(self);
}

static void od_page_dispose(GObject *object) {
    OdPage *self = OD_PAGE(object);
    g_clear_handle_id(&self->recompute, g_source_remove);
    g_clear_handle_id(&self->ticker, g_source_remove);
    forget_slow_part(self);
    g_clear_pointer(&self->runner, od_runner_free);
    g_clear_pointer(&self->running, od_request_free);
    g_clear_pointer(&self->request, od_request_free);
    g_clear_pointer(&self->report, od_report_unref);
    g_clear_pointer(&self->solved, od_comparison_cache_unref);
    g_clear_pointer(&self->entry, od_entry_unref);
    g_clear_object(&self->current);
    g_clear_object(&self->store);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(od_page_parent_class)->dispose(object);
}

static void od_page_class_init(OdPageClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_page_dispose;
    g_signal_new("shown", OD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(OD_TYPE_CARD_FLOW);
    g_type_ensure(OD_TYPE_HEADLINE_VIEW);
    g_type_ensure(OD_TYPE_PROGRESS_LINE);
    g_type_ensure(OD_TYPE_SETUP_TABS);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/page.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdPage, headline);
    gtk_widget_class_bind_template_child(widget_class, OdPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, OdPage, inputs);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sheet_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, side_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, ranking_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, ranking_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, setups);
    gtk_widget_class_bind_template_child(widget_class, OdPage, question);
    gtk_widget_class_bind_template_child(widget_class, OdPage, question_row);
    gtk_widget_class_bind_template_child(widget_class, OdPage, note);
    gtk_widget_class_bind_template_child(widget_class, OdPage, problem);
    gtk_widget_class_bind_template_child(widget_class, OdPage, progress);
    gtk_widget_class_bind_template_child(widget_class, OdPage, busy);
    gtk_widget_class_bind_template_child(widget_class, OdPage, tab_switcher);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void od_page_init(OdPage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    od_widget_speak_only_on_show(GTK_WIDGET(self));
    od_widget_speak_only_on_show(GTK_WIDGET(self->sheet_cards));
    od_widget_speak_only_on_show(GTK_WIDGET(self->ranking_cards));
    od_widget_speak_only_on_show(GTK_WIDGET(self->compare_box));
    od_widget_speak_only_on_show(GTK_WIDGET(self->sweep_box));
    od_widget_speak_only_on_show(GTK_WIDGET(self->roll_box));
}

OdPage *od_page_new(OdViewState *view, OdRosterStore *store, OdCurrentSetup *current) {
    OdPage *self = g_object_new(OD_TYPE_PAGE, NULL);
    self->view = g_object_ref(view);
    self->store = g_object_ref(store);
    g_set_object(&self->current, current);
    self->runner = od_runner_new(on_done, self);
    od_runner_show_previews(self->runner, on_preview);

    if (current)
        bind_setup(self);
    else
        bind_rosters(self);
    g_signal_connect_swapped(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_changed), self);
    g_signal_connect(self, "map", G_CALLBACK(on_view_changed), NULL);
    queue_recompute(self);
    return self;
}

OdReport *od_page_report(OdPage *self) {
    return self->report;
}

const OdRequest *od_page_request(OdPage *self) {
    return self->request;
}

bool od_page_is_busy(OdPage *self) {
    return self->recompute || self->finish || od_runner_job(self->runner);
}

bool od_page_is_current(OdPage *self) {
    return self->report && !od_page_is_busy(self) && !self->is_put_off &&
           !gtk_widget_get_visible(self->problem);
}

void od_page_focus_inputs(OdPage *self) {
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    gtk_widget_child_focus(GTK_WIDGET(self->inputs), GTK_DIR_TAB_FORWARD);
}

void od_page_show_tab(OdPage *self, const char *name) {
    GtkWidget *view = gtk_stack_get_child_by_name(self->tabs, name);
    if (view && gtk_stack_page_get_visible(gtk_stack_get_page(self->tabs, view)))
        gtk_stack_set_visible_child(self->tabs, view);
}

void od_page_edit_entry(OdPage *self, bool on_note) {
    od_setup_tabs_edit(self->setups, on_note);
}
