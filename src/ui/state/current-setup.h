/* The setup that a page shows, with its history. Emits "changed" after every edit. */
#pragma once

#include "model/setup.h"
#include "ui/state/history.h"

#include <glib-object.h>

#define OD_TYPE_CURRENT_SETUP (od_current_setup_get_type())
G_DECLARE_FINAL_TYPE(OdCurrentSetup, od_current_setup, OD, CURRENT_SETUP, GObject)

/* Starts on the sheet's first example. */
OdCurrentSetup *od_current_setup_new(const OdSheet *sheet);

/* Valid until the next edit. */
const OdSetup *od_current_setup_get(OdCurrentSetup *self);

/* Each of these is one step of the history; quick edits of one key merge into one. */
void od_current_setup_put(OdCurrentSetup *self, OdKey key, OdValue value);
void od_current_setup_apply(OdCurrentSetup *self, const char *edits);
void od_current_setup_revise(OdCurrentSetup *self, const OdSetup *setup);
void od_current_setup_swap_sides(OdCurrentSetup *self);
void od_current_setup_add_record(OdCurrentSetup *self, const OdGroup *group, const char *edits);
void od_current_setup_remove_record(OdCurrentSetup *self, const OdGroup *group);

/* Takes back the quick edits of this key that are under way: the 25 on the way to a refused 250. */
void od_current_setup_retract(OdCurrentSetup *self, OdKey key);

/* A step to other work altogether, which has no file yet. Undo brings the earlier file back. */
void od_current_setup_load(OdCurrentSetup *self, const OdSetup *setup);

/* The file that Save writes to, or NULL. */
const char *od_current_setup_path(OdCurrentSetup *self);
void od_current_setup_set_path(OdCurrentSetup *self, const char *path);

/* While it is lent, the user's own setup, history and file wait untouched. */
void od_current_setup_lend(OdCurrentSetup *self);
void od_current_setup_take_back(OdCurrentSetup *self);
const OdSetup *od_current_setup_own_setup(OdCurrentSetup *self);
const char *od_current_setup_own_path(OdCurrentSetup *self);

/* Replaces the setup and forgets the history. */
void od_current_setup_reset(OdCurrentSetup *self, const OdSetup *setup);

bool od_current_setup_can_travel(OdCurrentSetup *self, OdTravel direction);
void od_current_setup_travel(OdCurrentSetup *self, OdTravel direction);

/* Rises whenever more than one value may have changed; half-typed text is then dropped. */
guint od_current_setup_era(OdCurrentSetup *self);

/* The record of a repeated group that the form is editing; -1 if the group is empty. */
int od_current_setup_cursor(OdCurrentSetup *self, const OdGroup *group);
void od_current_setup_move_cursor(OdCurrentSetup *self, const OdGroup *group, int record);
