/* The rosters that the user has imported, and which of them the Matchups page compares.
 * They are read from disk when first needed, and written at each change. Emits "changed", and
 * "failed" with a message if they cannot be read or written. */
#pragma once

#include "model/request.h"
#include "ui/state/history.h"

#include <glib-object.h>

#define OD_TYPE_ROSTER_STORE (od_roster_store_get_type())
G_DECLARE_FINAL_TYPE(OdRosterStore, od_roster_store, OD, ROSTER_STORE, GObject)

typedef struct {
    GPtrArray *rosters; /* the first is the built-in example, which is always there */
    guint chosen[OD_SIDES];
    const OdSheet *by;
} OdStoredRosters;

OdRosterStore *od_roster_store_new(void);

/* The store that all windows share. The caller does not own it. */
OdRosterStore *od_roster_store_get_default(void);

/* Valid until the next change. */
const OdStoredRosters *od_roster_store_contents(OdRosterStore *self);

/* Each is a step that can be undone. A roster replaces an imported one of the same title. */
void od_roster_store_add(OdRosterStore *self, OdRoster *roster);
void od_roster_store_remove(OdRosterStore *self, guint index);
void od_roster_store_choose(OdRosterStore *self, const guint chosen[OD_SIDES], const OdSheet *by);

bool od_roster_store_can_travel(OdRosterStore *self, OdTravel direction);
void od_roster_store_travel(OdRosterStore *self, OdTravel direction);

/* The request for the chosen matchups, which the caller frees. */
OdRequest *od_roster_store_request(OdRosterStore *self);
