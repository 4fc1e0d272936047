/* What each of a combat's choices is worth for the whole fight. */
#pragma once

#include "games/middle-earth/combat/combat-choices.h"

/* For each of the side's mixes, in the order of `choices`: its chance to be the last side standing
 * against the foe as it is set up, plus half that of a stalemate. A mix is all that the side
 * declares in the first turn, though the foe may reply with a Strike; its weapons stay for the
 * whole fight. The result is in the arena; NULL if cancelled, or past OD_MAX_COMBAT_WORK.
 */
const double *od_melee_mix_values(OdArena *arena, const OdCombat *combat,
                                  const OdCombatChoices *choices, int side, OdJob *job);
