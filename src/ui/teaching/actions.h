/* What a window has for teaching. */
#pragma once

#include "ui/window/window.h"

/* classroom.c: For a classroom: the area view, zoom and full screen. */

void od_window_add_classroom_actions(OdWindow *self);

/* learn-menu.c: The Learn menu. */

void od_window_add_learn_menu(OdWindow *self);

/* presenting.c: Putting a lesson on the stage, in place of all else in the window, and taking it
 * off again. */

/* Adds `lesson`, which takes a built-in lesson's index, `copy-lesson`, `present` and
 * `leave-lesson`. */
void od_window_add_presenting_actions(OdWindow *self);

/* The window's document as a lesson, which has a title even if the user gave it none. Setups that
 * are no steps have the window's notation. The caller frees it. */
OdDocument *od_window_lesson(OdWindow *self);

/* worksheet.c: Printing a lesson, or any document, as a worksheet or as its answer key. */

/* Asks which, works the pages out in a thread, and prints them or saves them as PDF. A document
 * that cannot be printed is refused in a dialog. */
void od_window_offer_worksheets(OdWindow *self);
