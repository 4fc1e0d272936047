/* A list of named profiles. Reference-counted, and unchanging once it is read. */
#pragma once

#include "model/profile.h"

typedef struct {
    OdArena *arena;
    const char *title;
    const char *source; /* the table that it was read from, in UTF-8 */
    OdProfile *model;
    int models;
} OdRoster;

/* Empty, for a reader to fill. */
OdRoster *od_roster_new(const char *title);
OdRoster *od_roster_ref(OdRoster *roster);
void od_roster_unref(OdRoster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRoster, od_roster_unref)
