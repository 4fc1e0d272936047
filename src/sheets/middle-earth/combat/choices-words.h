/* A side's choices in a player's words, and as ids for scripts. All results are in the arena. */
#pragma once

#include "games/middle-earth/combat/combat-choices.h"

/* "Shield, Heroic Defence". */
const char *od_mix_words(OdArena *arena, const OdCombat *combat, int side, const OdMix *mix);

/* "fight" or "shield", and then "+2.two_handed", "+1.strike" and the like for each record. */
const char *od_mix_id(OdArena *arena, const OdMix *mix);

/* What each side that has a choice does best to choose, from solved choices. */
const char *od_choices_advice(OdArena *arena, const OdCombat *combat,
                              const OdCombatChoices *choices);
