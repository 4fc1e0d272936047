/* The action that prints what is on screen, and what all printing shares. */
#pragma once

#include "chart/canvas.h"
#include "ui/window/window.h"

void od_window_add_print_action(OdWindow *self);

/* What GTK leaves of the page, less what its margins lack of ours. In points. */
OdBox od_print_area(GtkPrintContext *context);

/* It counts in points. Print to File offers `file_name`, which has no extension. */
GtkPrintOperation *od_print_operation_new(const char *title, const char *file_name);

/* Shows the print dialog, and any error. Returns when the printing is over. */
void od_print_operation_run(GtkPrintOperation *operation, GtkWindow *window);
