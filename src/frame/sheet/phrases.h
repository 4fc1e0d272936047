/* The pieces from which a setup is said in a player's words. All results are in the arena. */
#pragma once

#include "frame/sheet/field.h"

/* "Strength 4", "Crit 20 %", "Elven-made" or "Charge “Knockdown”". */
const char *od_field_phrase(OdArena *arena, const OdField *field, OdValue value);

/* Keys, in NULL-terminated lists. Either list may be NULL. */
typedef struct {
    const char *const *always; /* said even at their defaults */
    const char *const *never;
} OdPhrasing;

/* A list of the phrases for what is set in the struct that the fields describe. It leaves out the
 * name, and all that only chooses a view. It may be empty. */
const char *od_record_phrases(OdArena *arena, const OdField *fields, const char *record,
                              OdPhrasing phrasing);

/* Both with a comma between; or the one that is not empty. */
const char *od_phrases_join(OdArena *arena, const char *first, const char *second);

/* "2 × Spearman; Axeman": each different phrase once, in order, with its count if that is not 1. */
const char *od_phrases_counted(OdArena *arena, const char *const *phrases, int count);
