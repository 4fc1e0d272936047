/* The actions on a sheet's tabs: new, duplicate, rename, move, close and compare. */
#pragma once

#include "ui/window/window.h"

void od_window_add_setup_actions(OdWindow *self);
