/* The duel by brute force: every Strike roll, every duel roll and every choice of re-roll.
 * It follows the rules word for word, and takes only the input structs from the engine. */
#pragma once

#include "games/middle-earth/duel/duel.h"

enum { TWIN_MAX_DICE = 6 };

OdExact twin_v_wins(const OdDuel *duel);

/* The chance that the first roll, before any re-roll, gives these scores, each 1 to 6. */
OdExact twin_first_roll(const OdDuel *duel, int v_score, int h_score);
