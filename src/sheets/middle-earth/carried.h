/* What a sheet has no input for travels in a model's `profile`, as KEY=VALUE words. */
#pragma once

#include "sheets/middle-earth/roster-fields.h"

/* The keys that a roster has beyond those of a fighter. */
#define OD_OPTION_KEYS                                                                             \
    "points", "shoot", "kind", "weapon", "burly", "monstrous_charge", "damage", "mount_defence",   \
        "mount_wounds", "may"

/* The words, in the arena, for those of the NULL-terminated keys that are not at their default. */
const char *od_carried_words(OdArena *arena, const OdRosterModel *model, const char *const *keys);

/* The same, but never empty, for a sheet where no words mean that no profile was picked. */
const char *od_carried_words_stated(OdArena *arena, const OdRosterModel *model,
                                    const char *const *keys);

/* Sets each of the keys, to its default if the text omits it. If a word is bad, it sets nothing and
 * adds a note about `who`. */
void od_carried_read(OdArena *arena, const char *text, const char *const *keys, const char *who,
                     OdRosterModel *model, GString *notes);
