/* One model apart from any sheet: a value for each field of its game's roster. */
#pragma once

#include "frame/sheet/field.h"

typedef struct {
    const OdField *fields;
    const OdValue *values; /* in the order of the fields */
} OdProfile;

const char *od_profile_name(const OdProfile *profile);

/* The value of one of its fields. */
OdValue od_profile_value(const OdProfile *profile, const char *key);

/* The profile of the struct that the fields describe. It is in the arena, and borrows its texts. */
OdProfile od_profile_load(OdArena *arena, const OdField *fields, const char *record);

/* Fills that struct, which borrows the profile's texts. */
void od_profile_store(const OdProfile *profile, char *record);

/* The same values with one key at its default, in the arena. */
OdProfile od_profile_without(OdArena *arena, const OdProfile *profile, const char *key);

/* Every field at its default, in the arena. */
OdProfile od_profile_initial(OdArena *arena, const OdField *fields);

/* The same values without its name and all else that changes no result, in the arena. */
OdProfile od_profile_unnamed(OdArena *arena, const OdProfile *profile);
