#include "ui/cells/typing.h"

#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

/* In characters. */
enum { NARROWEST = 3, WIDEST = 12 };

struct _OdNameEntry {
    GtkEntry parent;
    OdCurrentSetup *current;
    int index;
    char *before; /* the name as it was; NULL while nobody types */
    char *problem;
    bool is_busy;
};

G_DEFINE_FINAL_TYPE(OdNameEntry, od_name_entry, GTK_TYPE_ENTRY)

const char *od_name_entry_problem(OdNameEntry *self) {
    return self->problem;
}

static const char *stored_name(OdNameEntry *self) {
    return od_setup_cell(od_current_setup_get(self->current), self->index).name;
}

static void judge(OdNameEntry *self, const char *problem) {
    if (!problem && !self->problem)
        return;
    g_free(self->problem);
    self->problem = g_strdup(problem);
    g_signal_emit_by_name(self, "judged");
}

static void show_name(OdNameEntry *self) {
    g_clear_pointer(&self->before, g_free);
    self->is_busy = true;
    od_editable_show(GTK_WIDGET(self), stored_name(self));
    self->is_busy = false;
    od_widget_set_class(GTK_WIDGET(self), "error", false);
}

void od_name_entry_show(OdNameEntry *self, OdCurrentSetup *current, int index) {
    if (self->is_busy)
        return;
    g_set_object(&self->current, current);
    self->index = index;
    g_clear_pointer(&self->before, g_free);
    if (current)
        show_name(self);
    judge(self, NULL);
}

/* Each try starts from the old name. The "v" on the way to "value" must not capture the formulas
 * that name something else so. */
static void rename_to(OdNameEntry *self, const char *name) {
    g_autoptr(GError) error = NULL;

    self->is_busy = true;
    od_open_document_retract(od_current_setup_document(self->current), OD_TYPING);
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(self->current));
    if (od_setup_rename_cell(next, self->index, name, &error))
        od_current_setup_store(self->current, next, OD_TYPING);
    self->is_busy = false;
    od_widget_set_class(GTK_WIDGET(self), "error", error != NULL);
    judge(self, error ? error->message : NULL);
}

static void on_typed(OdNameEntry *self) {
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self));
    const int width = CLAMP((int)g_utf8_strlen(text, -1), NARROWEST, WIDEST);

    g_object_set(self, "width-chars", width, "max-width-chars", width, NULL);
    if (self->is_busy || !self->current)
        return;
    if (!self->before) {
        od_open_document_end_topic(od_current_setup_document(self->current));
        self->before = g_strdup(stored_name(self));
    }
    g_autofree char *name = od_trimmed(text);
    rename_to(self, g_strdelimit(name, " ", '_'));
}

/* A refused name that is left gives way to the old one. The reason stays until the next edit. */
static void end_typing(OdNameEntry *self) {
    if (!self->before)
        return;
    od_open_document_end_topic(od_current_setup_document(self->current));
    show_name(self);
}

static void finish(OdNameEntry *self) {
    end_typing(self);
    g_signal_emit_by_name(self, "done");
}

static void on_activate(OdNameEntry *self) {
    if (self->before && self->problem)
        gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
    else
        finish(self);
}

/* The first click selects the name, and the next places the cursor. */
static void on_pressed(OdNameEntry *self, int presses, double x, double y, GtkGesture *click) {
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
}

static gboolean on_key(OdNameEntry *self, guint key) {
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    if (self->before)
        rename_to(self, self->before);
    finish(self);
    return GDK_EVENT_STOP;
}

static void on_focus_left(OdNameEntry *self) {
    if (od_widget_keeps_focus(GTK_WIDGET(self)))
        return;
    end_typing(self);
    gtk_editable_set_position(GTK_EDITABLE(self), 0);
}

static void od_name_entry_dispose(GObject *object) {
    OdNameEntry *self = OD_NAME_ENTRY(object);

    g_clear_object(&self->current);
    g_clear_pointer(&self->before, g_free);
    g_clear_pointer(&self->problem, g_free);
    G_OBJECT_CLASS(od_name_entry_parent_class)->dispose(object);
}

static void od_name_entry_class_init(OdNameEntryClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_name_entry_dispose;
    g_signal_new("judged", OD_TYPE_NAME_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("done", OD_TYPE_NAME_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_name_entry_init(OdNameEntry *self) {
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_add_css_class(widget, "cell-name");
    od_widget_listen_first(widget, gtk_event_controller_key_new(), "key-pressed",
                           G_CALLBACK(on_key));
    od_widget_listen_first(widget, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed",
                           G_CALLBACK(on_pressed));
    od_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    g_signal_connect(self, "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
}
