/* Opening and saving setups, and importing rosters and items. */
#pragma once

#include "ui/window/window.h"

void od_window_add_file_actions(OdWindow *self);

/* Opens a saved setup, or imports a table. What goes wrong is shown in a dialog. */
void od_window_open(OdWindow *self, const char *path);
