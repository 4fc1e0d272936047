/* Keeps a window's setups and looks on disk as they change, so that even a crash loses nothing. */
#pragma once

#include "ui/window/window.h"

/* Puts the window back as it was left, and keeps it saved until it is destroyed. It shows the
 * page of this id or, for NULL, the page and tab that were showing. */
void od_autosave_attach(OdWindow *window, const char *page_id);
