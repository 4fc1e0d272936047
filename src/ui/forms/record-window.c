#include "ui/forms/rows.h"

#include "report/text.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

enum { WIDEST = 1180, TALLEST = 680 };

#define OD_TYPE_RECORD_WINDOW (od_record_window_get_type())
G_DECLARE_FINAL_TYPE(OdRecordWindow, od_record_window, OD, RECORD_WINDOW, AdwWindow)

struct _OdRecordWindow {
    AdwWindow parent;
    OdCurrentSetup *current;
    OdEntry *opened_on;
    OdRecordTable *table;
};

G_DEFINE_FINAL_TYPE(OdRecordWindow, od_record_window, ADW_TYPE_WINDOW)

static bool can_travel(OdRecordWindow *self, OdTravel direction) {
    const bool is_changed = od_current_setup_entry(self->current) != self->opened_on;
    return od_open_document_can_travel(od_current_setup_document(self->current), direction) &&
           (direction == OD_REDO || is_changed);
}

static void enable_travel(OdRecordWindow *self) {
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "list.undo", can_travel(self, OD_UNDO));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "list.redo", can_travel(self, OD_REDO));
}

/* The document's window does it, since a step may belong to another of its pages. */
static void travel(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter) {
    if (od_record_table_commit(OD_RECORD_WINDOW(widget)->table))
        gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(widget))),
                                   g_str_equal(name, "list.undo") ? "win.undo" : "win.redo", NULL);
}

static void escape(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter) {
    if (!od_record_table_cancel(OD_RECORD_WINDOW(widget)->table))
        gtk_window_close(GTK_WINDOW(widget));
}

/* A refused value keeps the window open once, so that its message is seen. */
static gboolean od_record_window_close_request(GtkWindow *window) {
    if (!od_record_table_commit(OD_RECORD_WINDOW(window)->table))
        return TRUE;
    gtk_window_set_focus(window, NULL);
    return GTK_WINDOW_CLASS(od_record_window_parent_class)->close_request(window);
}

static void od_record_window_finalize(GObject *object) {
    od_entry_unref(OD_RECORD_WINDOW(object)->opened_on);
    g_object_unref(OD_RECORD_WINDOW(object)->current);
    G_OBJECT_CLASS(od_record_window_parent_class)->finalize(object);
}

static void od_record_window_class_init(OdRecordWindowClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_record_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = od_record_window_close_request;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "list.undo", NULL, travel);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "list.redo", NULL, travel);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "list.escape", NULL, escape);
}

static void od_record_window_init(OdRecordWindow *self) {
    od_editor_add(GTK_WINDOW(self));
    od_widget_add_shortcut(GTK_WIDGET(self), "<Control>z", gtk_named_action_new("list.undo"));
    od_widget_add_shortcut(GTK_WIDGET(self), "<Control><Shift>z|<Control>y",
                           gtk_named_action_new("list.redo"));
    od_widget_add_shortcut(GTK_WIDGET(self), "Escape", gtk_named_action_new("list.escape"));
}

static void add_button(GtkWidget *bar, const char *icon, const char *label, const char *action) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label,
                                     "action-name", action, NULL);
    od_widget_set_name(button, label);
    adw_header_bar_pack_start(ADW_HEADER_BAR(bar), button);
}

void od_record_window_present(OdRecordTable *narrow, OdCurrentSetup *current) {
    GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(narrow)));
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *bar = adw_header_bar_new();
    OdRecordWindow *self = g_object_new(
        OD_TYPE_RECORD_WINDOW, "title", _("Edit List"), "transient-for", parent, "modal", TRUE,
        "destroy-with-parent", TRUE, "default-width", MIN(WIDEST, gtk_widget_get_width(parent)),
        "default-height", MIN(TALLEST, gtk_widget_get_height(parent)), "content", content, NULL);

    self->current = g_object_ref(current);
    self->opened_on = od_entry_ref(od_current_setup_entry(current));
    self->table = od_record_table_new_wide(narrow);
    GtkWidget *table = GTK_WIDGET(self->table);
    od_widget_add_shortcut(table, "<Control>n", gtk_named_action_new("table.add"));
    od_widget_add_shortcut(table, "<Control>d", gtk_named_action_new("table.duplicate"));
    od_widget_add_shortcut(table, "<Control>minus", gtk_named_action_new("table.delete"));
    od_widget_add_shortcut(table, "<Control>f", gtk_named_action_new("table.find"));
    add_button(bar, "edit-undo-symbolic", _("Undo"), "list.undo");
    add_button(bar, "edit-redo-symbolic", _("Redo"), "list.redo");
    gtk_box_append(GTK_BOX(content), bar);
    gtk_box_append(GTK_BOX(content), table);
    g_signal_connect_object(od_current_setup_document(current), "changed",
                            G_CALLBACK(enable_travel), self, G_CONNECT_SWAPPED);
    enable_travel(self);
    gtk_widget_activate_action(table, "table.find", NULL);
    gtk_window_present(GTK_WINDOW(self));
}
