/* The setup that a page shows, with its history. Emits "changed" after every edit. */
#pragma once

#include "model/setup.h"
#include "ui/state/history.h"

#include <glib-object.h>

#define OD_TYPE_DOCUMENT (od_document_get_type())
G_DECLARE_FINAL_TYPE(OdDocument, od_document, OD, DOCUMENT, GObject)

/* Starts on the sheet's first example. */
OdDocument *od_document_new(const OdSheet *sheet);

/* Valid until the next edit. */
const OdSetup *od_document_setup(OdDocument *self);

/* Each of these is one step of the history; quick edits of one key merge into one. */
void od_document_put(OdDocument *self, OdKey key, OdValue value);
void od_document_apply(OdDocument *self, const char *edits);
void od_document_revise(OdDocument *self, const OdSetup *setup);
void od_document_swap_sides(OdDocument *self);
void od_document_add_record(OdDocument *self, const OdGroup *group, const char *edits);
void od_document_remove_record(OdDocument *self, const OdGroup *group);

/* Takes back the quick edits of this key that are under way: the 25 on the way to a refused 250. */
void od_document_retract(OdDocument *self, OdKey key);

/* A step to other work altogether, which has no file yet. Undo brings the earlier file back. */
void od_document_load(OdDocument *self, const OdSetup *setup);

/* The file that Save writes to, or NULL. */
const char *od_document_path(OdDocument *self);
void od_document_set_path(OdDocument *self, const char *path);

/* While it is lent, the user's own setup, history and file wait untouched. */
void od_document_lend(OdDocument *self);
void od_document_take_back(OdDocument *self);
const OdSetup *od_document_own_setup(OdDocument *self);
const char *od_document_own_path(OdDocument *self);

/* Replaces the setup and forgets the history. */
void od_document_reset(OdDocument *self, const OdSetup *setup);

bool od_document_can_travel(OdDocument *self, OdTravel direction);
void od_document_travel(OdDocument *self, OdTravel direction);

/* Rises whenever more than one value may have changed; half-typed text is then dropped. */
guint od_document_era(OdDocument *self);

/* The record of a repeated group that the form is editing; -1 if the group is empty. */
int od_document_cursor(OdDocument *self, const OdGroup *group);
void od_document_move_cursor(OdDocument *self, const OdGroup *group, int record);
