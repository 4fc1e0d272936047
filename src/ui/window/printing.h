/* The action that prints what is on screen. */
#pragma once

#include "ui/window/window.h"

void od_window_add_print_action(OdWindow *self);
