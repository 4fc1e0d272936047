/* GTK 4.8 can leave the focus in a submenu that has closed, where no key does anything. */
#pragma once

#include <gtk/gtk.h>

/* From now on the focus goes back to the button of such a menu. */
void od_window_guard_menu_focus(GtkWindow *window);
