/* A profile on its way between a roster, the fight sheet and the duel sheet. In a fight Might is a
 * store and a Strike may be bought from it; in a duel both are already spent. */
#pragma once

#include "games/mesbg/fight.h"
#include "model/sheet.h"

/* The fighter going all in on one duel: it Strikes if it can pay, and boosts with the rest. */
OdSide od_fighter_in_duel(const OdFighter *fighter);

/* The KEY=VALUE words that put a fighter on one side of the fight sheet, or of the duel sheet as
 * the model `record`. A later model leaves its side's banner alone unless it brings one. The
 * result is in the arena. */
const char *od_fighter_edits(OdArena *arena, const OdFighter *fighter, const OdSheet *sheet,
                             int side, int record);

/* Copies the duel's two lead models. False if one has more dice or Might than a profile can hold,
 * in which case it gets the most there is. */
bool od_fight_take_duel(OdFight *fight, const OdDuel *duel);
