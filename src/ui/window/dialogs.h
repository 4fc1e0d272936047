/* Choosing files and showing errors. What later versions of GTK replace is all in here. */
#pragma once

#include <gtk/gtk.h>

/* Called only if a file was chosen. */
typedef void (*OdPathChosen)(GtkWindow *window, const char *path, GVariant *data);

/* With a `suggested_name` it asks where to save, otherwise what to open. `extensions` are
 * separated by spaces. `data` may be NULL or floating. */
void od_dialog_choose(GtkWindow *window, const char *title, const char *suggested_name,
                      const char *extensions, OdPathChosen chosen, GVariant *data);

void od_dialog_message(GtkWindow *window, const char *heading, const char *body);
