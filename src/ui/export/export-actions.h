/* The actions that write what is on screen to a file. */
#pragma once

#include "ui/window/window.h"

void od_window_add_export_actions(OdWindow *self);
