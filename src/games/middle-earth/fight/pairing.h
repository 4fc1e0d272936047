/* Many pairs of models come to the same duel or fight. This finds the plain form that they share.
 */
#pragma once

#include "games/middle-earth/fight/fight.h"

/* One model against one, with all that cannot change the odds made alike. */
typedef struct {
    OdFight fight;
    bool swapped; /* V's chance is 1 less that of this fight's V */
} OdPairing;

/* For a whole fight. */
OdPairing od_fight_pairing(const OdFight *fight);

/* For one duel, whose Strikes are paid for. Only the fighters' models and banners count. */
OdPairing od_duel_pairing(const OdFight *fight);

/* Orders fights by all but their Might and Fate. Those that compare as 0 are of one family: each
 * is a state of the fight that has the most of both. */
int od_fight_compare_families(const OdFight *one, const OdFight *other);

/* The same by Might and Fate too, with the most first. */
int od_fight_compare(const OdFight *one, const OdFight *other);

/* The same for all of a family. */
guint od_fight_family_hash(const OdFight *fight);
