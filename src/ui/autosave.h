/* Keeps a window's setups and looks on disk as they change, so that even a crash loses nothing. */
#pragma once

#include "ui/window.h"

/* Puts the window back as it was left, and keeps it saved until it is destroyed. Returns the id of
 * the page that was showing, which the caller frees. */
char *od_autosave_attach(OdWindow *window);
