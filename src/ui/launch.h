/* What a launch of the program does, be it the first or one that was handed over. */
#pragma once

#include "ui/command-line.h"

#include <gtk/gtk.h>

/* If there is no window yet, puts back every window that was left, or makes an empty one. Then
 * carries out the command in the active window. */
void od_launch(GtkApplication *application, const OdCommand *command);
