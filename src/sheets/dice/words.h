/* Rolls and conditions as people read them. All results are in the arena. */
#pragma once

#include "sheets/dice/common.h"

/* The notation with the signs of print: "4d6≥5 − 1". */
const char *od_dice_roll_signs(OdArena *arena, const OdDiceRoll *roll);

/* The same, after the roll in words if it keeps or counts dice. */
const char *od_dice_roll_explained(OdArena *arena, const OdDiceRoll *roll);

/* "a + b", for any kind but a number. */
const char *od_dice_quantity_name(OdOperandKind kind);

/* "a + b is at least 7". */
const char *od_dice_condition_words(OdArena *arena, const OdCondition *condition);

/* The event in words, with what is given. */
const char *od_dice_question_words(OdArena *arena, const OdDiceAsked *asked);

/* The members `name` and `describe` of the sheet. */
const char *od_dice_name(OdArena *arena, const OdSetup *setup);
const char *od_dice_describe(OdArena *arena, const OdSetup *setup);
