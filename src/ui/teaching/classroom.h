/* For a classroom: the area view, zoom and full screen. */
#pragma once

#include "ui/window/window.h"

void od_window_add_classroom_actions(OdWindow *self);
