/* For a classroom: lessons, the area view, zoom, full screen and printing. */
#pragma once

#include "ui/window/window.h"

void od_window_add_classroom_actions(OdWindow *self);
