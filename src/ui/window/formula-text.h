/* The text of the formula bar, shortened between words where it does not fit. */
#pragma once

#include <gtk/gtk.h>

/* Shows as much as the label's width allows. A working keeps its last step, which is its value.
 * Screen readers get all of it. */
void od_formula_text_show(GtkLabel *label, const char *text);
