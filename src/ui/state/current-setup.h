/* The setup that a sheet's page shows and its form edits: the document's entry in front, as it
 * asks that sheet's question.
 * Emits "changed" when that entry has changed, or another has taken its place, and "solved" when
 * it is given a report. */
#pragma once

#include "ui/state/open-document.h"

#define OD_TYPE_CURRENT_SETUP (od_current_setup_get_type())
G_DECLARE_FINAL_TYPE(OdCurrentSetup, od_current_setup, OD, CURRENT_SETUP, GObject)

OdCurrentSetup *od_current_setup_new(OdOpenDocument *document, const OdSheet *sheet);

/* These are valid until the next change. */
const OdEntry *od_current_setup_entry(OdCurrentSetup *self);
const OdSetup *od_current_setup_get(OdCurrentSetup *self);

/* The document that edits go to. */
OdOpenDocument *od_current_setup_document(OdCurrentSetup *self);

/* Each of these is one step of the history; quick edits of one key merge into one. */
void od_current_setup_put(OdCurrentSetup *self, OdKey key, OdValue value);
void od_current_setup_apply(OdCurrentSetup *self, const char *edits);
void od_current_setup_revise(OdCurrentSetup *self, const OdSetup *setup);
void od_current_setup_swap_sides(OdCurrentSetup *self);
void od_current_setup_remove_record(OdCurrentSetup *self, const OdGroup *group);
void od_current_setup_set_what_if(OdCurrentSetup *self, const OdWhatIf *what_if);
void od_current_setup_set_tally(OdCurrentSetup *self, const char *outcome, int count);

/* Replaces the setup, and leaves half-typed text alone. See od_open_document_put() for `topic`. */
void od_current_setup_store(OdCurrentSetup *self, const OdSetup *setup, const char *topic);

/* Makes the profile the side's model under the cursor. */
void od_current_setup_take(OdCurrentSetup *self, const OdProfile *profile, int side,
                           GString *notes);

/* In `edits`, ".#." stands for the new record's number. */
void od_current_setup_add_record(OdCurrentSetup *self, const OdGroup *group, const char *edits);

/* Takes back the quick edits of this key that are under way: the 25 on the way to a refused 250. */
void od_current_setup_retract(OdCurrentSetup *self, OdKey key);

/* Rises whenever more than one value may have changed; half-typed text is then dropped. */
guint od_current_setup_era(OdCurrentSetup *self);

/* The record of a repeated group that the form is editing; -1 if the group is empty. */
int od_current_setup_cursor(OdCurrentSetup *self, const OdGroup *group);
void od_current_setup_move_cursor(OdCurrentSetup *self, const OdGroup *group, int record);

/* The newest report on the setup, which may lag behind it; or NULL. */
void od_current_setup_set_report(OdCurrentSetup *self, OdReport *report);
const OdReport *od_current_setup_report(OdCurrentSetup *self);

/* What the report says of a cell. Until it has caught up with the formula, that is only read, and
 * has no value. The result is valid until the next signal. */
const OdSolvedCell *od_current_setup_solved(OdCurrentSetup *self, int index);
