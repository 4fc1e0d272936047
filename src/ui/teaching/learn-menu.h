/* The Learn menu, with its actions that copy a built-in lesson and print worksheets. */
#pragma once

#include "ui/window/window.h"

void od_window_add_learn_menu(OdWindow *self);
