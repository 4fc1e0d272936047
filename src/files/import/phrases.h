/* Finding a form's words in running text, such as a list of wargear. */
#pragma once

#include "frame/sheet/list-form.h"

/* Sets `found[i]` for each of the phrases that the text has as whole words, in any letter case and
 * with or without a plural's "s". True if it has any that sets a key. */
bool od_phrases_find(const OdPhrase *phrases, const char *text, bool *found);
