#include "ui/forms/roster-editor.h"

#include "files/disk.h"
#include "files/export/destination.h"
#include "files/export/roster-csv.h"
#include "files/import/reading.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/forms/grid/record-grid.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

#define OD_TYPE_ROSTER_EDITOR (od_roster_editor_get_type())
G_DECLARE_FINAL_TYPE(OdRosterEditor, od_roster_editor, OD, ROSTER_EDITOR, AdwWindow)

struct _OdRosterEditor {
    AdwWindow parent;
    OdRosterStore *store;
    OdRoster *roster;
    bool is_stored, is_example;
    OdHistory history; /* of this roster alone: the store's has other windows' steps too */
    OdRecordGrid *grid;
    GtkWidget *name, *search, *table, *problem, *status;
};

G_DEFINE_FINAL_TYPE(OdRosterEditor, od_roster_editor, ADW_TYPE_WINDOW)

static const OdListForm *roster_form(void) {
    return od_sheet_for_rosters()->profiles.form;
}

static OdRoster *stored_at(OdRosterEditor *self, guint index) {
    return od_roster_store_contents(self->store)->rosters->pdata[index];
}

/* 0 if it is not among the user's rosters. Another window may move it at any time. */
static guint own_index(OdRosterEditor *self) {
    return self->is_stored ? od_roster_store_find(self->store, self->roster->title) : 0;
}

static char *status_text(OdRosterEditor *self) {
    const int current = od_record_grid_current(self->grid);
    if (self->is_example)
        return g_strdup(_("This is the example. Your first change makes a copy of it."));
    if (self->roster->models == 0)
        return g_strdup(_("There are no models yet."));
    const char *uncounted =
        current >= 0 ? od_profile_value(&self->roster->model[current], "uncounted").text : "";
    if (*uncounted)
        return g_strdup_printf(_("Not counted for %s: %s"),
                               od_profile_name(&self->roster->model[current]), uncounted);
    if (current >= 0)
        return g_strdup_printf(_("Model %d of %d: %s"), current + 1, self->roster->models,
                               od_profile_name(&self->roster->model[current]));
    return g_strdup_printf(_("Models listed: %d of %d"), od_record_grid_listed(self->grid),
                           self->roster->models);
}

static void show_state(OdRosterEditor *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    const bool has_current = od_record_grid_current(self->grid) >= 0;
    g_autofree char *status = status_text(self);

    od_label_show(self->status, status);
    gtk_widget_action_set_enabled(widget, "roster.duplicate", has_current);
    gtk_widget_action_set_enabled(widget, "roster.delete", has_current);
    gtk_widget_action_set_enabled(widget, "roster.export", self->roster->models > 0);
    gtk_widget_action_set_enabled(widget, "roster.undo",
                                  od_history_can_travel(&self->history, OD_UNDO));
    gtk_widget_action_set_enabled(widget, "roster.redo",
                                  od_history_can_travel(&self->history, OD_REDO));
}

static void show_problem(OdRosterEditor *self, const char *message) {
    od_label_show(self->problem, message);
}

static void show_roster(OdRosterEditor *self, OdRoster *roster) {
    od_roster_ref(roster);
    g_clear_pointer(&self->roster, od_roster_unref);
    self->roster = roster;
    gtk_editable_set_text(GTK_EDITABLE(self->name), roster->title);
    od_record_grid_show(self->grid);
}

static void store_roster(OdRosterEditor *self, OdRoster *roster) {
    guint index = own_index(self);

    show_problem(self, NULL);
    if (index > 0 || self->is_example)
        index = od_roster_store_replace(self->store, index, roster);
    else
        index = od_roster_store_add(self->store, roster);
    self->is_stored = true;
    self->is_example = false;
    show_roster(self, stored_at(self, index));
}

static void change(OdRosterEditor *self, OdRoster *roster) {
    od_history_record(&self->history, od_roster_ref(self->roster));
    store_roster(self, roster);
}

static int count_models(gpointer owner) {
    const OdRosterEditor *self = owner;
    return self->roster->models;
}

static OdValue get_value(gpointer owner, int model, const OdField *field) {
    const OdRosterEditor *self = owner;
    return self->roster->model[model].values[field - roster_form()->fields];
}

static bool is_moot(gpointer owner, int model, const OdField *field) {
    const OdRosterEditor *self = owner;
    return roster_form()->is_moot(self->roster->model[model].values, field);
}

static bool put_value(gpointer owner, int model, const OdField *field, const char *text,
                      GError **error) {
    OdRosterEditor *self = owner;
    g_autoptr(OdRoster) edited = od_roster_with_value(
        self->roster, model, (int)(field - roster_form()->fields), text, error);
    if (edited)
        change(self, edited);
    return edited != NULL;
}

