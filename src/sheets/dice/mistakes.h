/* What is wrong with a roll or a condition, in the user's language. */
#pragma once

#include "games/dice/notation.h"

/* The cause alone, with no capital and no full stop: "a die has 2 to 100 sides". Free it. */
char *od_dice_mistake_text(const OdDiceMistake *mistake);
