/* The title that the user gives to exports, and the cards that they leave out. A title belongs to
 * one setup, and the choice of cards to one sheet, for as long as the window is open. */
#pragma once

#include "report/presentation.h"
#include "ui/window/window.h"

/* Adds the action "export-options", which asks for them. */
void od_window_add_export_options(OdWindow *window);

/* For the report on screen, which must exist. The texts are in the arena. */
OdPresentation od_export_options_get(OdWindow *window, OdArena *arena);

/* The controls that change them. */
GtkWidget *od_export_options_form_new(OdWindow *window);

/* The title if the user gave one, or else the setup's name; "" if there is neither. */
const char *od_export_options_own_title(OdWindow *window);
