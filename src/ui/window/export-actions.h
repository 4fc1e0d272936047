/* The actions that take what is on screen out of the window. */
#pragma once

#include "ui/window/window.h"

void od_window_add_export_actions(OdWindow *self);
