/* The window together with all its actions. */
#pragma once

#include "ui/window/window.h"

/* It has no page on show, and no draft. */
OdWindow *od_window_new_with_actions(GtkApplication *application);

/* One that is ready to present, with an empty document and a new draft. */
OdWindow *od_window_new_empty(GtkApplication *application);
