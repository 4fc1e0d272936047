/* What a window does with its document: opening, saving and closing. */
#pragma once

#include "ui/window/window.h"

#include <gtk/gtk.h>

/* opening.c: Opening files: from the file chooser, the recent files, a drop or the command line. */

/* Makes an empty window, not yet shown, for a file that needs one of its own. */
typedef OdWindow *(*OdWindowMaker)(GtkApplication *application);

void od_window_add_open_actions(OdWindow *self, OdWindowMaker make_window);

/* Presents the window that has this document. If none has, it opens in this window if that has no
 * file and no work, and otherwise in a new one. A table is imported. What goes wrong is shown in a
 * dialog. */
void od_window_open(OdWindow *self, const char *path);

/* Opens a copy of the document, without a file, in this window or a new one by the same rule. */
void od_window_open_copy(OdWindow *self, const OdDocument *document);

/* saving.c: Save and Save As. Neither overwrites unasked what this window has not read or written.
 */

void od_window_add_save_actions(OdWindow *self);

/* Saves the document, asking whatever is needed. Only once it is saved, the action of the full name
 * `then` is activated; "" is none. */
void od_window_save(OdWindow *self, const char *then);

/* closing.c: Closing and quitting. Closing a document, or one of several windows, is for good and
 * asks about unsaved work. Quitting, or closing the last window, keeps every draft. */

void od_window_add_close_actions(OdWindow *self);

/* Closes every window. It asks only about unsaved work whose draft cannot be written, and
 * about rosters that cannot be. */
void od_windows_quit(GtkApplication *application);

/* The same without any question, for when nobody is there to answer. */
void od_windows_quit_at_once(GtkApplication *application);

/* recent-files.c: Oddsheet's documents in the desktop's list of recent files. */

/* `path` is absolute. */
void od_recent_files_add(const char *path);

/* The newest that still exist, each with `action` and its path. The caller unrefs the menu. */
GMenu *od_recent_files_menu(const char *action);
