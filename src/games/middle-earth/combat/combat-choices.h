/* What each side of a combat could declare, and how well each such mix does. */
#pragma once

#include "games/middle-earth/combat/combat-odds.h"

/* The most mixes of one side, and the most pairs of them that are set against each other. All that
 * is solved for the choices must also stay within OD_MAX_COMBAT_WORK. */
enum { OD_MAX_MIXES = 300, OD_MAX_MIX_PAIRS = 400 };

/* What comes of a combat, as far as a choice is judged by it. Each is what that side does. */
typedef struct {
    OdNumber wins[OD_SIDES], slays_any[OD_SIDES], slays_all[OD_SIDES], mean_loss[OD_SIDES];
    OdNumber swing;
} OdMixOdds;

/* One mix of shielding, weapons and heroic actions. */
typedef struct {
    OdCombatSide side; /* as it then stands, with the Might that is left */
    int cost;          /* the Might that its heroic actions take, declared already or not */
    bool is_current;

    /* The rest is set once the choices are solved. */
    const OdMixOdds *odds; /* against the foe as it is set up */
    int answer;            /* the foe's best mix against this one, where `crossed` */
} OdMix;

typedef struct {
    OdMix *mix[OD_SIDES]; /* the plainest first; once solved, the best first */
    int mixes[OD_SIDES];
    bool crossed; /* both sides have a choice, and each mix was solved against each of the foe's */
} OdCombatChoices;

/* The legal mixes that the models' `may` allows, and the current one, not yet solved. They are in
 * the arena, and borrow the combat's names. NULL if they are past the limits. */
OdCombatChoices *od_combat_choices(OdArena *arena, const OdCombat *combat);

/* Solves and ranks them, on every core; each against each too, if it `may_cross`. False if
 * cancelled. */
bool od_combat_choices_solve(OdArena *arena, const OdCombat *combat, OdCombatChoices *choices,
                             bool may_cross, OdJob *job);

/* The side's mix that is set up now. */
OdMix *od_current_mix(const OdCombatChoices *choices, int side);

/* A copy, in the arena, of the figures that judge a choice. */
const OdMixOdds *od_mix_odds(OdArena *arena, const OdCombatOdds *odds);

/* Above 0 if `side` would rather have `a` than `b`, below 0 for the reverse, and otherwise 0. */
int od_mix_odds_compare(const OdMixOdds *a, const OdMixOdds *b, OdGoal goal, int side);
