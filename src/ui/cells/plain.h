/* The formulas that plain controls can write, and read again. A reader gives false for any other
 * formula, which then has no such controls. Texts are in the arena. */
#pragma once

#include "core/arena.h"

/* plain.c: Matches in any letter case, on the main thread. The pattern must be a constant. The
 * caller frees the result. */
GMatchInfo *od_plain_match(const char *pattern, const char *text);

/* plain-roll.c: Dice of one kind, such as 4d6kh3+1. */

typedef enum {
    OD_PLAIN_SUM,
    OD_PLAIN_HIGHEST,
    OD_PLAIN_LOWEST,
    OD_PLAIN_AT_LEAST,
    OD_PLAIN_AT_MOST
} OdPlainUse;

typedef struct {
    int count, sides, plus;
    OdPlainUse use;
    int keep, face;
} OdPlainDice;

enum { OD_PLAIN_MOST = 999999 };

bool od_plain_dice_read(const char *formula, OdPlainDice *roll);

/* It keeps no more dice than it rolls, and counts from a face that they have. */
const char *od_plain_dice_text(OdArena *arena, OdPlainDice roll);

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

/* plain-test.c: Comparisons in a row, such as a=red and not b>3. */

typedef enum {
    OD_IS_EQUAL,
    OD_IS_UNEQUAL,
    OD_IS_MORE,
    OD_IS_AT_LEAST,
    OD_IS_LESS,
    OD_IS_AT_MOST,
    OD_IS_EVEN, /* this and the next have no right side */
    OD_IS_ODD,
} OdPlainRelation;

typedef struct {
    bool after_or; /* or else after "and", unless it is the first */
    bool negated;
    const char *left, *right;
    OdPlainRelation relation;
} OdPlainClause;

/* Fills an empty array of OdPlainClause. An empty formula has none. */
bool od_plain_test_read(OdArena *arena, const char *formula, GArray *clauses);
const char *od_plain_test_text(OdArena *arena, const GArray *clauses);
