/* The document of one window, with its history and its file.
 *
 * A sheet that has no setup in the document shows a stand-in: its first example, which joins the
 * document when it is first edited. So looking at a sheet changes nothing.
 *
 * Sheets that share their setups share the entry in front too, which remembers the last of them to
 * be shown.
 *
 * Emits "changed" after any change, and "refused" with a message in place of one past a limit. */
#pragma once

#include "frame/document/document.h"
#include "ui/state/history.h"

#include <glib-object.h>

#define OD_TYPE_OPEN_DOCUMENT (od_open_document_get_type())
G_DECLARE_FINAL_TYPE(OdOpenDocument, od_open_document, OD, OPEN_DOCUMENT, GObject)

/* Empty, and without a file. */
OdOpenDocument *od_open_document_new(void);

/* These are valid until the next change. */
const OdDocument *od_open_document_get(OdOpenDocument *self);
const OdEntry *od_open_document_front(OdOpenDocument *self, const OdSheet *sheet);

/* The sheet that was last shown, or whose entry was last changed; NULL before there is one. */
const OdSheet *od_open_document_sheet(OdOpenDocument *self);

/* Rises whenever another entry may have come to the front, or one has been put back. */
guint od_open_document_era(OdOpenDocument *self);

/* These bring an entry to the front, which is no step of the history. */
void od_open_document_show(OdOpenDocument *self, guint id);
void od_open_document_show_sheet(OdOpenDocument *self, const OdSheet *sheet);

/* Makes it the one in front on its own sheet, without going to that sheet. */
void od_open_document_set_front(OdOpenDocument *self, const OdEntry *entry);

/* Each of the following is one step of the history, and leaves its entry in front. */

/* Stores a changed entry. Quick changes with the same `topic`, unless that is NULL, are one step.
 */
void od_open_document_put(OdOpenDocument *self, const OdEntry *entry, const char *topic);

/* Changes with this topic are one step however slowly they come, until it is ended. */
#define OD_TYPING "typing"
bool od_open_document_is_typed_in(OdOpenDocument *self);
void od_open_document_end_topic(OdOpenDocument *self);

/* Stores a changed entry at this place among all, from 0, and gives the document a title. */
void od_open_document_put_step(OdOpenDocument *self, const OdEntry *entry, int place,
                               const char *title);

/* Takes back the quick changes of this topic that are under way. */
void od_open_document_retract(OdOpenDocument *self, const char *topic);

/* Adds a setup to its sheet. It replaces only an example in front that was never edited. If the
 * sheet has that very setup already, with nothing else to it, that is shown instead. */
void od_open_document_add(OdOpenDocument *self, const OdSetup *setup, bool is_example);

/* Adds a setup with every input at its default. */
void od_open_document_add_blank(OdOpenDocument *self, const OdSheet *sheet);

/* These act on the sheet's entry in front. */
void od_open_document_duplicate(OdOpenDocument *self, const OdSheet *sheet);
void od_open_document_close(OdOpenDocument *self, const OdSheet *sheet);

void od_open_document_move(OdOpenDocument *self, guint id, guint onto);
void od_open_document_set_baseline(OdOpenDocument *self, guint id);

/* Has another entry compared with the one in front, or no longer. */
void od_open_document_set_compared(OdOpenDocument *self, guint id, bool is_compared);

bool od_open_document_can_travel(OdOpenDocument *self, OdTravel direction);
void od_open_document_travel(OdOpenDocument *self, OdTravel direction);

/* Replaces everything with a copy of `document`, and forgets the history. */
void od_open_document_reset(OdOpenDocument *self, const OdDocument *document);

/* What Save should write, which the caller frees: the document with the stand-in that is in front,
 * and with its examples now counting as the user's own. */
OdDocument *od_open_document_to_save(OdOpenDocument *self);

/* Notes the document's file, and what that holds. `saved` is NULL where that is not known. If it
 * came from od_open_document_to_save(), it becomes the document. */
void od_open_document_set_file(OdOpenDocument *self, const char *path, const OdDocument *saved);

/* NULL if it has no file. */
const char *od_open_document_path(OdOpenDocument *self);

/* Whether it has work that its file lacks. */
bool od_open_document_is_modified(OdOpenDocument *self);
