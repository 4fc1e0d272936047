/* The file in which the window keeps rosters and the choices of the Matchups page. */
#pragma once

#include "model/roster.h"
#include "model/sheet.h"
#include "model/sides.h"

typedef struct {
    GPtrArray *rosters; /* the first is the built-in example, which is always there */
    guint chosen[OD_SIDES];
    const OdSheet *by;
    const char
        *result; /* the key of the result compared, interned; NULL for the sheet's usual one */
    bool without_might;
} OdStoredRosters;

/* Adds what is on disk to `contents`, which holds the example. A file that cannot be read whole is
 * set aside, and `problems` gets a line that says so. */
void od_roster_file_read(OdStoredRosters *contents, GString *problems);

/* Writes all but the example. A roster on disk whose title is not in the set `known_titles` is
 * another process's, and is kept. */
bool od_roster_file_write(const OdStoredRosters *contents, GHashTable *known_titles,
                          GString *problems, GError **error);

/* A title like this one that none of the rosters has, not counting `except`, which may be NULL. The
 * caller frees it. */
char *od_stored_rosters_unused_title(const OdStoredRosters *contents, const char *title,
                                     const OdRoster *except);
