/* What the parts of the duel sheet share. */
#pragma once

#include "sheets/middle-earth/cells.h"
#include "sheets/middle-earth/setup.h"

/* The duel of a setup, in the arena. It borrows the names. */
const OdDuel *od_setup_duel(OdArena *arena, const OdSetup *setup);

/* "Warrior", "Warrior and Spearman", "Captain and 2 others", or the side's letter. It is in the
 * arena, and is fit for data. */
const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side);

/* The same for a sentence or a label: see od_isolated(). */
const char *od_duel_side_words(OdArena *arena, const OdDuel *duel, int side);

/* "V wins" for a side's letter, and "Orcs to win" for a name. It is in the arena. */
const char *od_duel_wins_label(OdArena *arena, const char *name);
