/* Which files an export may be written to, from the window or from the command line. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Refuses an extension that promises a format which Oddsheet does not write. */
bool od_destination_check_extension(const char *path, GError **error);

/* Refuses a file that is named as a document, or that holds one under any name. */
bool od_destination_check_no_document(const char *path, GError **error);

/* Both of these. */
bool od_destination_check(const char *path, GError **error);
