/* The items and their swaps as formulas, which state the rules apart from the engine. */
#pragma once

#include "files/xlsx/book.h"
#include "games/rpg/dps.h"

/* The key of each outcome's chance, which is also its defined name. */
extern const char *const od_swing_keys[OD_HIT];

/* Adds the worksheets Items and Swaps, which use the names of the character's worksheet. */
void od_dps_add_item_formulas(OdBook *book);
