/* A small fight of any models by brute force: the twin of a combat, turn after turn. */
#pragma once

#include "combat-twin-outcome.h"

/* To slay all is to be the last side standing. It gives that, the turns, and the numbers slain,
 * with supporters: their chances, and their means in all, by record and after some turns. */
TwinOutcome twin_fight(const OdCombat *combat);
