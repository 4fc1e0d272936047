/* Finding names by what the user types, in the same way in every search field. */
#pragma once

#include <stdbool.h>

/* A copy, which the caller frees, that is equal for texts that differ only in letter case or in
 * how their letters are encoded. */
char *od_name_folded(const char *name);

/* Whether the name holds the text, or each word of the text starts one of the name's words, with or
 * without its accents. Letter case never counts, and an empty text finds every name. */
bool od_name_matches(const char *name, const char *text);
