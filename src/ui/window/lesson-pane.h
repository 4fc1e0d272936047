/* A lesson in progress, above a page's inputs. It drives that page's real sheet. */
#pragma once

#include "model/lesson.h"
#include "ui/window/window.h"

#define OD_TYPE_LESSON_PANE (od_lesson_pane_get_type())
G_DECLARE_FINAL_TYPE(OdLessonPane, od_lesson_pane, OD, LESSON_PANE, GtkBox)

/* Shows the lesson's sheet and its first step. The page owns the pane; the lesson must outlive it.
 */
OdLessonPane *od_lesson_pane_start(OdWindow *window, const OdLesson *lesson);

/* Gives the user's own setup back, and removes the pane. */
void od_lesson_pane_leave(OdLessonPane *self);
