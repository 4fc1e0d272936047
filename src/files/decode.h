/* The text in a file, however it was saved. */
#pragma once

#include <glib.h>

/* Gives UTF-8 with "\n" and no BOM, which the caller frees. ICU finds the encoding if `encoding` is
 * NULL. A byte that the encoding lacks becomes U+FFFD. `found`, which may be NULL, gets the
 * encoding's name as a static string: "UTF-8" for plain ASCII too. */
char *od_decode(GBytes *contents, const char *encoding, const char **found, GError **error);
