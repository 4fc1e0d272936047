/* A window's own actions. */
#pragma once

#include "ui/window/window.h"

/* edit-actions.c: The actions that change a setup as a whole. */

void od_window_add_edit_actions(OdWindow *self);

/* setup-actions.c: The actions on a sheet's tabs: new, duplicate, rename, move, close and compare.
 */

void od_window_add_setup_actions(OdWindow *self);

/* pointing.c: Typing = starts a formula, and while one is being typed a click on a result or an
 * input puts its name into it. */

void od_window_add_pointing(OdWindow *self);

/* help.c */

void od_window_add_help_action(OdWindow *self);
