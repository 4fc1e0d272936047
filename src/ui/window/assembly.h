/* The window together with all its actions. */
#pragma once

#include "ui/window/window.h"

OdWindow *od_window_assemble(GtkApplication *application);
