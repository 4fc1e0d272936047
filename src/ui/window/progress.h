/* A toast that stays while a job runs in a thread, with a button that cancels it. */
#pragma once

#include "ui/window/window.h"

/* NULL if the window has been closed. */
AdwToast *od_window_show_progress(OdWindow *self, const char *title, OdJob *job);

/* Takes the toast, which may be NULL. */
void od_window_end_progress(OdWindow *self, AdwToast *toast, OdJob *job);
