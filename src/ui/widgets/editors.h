/* An editor is a dialog in which the user types. However it is closed, quitting included, what was
 * typed is kept or asked about. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Makes the dialog an editor. One that keeps what is typed does so on "close-request". */
void od_editor_add(GtkWindow *dialog);

/* Says that the editor which `widget` is in holds changes that closing would discard. From now on
 * closing it asks first, and only gtk_window_destroy() does not. */
void od_editor_mark_changed(GtkWidget *widget);

/* Closes every editor that has nothing to discard. */
void od_editors_close_unchanged(void);

/* Closes every editor. False if one stays open to ask; Discard then goes on to quit. */
bool od_editors_close_to_quit(void);
