/* The twin's strikes: all that follows once a side has won the duel. */
#pragma once

#include "combat-twin-rules.h"

/* What each model brings from the duel. */
typedef struct {
    gint8 might[OD_SIDES][TWIN_MODELS];
    gint8 strength_roll[OD_SIDES][TWIN_MODELS];
} TwinStores;

/* `memo` is for the strikes of this combat alone. */
TwinOutcome twin_strikes(const TwinCombat *twin, GHashTable *memo, int winner, TwinStores stores);
