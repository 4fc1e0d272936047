/* Which cells a setup's question is about, told without solving it. */
#pragma once

#include "frame/sheet/sheet.h"

/* The built-in cells, by their index. The user's own follow. */
enum { OD_DICE_A, OD_DICE_B, OD_DICE_EVENT, OD_DICE_GIVEN, OD_DICE_BUILT_IN };
enum { OD_BOTH_ROLLS = OD_DICE_EVENT };

/* For each cell, whether the event or what is given names it; with `deep`, by way of others too. */
const bool *od_dice_cells_named(OdArena *arena, const OdSetup *setup, bool deep);

/* For each cell, whether the event or what is given rests on it. In the arena. */
const bool *od_dice_cells_asked(OdArena *arena, const OdSetup *setup);

/* Whether a or b gets cards: the question rests on it, or else it is all that there is to show. */
bool od_dice_shows(const OdSetup *setup, int roll);
