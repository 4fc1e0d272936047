/* The files that Oddsheet keeps for itself in the user's folders. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { OD_STORAGE_DATA, OD_STORAGE_STATE } OdStorage;

/* The path, in a folder that is made if need be. The caller frees it. */
char *od_storage_path(OdStorage storage, const char *name);

/* Renames a file that cannot be read, so that the next write does not destroy it. */
void od_storage_set_aside(const char *path);

/* Empty if there is no such file, or it is damaged. The caller unrefs the result. */
GKeyFile *od_storage_read_keys(OdStorage storage, const char *name);

bool od_storage_write_keys(OdStorage storage, const char *name, GKeyFile *keys, GError **error);
