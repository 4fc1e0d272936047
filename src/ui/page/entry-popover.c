#include "ui/page/tabs.h"

#include "ui/widgets/widgets.h"

struct _OdEntryPopover {
    GtkPopover parent;
    OdCurrentSetup *current;
    GtkEntry *name;
    GtkWidget *note, *problem;
    GtkTextBuffer *note_text;
    char *name_before;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdEntryPopover, od_entry_popover, GTK_TYPE_POPOVER)

static void on_edited(OdEntryPopover *self) {
    if (self->syncing)
        return;
    OdOpenDocument *document = od_current_setup_document(self->current);
    g_autoptr(OdEntry) next = od_entry_revise(
        od_open_document_front(document, od_current_setup_get(self->current)->sheet));
    g_autoptr(GError) error = NULL;
    g_autofree char *note = NULL;

    g_object_get(self->note_text, "text", &note, NULL);
    if (od_entry_set_name(next, gtk_editable_get_text(GTK_EDITABLE(self->name)), &error) &&
        od_entry_set_note(next, note, &error))
        od_open_document_put(document, next, "name and note");
    od_label_show(self->problem, error ? error->message : NULL);
}

void od_entry_popover_open(OdEntryPopover *self, const char *usual_name, bool on_note) {
    const OdEntry *entry = od_current_setup_entry(self->current);

    g_free(self->name_before);
    self->name_before = g_strdup(entry->name);
    self->syncing = true;
    gtk_entry_set_placeholder_text(self->name, usual_name);
    gtk_editable_set_text(GTK_EDITABLE(self->name), entry->name);
    gtk_text_buffer_set_text(self->note_text, entry->note, -1);
    self->syncing = false;
    od_label_show(self->problem, NULL);
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(on_note ? self->note : GTK_WIDGET(self->name));
}

static gboolean cancel_rename(GtkWidget *name, GVariant *arguments, gpointer data) {
    OdEntryPopover *self = data;
    gtk_editable_set_text(GTK_EDITABLE(name), self->name_before);
    gtk_popover_popdown(GTK_POPOVER(self));
    return TRUE;
}

static gboolean save(GtkWidget *popover, GVariant *arguments, gpointer data) {
    gtk_popover_popdown(GTK_POPOVER(popover));
    return gtk_widget_activate_action(popover, "win.save", NULL);
}

static void od_entry_popover_finalize(GObject *object) {
    g_free(OD_ENTRY_POPOVER(object)->name_before);
    g_object_unref(OD_ENTRY_POPOVER(object)->current);
    G_OBJECT_CLASS(od_entry_popover_parent_class)->finalize(object);
}

static void od_entry_popover_class_init(OdEntryPopoverClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_entry_popover_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/entry-popover.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdEntryPopover, name);
    gtk_widget_class_bind_template_child(widget_class, OdEntryPopover, note);
    gtk_widget_class_bind_template_child(widget_class, OdEntryPopover, note_text);
    gtk_widget_class_bind_template_child(widget_class, OdEntryPopover, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void od_entry_popover_init(OdEntryPopover *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    od_widget_add_shortcut(GTK_WIDGET(self->name), "Escape",
                           gtk_callback_action_new(cancel_rename, self, NULL));
    /* The window's own keys do not reach into a popover. */
    od_widget_add_shortcut(GTK_WIDGET(self), "<Control>q", gtk_named_action_new("app.quit"));
    od_widget_add_shortcut(GTK_WIDGET(self), "<Control>s",
                           gtk_callback_action_new(save, NULL, NULL));
}

GtkWidget *od_entry_popover_new(OdCurrentSetup *current) {
    OdEntryPopover *self = g_object_new(OD_TYPE_ENTRY_POPOVER, NULL);
    self->current = g_object_ref(current);
    return GTK_WIDGET(self);
}
