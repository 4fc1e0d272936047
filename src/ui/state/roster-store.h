/* The rosters that the user has imported, and which of them the Matchups page compares.
 * They are read from disk when first needed, and written at each change. Emits "changed", and
 * "failed" with a message if they cannot be read or written. */
#pragma once

#include "sheets/request.h"
#include "ui/state/history.h"

#include <glib-object.h>

#define OD_TYPE_LIBRARY (od_library_get_type())
G_DECLARE_FINAL_TYPE(OdLibrary, od_library, OD, LIBRARY, GObject)

typedef struct {
    GPtrArray *rosters; /* the first is the built-in example, which is always there */
    guint chosen[OD_SIDES];
    bool by_fight;
} OdShelf;

OdLibrary *od_library_new(void);

/* Valid until the next change. */
const OdShelf *od_library_shelf(OdLibrary *self);

/* Each is a step that can be undone. A roster replaces an imported one of the same title. */
void od_library_add(OdLibrary *self, OdRoster *roster);
void od_library_remove(OdLibrary *self, guint index);
void od_library_choose(OdLibrary *self, const guint chosen[OD_SIDES], bool by_fight);

bool od_library_can_travel(OdLibrary *self, OdTravel direction);
void od_library_travel(OdLibrary *self, OdTravel direction);

/* The request for the chosen matchups, which the caller frees. */
OdRequest *od_library_request(OdLibrary *self);
