/* The rosters that the user keeps, and which of them the Matchups page compares.
 * They are read from disk when first needed, and written at each change, together with whatever
 * another process has changed. A write that fails is tried again until it works.
 *
 * Emits "changed", and "failed" with a message if the file is damaged or a roster is full. */
#pragma once

#include "frame/request.h"
#include "ui/state/history.h"
#include "ui/state/stored-rosters.h"

#include <glib-object.h>

#define OD_TYPE_ROSTER_STORE (od_roster_store_get_type())
G_DECLARE_FINAL_TYPE(OdRosterStore, od_roster_store, OD, ROSTER_STORE, GObject)

/* In place of an index: a roster that is yet to be made. */
#define OD_NEW_ROSTER G_MAXUINT

OdRosterStore *od_roster_store_new(void);

/* The store that all windows share. The caller does not own it. */
OdRosterStore *od_roster_store_get_default(void);

/* Valid until the next change. */
const OdStoredRosters *od_roster_store_contents(OdRosterStore *self);

/* Why the file lacks the latest changes; NULL if it has them. */
const GError *od_roster_store_failure(OdRosterStore *self);

/* Tries a write that has failed once more. Returns whether the file has every change. */
bool od_roster_store_flush(OdRosterStore *self);

/* The index of the user's roster with this title, or 0 if there is none. */
guint od_roster_store_find(OdRosterStore *self, const char *title);

/* Each of the following is one step that can be undone. The caller keeps its own reference to a
 * roster. Titles differ: one that is taken gets a number. */

/* Adds a roster, shows it on the Matchups page unless it is empty, and returns its index. */
guint od_roster_store_add(OdRosterStore *self, OdRoster *roster);

/* Puts a roster in another's place, leaving the choices alone, and returns its index. The example
 * stays: what would replace it is added, and is chosen wherever the example was. */
guint od_roster_store_replace(OdRosterStore *self, guint index, OdRoster *roster);

/* Adds a model, under a name of its own, to a roster, to OD_NEW_ROSTER or to a copy of the example.
 * Returns that roster's index; or 0, after "failed", if it is full. */
guint od_roster_store_put_profile(OdRosterStore *self, guint index, const OdProfile *profile);

/* Forgets a roster other than the example. */
void od_roster_store_remove(OdRosterStore *self, guint index);

/* Sets what the Matchups page compares. `result` may be NULL. */
void od_roster_store_choose(OdRosterStore *self, const guint chosen[OD_SIDES], const OdSheet *by,
                            const char *result, bool without_might);

bool od_roster_store_can_travel(OdRosterStore *self, OdTravel direction);
void od_roster_store_travel(OdRosterStore *self, OdTravel direction);

/* The request for the chosen matchups, which the caller frees. */
OdRequest *od_roster_store_request(OdRosterStore *self);
