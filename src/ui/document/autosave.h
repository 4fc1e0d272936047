/* Keeps a window's draft up to date, so that even a crash loses nothing. */
#pragma once

#include "ui/state/draft.h"
#include "ui/window/window.h"

/* Puts the window as the draft says, and keeps the draft, which it takes, written from then on,
 * off the main thread. While that or the rosters cannot be written the window shows a warning. A
 * `first_page` that is not NULL is shown instead of the draft's. */
void od_autosave_attach(OdWindow *window, OdDraft *draft, const char *first_page);

/* Writes the draft, after any write that is under way, and waits for the disk. */
bool od_autosave_flush(OdWindow *window, GError **error);

typedef enum { OD_KEEP_DRAFT, OD_DELETE_DRAFT } OdDraftFate;

/* Ends the saving of a window that is about to be destroyed. */
void od_autosave_detach(OdWindow *window, OdDraftFate fate);
