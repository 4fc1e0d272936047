/* The inputs of the Dice sheet: four texts, and the derived keys that are views of them. */
#pragma once

#include "frame/sheet/sheet.h"

/* Formulas, which may be empty or have mistakes. */
typedef struct {
    const char *a, *b;
    const char *event, *given;
} OdDiceInputs;

/* For the sheet's `groups` and `derived`. */
extern const OdGroup od_dice_groups[];
extern const OdGroup od_dice_derived[];
