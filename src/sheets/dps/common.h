/* What the parts of the DPS sheet share. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/rpg/swap.h"

/* The item's name, or "Item 3". The result is in the arena. */
const char *od_item_name(OdArena *arena, const OdDps *dps, int index);

/* Untranslated. */
const char *od_swing_label(OdSwing swing);
OdRole od_swing_role(OdSwing swing);

/* The keys that its chance and damage come from. */
const char *od_swing_inputs(OdSwing swing);

/* The item's name for a sentence or a label: see od_isolated(). */
const char *od_item_words(OdArena *arena, const OdDps *dps, int index);

/* The names of two items, either of which may be OD_NO_ITEM: "Sword + Shield", or "" for none. */
const char *od_item_pair_name(OdArena *arena, const OdDps *dps, int first, int second);

/* The item's name with the number that its inputs have, for a row: "3. Lucky ring". */
const char *od_item_row_label(OdArena *arena, const OdDps *dps, int index);

/* Makes a click on any cell of the table's last row select the item. */
void od_row_selects_item(OdTable *table, int index);

/* What a hit's damage is divided by for DPS: the seconds a swing, after haste. */
OdExact od_hasted_speed(OdArena *arena, OdStats stats);

typedef struct {
    int item;
    OdSwap swap;
} OdRankedSwap;

typedef struct {
    const OdWardrobe *wardrobe;
    OdRankedSwap *ranked; /* one for each item: the highest gain first, and then as listed */
    int worn;             /* how many of them are on */
} OdRankedSwaps;

/* The result is in the arena. */
OdRankedSwaps od_rank_swaps(OdArena *arena, const OdDps *dps);

/* Whether the character or any item has some. */
bool od_dps_has_haste(const OdDps *dps);
