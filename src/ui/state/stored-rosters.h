/* The user's rosters at one moment, with the choices of the Matchups page. A copy is cheap, since
 * it shares the rosters. */
#pragma once

#include "frame/matchups/roster.h"
#include "frame/sheet/sheet.h"
#include "frame/sheet/sides.h"

typedef struct {
    GPtrArray *rosters; /* the first is the built-in example, which is always there */
    guint chosen[OD_SIDES];
    const OdSheet *by;
    const char *result; /* the key of the result compared, interned; NULL for the usual one */
    bool without_might;
} OdStoredRosters;

OdStoredRosters *od_stored_rosters_new(OdRoster *example);
OdStoredRosters *od_stored_rosters_copy(const OdStoredRosters *contents);
void od_stored_rosters_free(OdStoredRosters *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdStoredRosters, od_stored_rosters_free)

/* The index of the user's roster with this title, or 0 if there is none. */
guint od_stored_rosters_find(const OdStoredRosters *contents, const char *title);

/* A title like this one that none of the rosters has, not counting `except`, which may be NULL. The
 * caller frees it. */
char *od_stored_rosters_unused_title(const OdStoredRosters *contents, const char *title,
                                     const OdRoster *except);

/* A reference to the roster, or to a copy with such a title if its own is taken. */
OdRoster *od_stored_rosters_fit(const OdStoredRosters *contents, OdRoster *roster,
                                const OdRoster *except);

/* Takes into `ours` what another process changed on its way from `base` to `theirs`. Nothing typed
 * in either is lost: a changed roster outlives its removal by the other, and where the changes to
 * one roster clash, theirs is kept beside ours under a numbered title. Our choices stay. */
void od_stored_rosters_merge(OdStoredRosters *ours, const OdStoredRosters *base,
                             const OdStoredRosters *theirs);
