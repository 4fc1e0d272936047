/* Seeded duels with every option in play. */
#pragma once

#include "support.h"

/* A generator that lives as long as the test. */
GRand *seeded(int seed);

/* KEY=VALUE words for a side, "v" or "h", that has exactly `dice` dice. */
const char *random_side(GRand *random, const char *side, int dice);

/* The words of a whole duel, for setup_of(), with 2 to `most_dice` dice in all. */
const char *random_duel(GRand *random, int most_dice);
