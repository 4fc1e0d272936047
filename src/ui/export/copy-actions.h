/* The actions that put a card on the clipboard. */
#pragma once

#include "ui/window/window.h"

void od_window_add_copy_actions(OdWindow *self);
