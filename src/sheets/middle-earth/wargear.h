/* What a model's wargear, rules and keywords do to its profile. */
#pragma once

#include "frame/sheet/field.h"

/* wargear-table.c */

typedef enum {
    OD_ONE_HANDED = 1 << 0,
    OD_BOTH_HANDS = 1 << 1, /* with the flag above, the bearer may choose */
    OD_LANCE_IF_MOUNTED = 1 << 2,
    OD_QUALITY = 1 << 3,        /* it may stand before a weapon, as "Elven" does */
    OD_PARTLY_COUNTED = 1 << 4, /* it does more than there are keys for */
    OD_KEYWORD = 1 << 5,        /* it may be one word among others */
    OD_ON_FOOT = 1 << 6,        /* beside it, "Cavalry" only says that the model may buy a mount */
} OdTrait;

typedef struct {
    const char *english, *german; /* names with bars between them */
    int traits;
    /* Words such as "damage=2", or "strength>4" for at least 4; NULL if the profile has it all. */
    const char *sets;
} OdWargear;

/* Ends with a zeroed one. Of two that set one key, the earlier counts. */
extern const OdWargear od_wargear[];

/* wargear.c */

/* The entries of one model. It is in the arena. */
typedef struct OdKit OdKit;

OdKit *od_kit_new(OdArena *arena);

/* Adds a list with commas, semicolons or line ends between its entries. Keywords may have only
 * spaces between them, and those that set nothing are left out. False if no entry is known. */
bool od_kit_add(OdKit *kit, const char *list, bool are_keywords);

/* Sets the values of a roster's fields, except those that are `stated` already. Gives the entries
 * that are not wholly counted, as they were written. */
const GPtrArray *od_kit_apply(OdKit *kit, OdValue *value, const bool *stated);
