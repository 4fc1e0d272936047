/* Opening files: from the file chooser, the recent files, a drop or the command line. */
#pragma once

#include "ui/window/window.h"

/* Makes an empty window, not yet shown, for a file that needs one of its own. */
typedef OdWindow *(*OdWindowMaker)(GtkApplication *application);

void od_window_add_open_actions(OdWindow *self, OdWindowMaker make_window);

/* Presents the window that has this document. If none has, it opens in this window if that has no
 * file and no work, and otherwise in a new one. A table is imported. What goes wrong is shown in a
 * dialog. */
void od_window_open(OdWindow *self, const char *path);

/* Opens a copy of the document, without a file, in this window or a new one by the same rule. */
void od_window_open_copy(OdWindow *self, const OdDocument *document);
