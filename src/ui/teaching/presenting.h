/* Putting a lesson on the stage, in place of all else in the window, and taking it off again. */
#pragma once

#include "ui/window/window.h"

/* Adds `lesson`, which takes a built-in lesson's index, `present` and `leave-lesson`. */
void od_window_add_presenting_actions(OdWindow *self);

/* The window's document as a lesson, which has a title even if the user gave it none. The caller
 * frees it. */
OdDocument *od_window_lesson(OdWindow *self);

/* "2. Two dice", for a built-in lesson. The caller frees it. */
char *od_numbered_lesson_title(int index);
