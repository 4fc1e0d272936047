/* The actions that change a setup as a whole. */
#pragma once

#include "ui/window/window.h"

void od_window_add_edit_actions(OdWindow *self);
