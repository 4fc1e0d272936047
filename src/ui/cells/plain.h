/* All the formulas that plain controls can write, and read again. */
#pragma once

#include "frame/cells/plain-test.h"
#include "frame/cells/plain.h"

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
