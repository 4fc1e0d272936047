/* The twin's strikes: all that follows once a side has won the duel. */
#pragma once

#include "combat-twin-rules.h"

/* `memo` is for the strikes of this combat alone. */
TwinOutcome twin_strikes(const TwinCombat *twin, GHashTable *memo, int winner, TwinStores stores);
