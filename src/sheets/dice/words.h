/* A setup of the Dice sheet as people read it, without solving it. All results are in the arena. */
#pragma once

#include "frame/sheet/sheet.h"

/* The formula with the signs of print, after the roll in words if it keeps or counts dice. */
const char *od_dice_roll_explained(OdArena *arena, const char *formula);

/* "a + b is at least 7" for a plain comparison, and else the formula. */
const char *od_dice_test_words(OdArena *arena, const char *formula);

/* The members `name` and `describe` of the sheet. */
const char *od_dice_name(OdArena *arena, const OdSetup *setup);
const char *od_dice_describe(OdArena *arena, const OdSetup *setup);
