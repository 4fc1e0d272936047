/* Whole files, read and written safely. Errors name the file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { OD_MAX_FILE_MIB = 8, OD_MAX_FILE_BYTES = OD_MAX_FILE_MIB << 20 };

/* The contents, which the caller unrefs. A file past the limit is refused. */
GBytes *od_disk_read(const char *path, GError **error);

/* Replaces the file in one step: after a failure or a crash, the old one is whole. */
bool od_disk_write(const char *path, GBytes *contents, GError **error);

/* Writes to an open file, such as standard output, called `name` in an error. */
bool od_disk_send(int descriptor, const char *name, GBytes *contents, GError **error);

/* Puts the file's name before an error that is set. Always false. */
bool od_disk_blame(const char *path, GError **error);
