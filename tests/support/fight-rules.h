/* The plain rules of a fight, written apart from the engine for its simulation and its twin. */
#pragma once

#include "games/middle-earth/fight/fight.h"
#include "support.h"

/* From words such as "v.might=2 h.fate=1". */
const OdFight *fight_of(const char *words);

/* The faces needed before any bonus, ending in 0. */
const int *rules_to_wound(int strength, int defence);

int rules_duel_dice(const OdFighter *fighter, bool first_round);
int rules_strikes(const OdFight *fight, int winner, bool first_round);
int rules_score(const OdFighter *fighter, int face);

/* V takes a tie on this many faces of a d6, when its Fight is `lead` higher. */
int rules_tie_faces(const OdFight *fight, int lead);

/* The pips that a wound die lacks at a stage, allowing for the bonus and the Might it has had. */
int rules_shortfall(const OdFight *fight, int winner, int stage, int face, int paid);
int rules_stages(const OdFight *fight, int winner);

/* Whether a wound die is re-rolled for its own sake, rather than as the worst one. */
bool rules_rerolls(const OdFighter *fighter, int face, int shortfall);
