/* A page's widgets, and what makes it work again. */
#include "ui/page/page-private.h"

#include "report/text.h"
#include "ui/forms/form.h"
#include "ui/forms/profile-saver.h"
#include "ui/page/other-answers.h"
#include "ui/widgets/widgets.h"

G_DEFINE_FINAL_TYPE(OdPage, od_page, GTK_TYPE_BOX)

/* The form may only have turned to another row of a list, which leaves the entry as it is. */
static void on_setup_changed(OdPage *self) {
    const OdEntry *entry = od_current_setup_entry(self->current);
    if (entry == self->entry)
        return;
    g_clear_pointer(&self->entry, od_entry_unref);
    self->entry = od_entry_ref(entry);
    od_label_show(self->note, entry->note);
    od_page_queue_recompute(self);
}

/* A comparison also follows the setups that are not in front. */
static void on_document_changed(OdPage *self) {
    if (od_page_on_tab(self, "compare") && gtk_widget_get_mapped(GTK_WIDGET(self)))
        od_page_queue_recompute(self);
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

static void on_tallied(OdPage *self, const char *outcome, int count) {
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        od_current_setup_set_tally(self->current, outcome, count);
}

static void bind_setup(OdPage *self) {
    const OdSheet *sheet = od_current_setup_get(self->current)->sheet;
    od_form_add(self->inputs, self->current, self->view, self->store);
    od_setup_tabs_bind(self->setups, self->current);
    od_label_show(self->question, _(sheet->summary));
    if (sheet->profiles.give)
        gtk_box_append(self->question_row, od_profile_saver_new(self->current, self->store));
    od_other_answers_add(self->other_answers, self->current, self->view);
    gtk_stack_page_set_visible(self->roll_tab, sheet->rolling.roll != NULL);
    g_signal_connect_object(self->current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_current_setup_document(self->current), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "selected", G_CALLBACK(on_cell_selected), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "tallied", G_CALLBACK(on_tallied), self, G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

static void bind_rosters(OdPage *self) {
    self->matchups = OD_MATCHUPS_FORM(od_matchups_form_new(self->store));
    gtk_box_append(self->inputs, GTK_WIDGET(self->matchups));
    od_label_show(self->question,
                  _("How does each model of one roster fare against each of another?"));
    gtk_widget_set_visible(GTK_WIDGET(self->setups), FALSE);
    gtk_widget_set_visible(self->tab_switcher, FALSE);
    gtk_stack_page_set_visible(self->compare_tab, FALSE);
    gtk_stack_page_set_visible(self->sweep_tab, FALSE);
    gtk_stack_page_set_visible(self->roll_tab, FALSE);
    gtk_widget_add_css_class(gtk_widget_get_parent(GTK_WIDGET(self->inputs)), "one-side");
    g_signal_connect(self, "unmap", G_CALLBACK(od_page_pause), NULL);
    g_signal_connect(self, "map", G_CALLBACK(od_page_resume), NULL);
    g_signal_connect_object(self->matchups, "changed", G_CALLBACK(od_page_queue_recompute), self,
                            G_CONNECT_SWAPPED);
}

/* A selection on a tab or a page that is left would light cells that are out of sight. */
void od_page_select_headline(OdPage *self) {
    if (!self->runner)
        return;
    od_view_state_select(self->view, NULL, NULL, NULL, NULL);
    if (self->report)
        od_page_show_headline(self);
}

static void on_tab_changed(OdPage *self) {
    od_page_queue_recompute(self);
    od_page_select_headline(self);
}

static void od_page_dispose(GObject *object) {
    OdPage *self = OD_PAGE(object);
    od_page_end_work(self);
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
    g_type_ensure(OD_TYPE_VIEW_SWITCH);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/page.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdPage, headline);
    gtk_widget_class_bind_template_child(widget_class, OdPage, answer);
    gtk_widget_class_bind_template_child(widget_class, OdPage, other_answers);
    gtk_widget_class_bind_template_child(widget_class, OdPage, view_switch);
    gtk_widget_class_bind_template_child(widget_class, OdPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, OdPage, inputs);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sheet_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, side_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, roll_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, sweep_tab);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_box);
    gtk_widget_class_bind_template_child(widget_class, OdPage, compare_cards);
    gtk_widget_class_bind_template_child(widget_class, OdPage, duplicate);
    gtk_widget_class_bind_template_child(widget_class, OdPage, setups);
    gtk_widget_class_bind_template_child(widget_class, OdPage, question);
    gtk_widget_class_bind_template_child(widget_class, OdPage, question_row);
    gtk_widget_class_bind_template_child(widget_class, OdPage, note);
    gtk_widget_class_bind_template_child(widget_class, OdPage, problem);
    gtk_widget_class_bind_template_child(widget_class, OdPage, progress);
    gtk_widget_class_bind_template_child(widget_class, OdPage, busy);
    gtk_widget_class_bind_template_child(widget_class, OdPage, tab_switcher);
    gtk_widget_class_bind_template_callback_full(widget_class, "on_cancel",
                                                 G_CALLBACK(od_page_cancel));
}

static void od_page_init(OdPage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    od_widget_speak_only_on_show(GTK_WIDGET(self));
    od_widget_speak_only_on_show(GTK_WIDGET(self->sheet_cards));
    od_widget_speak_only_on_show(GTK_WIDGET(self->compare_box));
    od_widget_speak_only_on_show(GTK_WIDGET(self->sweep_box));
    od_widget_speak_only_on_show(GTK_WIDGET(self->roll_box));
}

OdPage *od_page_new(OdViewState *view, OdRosterStore *store, OdCurrentSetup *current) {
    OdPage *self = g_object_new(OD_TYPE_PAGE, NULL);
    self->view = g_object_ref(view);
    self->store = g_object_ref(store);
    g_set_object(&self->current, current);
    od_page_begin_work(self);

    if (current)
        bind_setup(self);
    else
        bind_rosters(self);
    g_signal_connect_swapped(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_changed), self);
    g_signal_connect(self, "map", G_CALLBACK(od_page_select_headline), NULL);
    od_page_queue_recompute(self);
    return self;
}

OdReport *od_page_report(OdPage *self) {
    return self->report;
}

const OdRequest *od_page_request(OdPage *self) {
    return self->request;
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
