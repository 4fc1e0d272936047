#include "ui/widgets/focus-guard.h"

/* The widget that opens the popover which `widget` is in, or NULL. */
static GtkWidget *opener_of(GtkWidget *widget) {
    GtkWidget *popover = gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER);
    return popover ? gtk_widget_get_parent(popover) : NULL;
}

static gboolean rescue_focus(gpointer window) {
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!focus || gtk_widget_get_mapped(focus) || !gtk_widget_get_mapped(window))
        return G_SOURCE_REMOVE;

    GtkWidget *opener = opener_of(focus);
    while (opener && !gtk_widget_get_mapped(opener))
        opener = opener_of(opener);
    gtk_window_set_focus(window, NULL);
    if (opener)
        gtk_widget_grab_focus(opener);
    return G_SOURCE_REMOVE;
}

/* Whatever hides the widget may yet move the focus itself, so the check waits until that is done.
 * Its priority puts it ahead of keys that are already queued. */
static void queue_check(GtkWindow *window) {
    if (gtk_widget_get_mapped(GTK_WIDGET(window)))
        g_idle_add_full(G_PRIORITY_HIGH, rescue_focus, g_object_ref(window), g_object_unref);
}

static void on_focus_moved(GtkWindow *window) {
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!focus)
        return;
    g_signal_handlers_disconnect_by_func(focus, queue_check, window);
    g_signal_connect_object(focus, "unmap", G_CALLBACK(queue_check), window, G_CONNECT_SWAPPED);
    if (!gtk_widget_get_mapped(focus))
        queue_check(window);
}

void od_window_guard_focus(GtkWindow *window) {
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
}
