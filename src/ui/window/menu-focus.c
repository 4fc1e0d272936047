#include "ui/window/menu-focus.h"

/* `data` is a reference to the menu. Its item has acted by now, and may have moved the focus. */
static void take_focus_out(gpointer data) {
    g_autoptr(GtkWidget) menu = data;
    GtkRoot *root = gtk_widget_get_root(menu);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (!focus || gtk_widget_get_visible(menu) || !gtk_widget_is_ancestor(focus, menu))
        return;
    gtk_root_set_focus(root, NULL);
    gtk_widget_grab_focus(gtk_widget_get_parent(menu));
}

static void on_menu_closed(GtkWidget *menu) {
    g_idle_add_once(take_focus_out, g_object_ref(menu));
}

static void on_focus_moved(GtkWindow *window) {
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
    if (!menu)
        return;
    g_signal_handlers_disconnect_by_func(menu, on_menu_closed, NULL);
    g_signal_connect(menu, "closed", G_CALLBACK(on_menu_closed), NULL);
}

void od_window_guard_menu_focus(GtkWindow *window) {
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
}
