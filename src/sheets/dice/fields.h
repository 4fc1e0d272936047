/* The inputs of the Dice sheet: four texts, and the derived keys that are views of them. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/dice/notation.h"

/* Each text has the form of its notation. Only `given` may be empty. */
typedef struct {
    const char *a, *b;
    const char *event, *given;
} OdDiceInputs;

/* For the sheet's `groups` and `derived`. */
extern const OdGroup od_dice_groups[];
extern const OdGroup od_dice_derived[];

/* What a condition of OdDiceInputs says. */
OdCondition od_dice_input_condition(const char *text);
