/* The files that Oddsheet keeps for itself in the user's folders. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { OD_STORAGE_DATA, OD_STORAGE_STATE } OdStorage;

/* The path, in a folder that is made if need be. The caller frees it. */
char *od_storage_path(OdStorage storage, const char *name);

/* Renames a file to end in "." and `suffix`, without replacing another. Returns its new path for
 * showing, which the caller frees, or NULL if it was not moved. */
char *od_storage_set_aside(const char *path, const char *suffix);

/* Sets aside a file of the user's work that cannot be read, and adds a line that says so. */
void od_storage_report_unreadable(const char *path, GString *problems);

/* What can be read of the file; the caller unrefs it. A damaged one is set aside, and `aside`, if
 * it is given, gets what od_storage_set_aside() returns. */
GKeyFile *od_storage_read_keys(OdStorage storage, const char *name, char **aside);

bool od_storage_write_keys(OdStorage storage, const char *name, GKeyFile *keys, GError **error);