static char *model_title(gpointer owner, int model) {
    const OdRosterEditor *self = owner;
    return g_strdup(od_profile_name(&self->roster->model[model]));
}

static void on_store_changed(OdRosterEditor *self) {
    const guint index = own_index(self);
    if (index > 0 && stored_at(self, index) != self->roster)
        show_roster(self, stored_at(self, index));
}

static void commit_name(OdRosterEditor *self) {
    g_autofree char *title = od_trimmed(gtk_editable_get_text(GTK_EDITABLE(self->name)));
    if (!*title || g_str_equal(title, self->roster->title)) {
        gtk_editable_set_text(GTK_EDITABLE(self->name), self->roster->title);
        return;
    }
    g_autoptr(OdRoster) renamed = od_roster_retitled(self->roster, title);
    change(self, renamed);
}

/* Takes whatever is being typed. False if it is refused. */
static bool commit(OdRosterEditor *self) {
    commit_name(self);
    return od_record_grid_commit(self->grid);
}

static void insert(OdRosterEditor *self, int at, const OdProfile *model) {
    g_autoptr(GError) error = NULL;
    g_autoptr(OdRoster) longer = od_roster_with_model(self->roster, at, model, &error);
    if (!longer) {
        show_problem(self, error->message);
        return;
    }
    change(self, longer);
    od_record_grid_go_to(self->grid, at);
}

static void add_model(OdRosterEditor *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdProfile initial = od_profile_initial(arena, roster_form()->fields);
    const OdProfile unnamed = od_profile_unnamed(arena, &initial);
    insert(self, self->roster->models, &unnamed);
}

static void duplicate_model(OdRosterEditor *self) {
    const int current = od_record_grid_current(self->grid);
    insert(self, current + 1, &self->roster->model[current]);
}

static void delete_model(OdRosterEditor *self) {
    g_autoptr(OdRoster) shorter =
        od_roster_spliced(self->roster, od_record_grid_current(self->grid), 1, NULL);
    change(self, shorter);
    /* The next model may be one that the search leaves out. */
    const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
    if (*search)
        od_record_grid_search(self->grid, search);
    else if (self->roster->models > 0)
        od_record_grid_go_to(self->grid, od_record_grid_current(self->grid));
}

static void travel(OdRosterEditor *self, OdTravel direction) {
    if (!od_history_can_travel(&self->history, direction))
        return;
    g_autoptr(OdRoster) roster =
        od_history_travel(&self->history, direction, od_roster_ref(self->roster));
    store_roster(self, roster);
}

static void undo(OdRosterEditor *self) {
    travel(self, OD_UNDO);
}

static void redo(OdRosterEditor *self) {
    travel(self, OD_REDO);
}

static void export_to(GtkWindow *window, const char *path, G_GNUC_UNUSED GVariant *data) {
    OdRosterEditor *self = OD_ROSTER_EDITOR(window);
    g_autoptr(GBytes) csv = od_roster_csv(self->roster, roster_form()->fields);
    g_autoptr(GError) error = NULL;

    if (!od_destination_check(path, &error) || !od_disk_write(path, csv, &error)) {
        od_dialog_message(window, _("Could Not Export"), error->message);
        return;
    }
    /* An import takes a model called "Total", say, for a row of sums. */
    g_autoptr(OdReading) reading = od_reading_new(roster_form(), csv, NULL);
    if (reading->error || reading->records != self->roster->models)
        od_dialog_message(window, _("Exported, but an Import Would Miss Some Models"),
                          reading->error ? reading->error : reading->notes);
}

static void export(OdRosterEditor *self) {
    g_autofree char *stem = od_disk_name_for(self->roster->title, "roster");
    g_autofree char *name = g_strconcat(stem, ".csv", NULL);
    od_dialog_choose(GTK_WINDOW(self), _("Export Roster"), name, "csv", export_to, NULL);
}

static void find(OdRosterEditor *self) {
    gtk_widget_grab_focus(self->search);
}

static const struct {
    const char *name, *keys;
    void (*run)(OdRosterEditor *self);
} actions[] = {
    {"roster.add", "<Control>n", add_model},
    {"roster.duplicate", "<Control>d", duplicate_model},
    {"roster.delete", "<Control>minus", delete_model},
    {"roster.undo", "<Control>z", undo},
    {"roster.redo", "<Control><Shift>z|<Control>y", redo},
    {"roster.export", "<Control>e", export},
    {"roster.find", "<Control>f", find},
};

