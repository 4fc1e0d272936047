/* Many pairs of models come to the same duel, combat or fight. This finds the plain form that they
 * share. docs/dev/solvers.md says what counts as one, and why. */
#pragma once

#include "core/pair-form.h"
#include "games/middle-earth/fight/fight.h"

/* One model against one, with all that cannot change the odds made alike. */
typedef struct {
    OdModel model[OD_SIDES];
    bool swapped;    /* these models have changed sides */
    OdPairForm form; /* those of one family differ only in Might, Fate and Points */
    int wounding;    /* how many of the two can wound every target without Might */
} OdPairing;

/* For two models as a roster has them, of which neither is charging, prone or transfixed, and
 * whose only heroic action is a Strike. More pairs are alike if all that is asked is who survives a
 * whole fight. */
OdPairing od_pairing(const OdModel *v, const OdModel *h, bool survival_only);

/* The combat between a pairing's models. */
OdCombat od_pairing_combat(const OdModel model[OD_SIDES]);

/* Their fight for the solver of one against one. False if they need a melee. */
bool od_pairing_fight(const OdModel model[OD_SIDES], OdFight *fight);
