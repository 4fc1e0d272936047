/* Seeded combats, legal and small enough for the twin, with every option in play. */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* From the sheet's KEY=VALUE words, such as "v.attacks=2 h.2.role=support". */
OdCombat combat_of(const char *words);

/* The words of a combat, for combat_of(). */
const char *random_combat(int seed);

/* The same, small enough for the twin of a whole fight. */
const char *random_fight(int seed);

/* The same for one model against one, with only what the fight sheet has too, and no Might. */
const char *random_single_combat(int seed);