static void on_action(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter) {
    if (!commit(OD_ROSTER_EDITOR(widget)))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, name))
            actions[i].run(OD_ROSTER_EDITOR(widget));
}

static gboolean on_escape(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED gpointer data) {
    OdRosterEditor *self = OD_ROSTER_EDITOR(widget);
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->name)), self->roster->title))
        gtk_editable_set_text(GTK_EDITABLE(self->name), self->roster->title);
    else if (!od_record_grid_cancel(self->grid))
        gtk_window_close(GTK_WINDOW(self));
    return TRUE;
}

static void on_search(OdRosterEditor *self) {
    od_record_grid_search(self->grid, gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void on_search_entered(OdRosterEditor *self) {
    od_record_grid_go_to_first(self->grid);
}

static void on_search_stopped(OdRosterEditor *self) {
    if (*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    else
        gtk_window_close(GTK_WINDOW(self));
}

/* A refused value keeps the window open once, so that its message is seen. */
static gboolean on_close_request(OdRosterEditor *self) {
    if (!commit(self))
        return TRUE;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    return FALSE;
}

static void od_roster_editor_dispose(GObject *object) {
    OdRosterEditor *self = OD_ROSTER_EDITOR(object);
    g_signal_handlers_disconnect_by_data(self->store, self);
    G_OBJECT_CLASS(od_roster_editor_parent_class)->dispose(object);
}

static void od_roster_editor_finalize(GObject *object) {
    OdRosterEditor *self = OD_ROSTER_EDITOR(object);
    g_object_unref(self->store);
    od_roster_unref(self->roster);
    od_history_clear(&self->history);
    G_OBJECT_CLASS(od_roster_editor_parent_class)->finalize(object);
}

static void od_roster_editor_class_init(OdRosterEditorClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = od_roster_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = od_roster_editor_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/roster-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdRosterEditor, name);
    gtk_widget_class_bind_template_child(widget_class, OdRosterEditor, search);
    gtk_widget_class_bind_template_child(widget_class, OdRosterEditor, table);
    gtk_widget_class_bind_template_child(widget_class, OdRosterEditor, problem);
    gtk_widget_class_bind_template_child(widget_class, OdRosterEditor, status);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, on_action);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void follow(OdRosterEditor *self, gpointer source, const char *signal, GCallback handler) {
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void od_roster_editor_init(OdRosterEditor *self) {
    GtkEventController *name_focus = gtk_event_controller_focus_new();
    const OdRecords models = {.fields = roster_form()->fields,
                              .owner = self,
                              .count = count_models,
                              .get = get_value,
                              .is_moot = is_moot,
                              .put = put_value,
                              .title = model_title};

    gtk_widget_init_template(GTK_WIDGET(self));
    od_editor_add(GTK_WINDOW(self));
    self->history = od_history_new((GDestroyNotify)od_roster_unref);
    self->grid = od_record_grid_new(&models, (OdGridLayout){.first = "qty name"});
    adw_bin_set_child(ADW_BIN(self->table), GTK_WIDGET(self->grid));
    gtk_widget_add_controller(self->name, name_focus);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        od_widget_add_shortcut(GTK_WIDGET(self), actions[i].keys,
                               gtk_named_action_new(actions[i].name));
    follow(self, self->grid, "refused", G_CALLBACK(show_problem));
    follow(self, self->grid, "moved", G_CALLBACK(show_state));
    follow(self, self->name, "activate", G_CALLBACK(commit_name));
    follow(self, name_focus, "leave", G_CALLBACK(commit_name));
    follow(self, self->search, "changed", G_CALLBACK(on_search));
    follow(self, self->search, "activate", G_CALLBACK(on_search_entered));
    follow(self, self->search, "stop-search", G_CALLBACK(on_search_stopped));
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}

void od_roster_editor_present(GtkWindow *parent, OdRosterStore *store, guint index) {
    OdRosterEditor *self = g_object_new(OD_TYPE_ROSTER_EDITOR, "transient-for", parent, NULL);
    const bool is_new = index == OD_NEW_ROSTER;
    g_autofree char *new_title =
        od_stored_rosters_unused_title(od_roster_store_contents(store), _("My roster"), NULL);

    self->store = g_object_ref(store);
    self->is_example = index == 0;
    self->is_stored = !is_new && !self->is_example;
    g_autoptr(OdRoster) roster =
        is_new ? od_roster_new(new_title) : od_roster_ref(stored_at(self, index));
    show_roster(self, roster);
    follow(self, store, "changed", G_CALLBACK(on_store_changed));
    gtk_widget_grab_focus(is_new ? self->name : self->search);
    gtk_window_present(GTK_WINDOW(self));
}
