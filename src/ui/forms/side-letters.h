/* The row that heads a form's two columns with V and H, and has the button that swaps them. */
#pragma once

#include <gtk/gtk.h>

#define OD_TYPE_SIDE_LETTERS (od_side_letters_get_type())
G_DECLARE_FINAL_TYPE(OdSideLetters, od_side_letters, OD, SIDE_LETTERS, GtkBox)

/* Keeps the letters at the top of the scrolled window while the rest of their form passes under
 * them. That window must be the child of an overlay. */
void od_side_letters_pin(OdSideLetters *self);
