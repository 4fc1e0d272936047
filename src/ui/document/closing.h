/* Closing and quitting. Closing a document, or one of several windows, is for good and asks about
 * unsaved work. Quitting, or closing the last window, keeps every draft. */
#pragma once

#include "ui/window/window.h"

void od_window_add_close_actions(OdWindow *self);

/* Closes every window. It asks only about unsaved work whose draft cannot be written, and
 * about rosters that cannot be. */
void od_windows_quit(GtkApplication *application);

/* The same without any question, for when nobody is there to answer. */
void od_windows_quit_at_once(GtkApplication *application);
