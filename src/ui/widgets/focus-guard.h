/* GTK can leave the focus on a widget that is hidden or gone, such as a cell of a page that was
 * left or an item of a closed menu. No key then reaches the window, not even its shortcuts. */
#pragma once

#include <gtk/gtk.h>

/* From now on the focus leaves such a widget before the next key is read. From a menu it goes back
 * to the menu's button, and otherwise to the window itself. */
void od_window_guard_focus(GtkWindow *window);
