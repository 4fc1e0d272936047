/* One turn of a small combat by brute force: every die by its face, every model on its own, and
 * every choice tried. It shares nothing with the product but the struct. */
#pragma once

#include "combat-twin-rules.h"

/* For a legal combat within TWIN_MODELS and TWIN_DICE. */
TwinOutcome twin_combat(const OdCombat *combat);

/* The same for models that are lined up already. */
TwinOutcome twin_turn(TwinCombat twin);
