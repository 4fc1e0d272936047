/* One model against one, round after round, until one is slain. */
#pragma once

#include "games/middle-earth/combat/combat.h"

enum { OD_FOLLOWED_ROUNDS = 24 };

/* What the solver for one against one needs of a model. */
typedef struct {
    /* `dice` is its Attacks, `might` its store, and `strike` the Strike that it may pay for. */
    OdDuelist model;
    int strength, defence, wounds, fate, wound_bonus;
    OdWoundReroll wound_reroll;
    OdCharge charge;
    bool banner;
    bool trapped;
    /* It may strike one Attack at a time, as against a rider. Only a solver's values count this,
     * and not its odds or advice. It must have no single wound re-roll. */
    bool splits;
} OdFighter;

typedef struct {
    OdFighter fighter[OD_SIDES];
} OdFight;

typedef struct {
    OdNumber stalemate; /* the chance that the fight never ends */
    OdNumber survives[OD_SIDES];
    OdNumber mean_rounds;                              /* unset unless `stalemate` is 0 */
    OdNumber won_by[OD_SIDES][OD_FOLLOWED_ROUNDS];     /* by the end of round 1, 2, ... */
    OdNumber first_wounds[OD_SIDES][OD_MAX_BLOWS + 1]; /* dealt in round 1, before Fate */
    OdNumber life_left[OD_SIDES][OD_MAX_LIFE + 1];     /* it survives with this much */
    OdNumber might_left[OD_SIDES][OD_MAX_MIGHT + 1];
} OdFightOdds;

/* Whether each side is one model on foot, with nothing that an OdFighter has no room for. */
bool od_is_one_against_one(const OdCombat *combat);

/* The fight between two such models. */
OdFight od_fight_of(const OdModel *v, const OdModel *h, OdEdition edition);

/* The strikes that this side makes when it wins a duel. */
OdBlows od_fight_blows(const OdFight *fight, int side, bool first_round);

/* The duel of a round, with no Strike and no Might. */
OdDuel od_fight_duel(const OdFight *fight, bool first_round);

/* Its Wounds plus its Fate. */
int od_fighter_life(const OdFighter *fighter);

/* Whether either model charges, so that the first round differs from the later ones. */
bool od_fight_has_charge(const OdFight *fight);

/* Whether the side can wound without paying Might. */
bool od_fight_wounds_freely(const OdFight *fight, int side);

/* Whether the best of rolls and this much Might would slay a foe that has this life left. */
bool od_fight_could_slay(const OdFight *fight, int side, int might, int foe_life);

/* The same at the start of the fight. */
bool od_fight_can_slay(const OdFight *fight, int side);

/* Whether neither wounds freely, so that the fight might never end. */
bool od_fight_may_stall(const OdFight *fight);

/* Whether Might can change who survives. */
bool od_fight_needs_solver(const OdFight *fight);

/* Undoes rounding near 1 among outcomes that exclude each other. One of them is certain only if
 * the rest cannot happen, and nothing else can. */
void od_settle_chances(OdNumber *outcomes, int count, bool nothing_else);
