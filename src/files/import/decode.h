/* The text in a file, however it was saved. */
#pragma once

#include <glib.h>

/* Takes UTF-8 with or without a BOM, UTF-16 or Windows-1252, with any line ends. Gives UTF-8 with
 * "\n", which the caller frees. */
char *od_decode(GBytes *contents, GError **error);
