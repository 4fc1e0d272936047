#include "ui/page/tabs.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

#define WIDEST_LABEL 26

struct _OdSetupTab {
    GtkBox parent;
    OdOpenDocument *document;
    guint id;
    GtkWidget *button, *label;
    GtkWidget *close; /* only while it is in front */
};

G_DEFINE_FINAL_TYPE(OdSetupTab, od_setup_tab, GTK_TYPE_BOX)

guint od_setup_tab_id(OdSetupTab *self) {
    return self->id;
}

static void bring_to_front(OdSetupTab *self) {
    od_open_document_show(self->document, self->id);
}

static void on_pressed(OdSetupTab *self, int presses, double x, double y, GtkGestureSingle *click) {
    const guint button = gtk_gesture_single_get_current_button(click);
    if (button == GDK_BUTTON_PRIMARY && presses == 1)
        return;
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    bring_to_front(self);
}

static void on_released(OdSetupTab *self, int presses, double x, double y,
                        GtkGestureSingle *click) {
    const guint button = gtk_gesture_single_get_current_button(click);
    if (button == GDK_BUTTON_SECONDARY)
        g_signal_emit_by_name(self, "menu-wanted");
    else if (button == GDK_BUTTON_MIDDLE)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.close-setup", NULL);
    else if (presses == 2)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.rename", NULL);
}

static GdkContentProvider *on_drag(OdSetupTab *self, double x, double y, GtkDragSource *source) {
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_UINT, self->id);
}

/* A tab from another window has no id in this document, and moves nothing. */
static gboolean on_drop(OdSetupTab *self, const GValue *id) {
    od_open_document_move(self->document, g_value_get_uint(id), self->id);
    return TRUE;
}

static void show_close(OdSetupTab *self, bool shown) {
    if (shown && !self->close) {
        self->close = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "action-name",
                                   "win.close-setup", "tooltip-text", _("Close Setup"), NULL);
        od_widget_set_name(self->close, _("Close Setup"));
        gtk_box_append(GTK_BOX(self), self->close);
    }
    if (self->close)
        gtk_widget_set_visible(self->close, shown);
}

void od_setup_tab_show(OdSetupTab *self, const OdEntry *entry, const char *label, bool in_front) {
    self->id = entry->id;
    g_autoptr(OdArena) scratch = od_arena_new();
    /* A name made of two models' runs from the left, whatever the script of the first. */
    const bool mixed = !*entry->name && !g_str_equal(od_isolated(scratch, label), label);
    const char *shown = mixed ? od_printf(scratch, "\u200e%s", label) : label;
    if (!g_str_equal(shown, gtk_label_get_text(GTK_LABEL(self->label)))) {
        gtk_label_set_text(GTK_LABEL(self->label), shown);
        od_widget_set_name(self->button, label);
        gtk_widget_set_tooltip_text(self->button,
                                    g_utf8_strlen(label, -1) > WIDEST_LABEL ? label : NULL);
    }
    if (in_front != gtk_widget_has_css_class(GTK_WIDGET(self), "front"))
        gtk_accessible_update_state(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_STATE_SELECTED,
                                    in_front, -1);
    od_widget_set_class(GTK_WIDGET(self), "front", in_front);
    show_close(self, in_front && od_document_find(od_open_document_get(self->document), entry->id));
}

static void od_setup_tab_finalize(GObject *object) {
    g_object_unref(OD_SETUP_TAB(object)->document);
    G_OBJECT_CLASS(od_setup_tab_parent_class)->finalize(object);
}

static void od_setup_tab_class_init(OdSetupTabClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_setup_tab_finalize;
    g_signal_new("menu-wanted", OD_TYPE_SETUP_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "setuptab");
}

static void od_setup_tab_init(OdSetupTab *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    GtkEventController *drag = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                               "max-width-chars", WIDEST_LABEL, "single-line-mode", TRUE, NULL);
    self->button =
        g_object_new(GTK_TYPE_BUTTON, "child", self->label, "has-frame", FALSE, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_TAB, "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(self), self->button);

    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(bring_to_front), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(self->button, click);
    od_widget_listen(widget, drag, "prepare", G_CALLBACK(on_drag));
    od_widget_listen(widget,
                     GTK_EVENT_CONTROLLER(gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE)),
                     "drop", G_CALLBACK(on_drop));
}

GtkWidget *od_setup_tab_new(OdOpenDocument *document) {
    OdSetupTab *self = g_object_new(OD_TYPE_SETUP_TAB, NULL);
    self->document = g_object_ref(document);
    return GTK_WIDGET(self);
}
