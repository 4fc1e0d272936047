/* The file in which the window keeps rosters and the choices of the Matchups page. */
#pragma once

#include "ui/state/stored-rosters.h"

/* Adds what is on disk to `contents`, which holds the example. A file that cannot be read whole is
 * set aside, and `problems` gets a line that says so. Returns whether the file now holds just what
 * was read: not if it is missing, or if rosters were rescued or carried over from an older one. */
bool od_roster_file_read(OdStoredRosters *contents, GString *problems);

/* Writes all but the example, whatever is there. */
bool od_roster_file_write(const OdStoredRosters *contents, GError **error);

/* The caller frees these. The checksum is NULL if there is no file to read. */
char *od_roster_file_path(void);
char *od_roster_file_checksum(void);
