/* The formulas that plain controls can write, and read again. A reader gives false for any other
 * formula, which then has no such controls. Texts are in the arena. */
#pragma once

#include "core/arena.h"

/* plain.c: Matches in any letter case. The pattern must be a constant. The
 * caller frees the result. */
GMatchInfo *od_plain_match(const char *pattern, const char *text);

/* plain-list.c: Things with their counts, such as {red:3, blue:8}, and picks from them. */

typedef struct {
    const char *thing; /* as it is spelt in a formula */
    int count;
} OdPlainItem;

typedef struct {
    bool is_spun;
    GArray *items; /* of OdPlainItem */
} OdPlainList;

bool od_plain_list_read(OdArena *arena, const char *formula, OdPlainList *list);
const char *od_plain_list_text(OdArena *arena, const OdPlainList *list);

/* Whether the thing is a number, and not a word. */
bool od_plain_is_number(const char *thing);

/* One thing out of the list that has this name: draw(bag), or spin(bag) if it is put back. */
typedef struct {
    const char *list;
    bool put_back;
} OdPlainPick;

bool od_plain_pick_read(OdArena *arena, const char *formula, OdPlainPick *pick);
const char *od_plain_pick_text(OdArena *arena, OdPlainPick pick);

/* The formula with one spelling of a word in place of another. */
const char *od_plain_respell(OdArena *arena, const char *formula, const char *from, const char *to);
