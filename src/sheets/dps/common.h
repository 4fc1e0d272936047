/* What the parts of the DPS sheet share. */
#pragma once

#include "games/rpg/dps.h"
#include "model/sheet.h"

/* The item's name, or "Item 3". The result is in the arena. */
const char *od_item_name(OdArena *arena, const OdDps *dps, int index);

/* Untranslated. */
const char *od_swing_label(OdSwing swing);
OdRole od_swing_role(OdSwing swing);

/* The keys that its chance and damage come from. */
const char *od_swing_inputs(OdSwing swing);

/* The item's name for a sentence or a label: see od_isolated(). */
const char *od_item_words(OdArena *arena, const OdDps *dps, int index);
