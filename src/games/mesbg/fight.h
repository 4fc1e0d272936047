/* One model against one, round after round, until one is slain. */
#pragma once

#include "games/mesbg/duel.h"

enum {
    OD_MAX_ATTACKS = 10,
    OD_MAX_STAT = 10,
    OD_MAX_WOUNDS = 20,
    OD_MAX_FATE = 4,
    /* Fate is spent before any Wound is lost, so the two make one track: a model's "life". */
    OD_MAX_LIFE = OD_MAX_WOUNDS + OD_MAX_FATE,
    OD_MAX_BLOWS = 2 * (OD_MAX_ATTACKS + 1),
    OD_FATE_SAVES = 4,
    OD_FOLLOWED_ROUNDS = 24,
};

typedef enum { OD_REROLL_NONE, OD_REROLL_ONES, OD_REROLL_FAILED, OD_REROLL_ONE } OdWoundReroll;

typedef enum { OD_CHARGE_NONE, OD_CHARGE_BONUS, OD_CHARGE_KNOCKDOWN } OdCharge;

typedef struct {
    /* `dice` is its Attacks, `might` its store, and `strike` the Strike that it may pay for. */
    OdModel model;
    int strength, defence, wounds, fate, wound_bonus;
    OdWoundReroll wound_reroll;
    OdCharge charge;
    bool banner;
    bool trapped;
} OdFighter;

typedef struct {
    OdFighter fighter[OD_SIDES];
} OdFight;

/* The face needed at each stage. No stages: it cannot wound. */
typedef struct {
    int stages;
    int need[2];
} OdToWound;

/* The strikes that a duel's winner makes. The faces needed allow for its bonus. */
typedef struct {
    int dice;
    OdToWound to_wound;
    OdWoundReroll reroll;
} OdBlows;

typedef struct {
    bool stalemate;
    OdNumber survives[OD_SIDES];
    OdNumber mean_rounds;                              /* unset in a stalemate */
    OdNumber won_by[OD_SIDES][OD_FOLLOWED_ROUNDS];     /* by the end of round 1, 2, ... */
    OdNumber first_wounds[OD_SIDES][OD_MAX_BLOWS + 1]; /* dealt in round 1, before Fate */
    OdNumber life_left[OD_SIDES][OD_MAX_LIFE + 1];     /* it survives with this much */
    OdNumber might_left[OD_SIDES][OD_MAX_MIGHT + 1];
} OdFightOdds;

OdToWound od_to_wound(int strength, int defence);
OdBlows od_fight_blows(const OdFight *fight, int side, bool first_round);

/* The duel of a round, with no Strike and no Might. */
OdDuel od_fight_duel(const OdFight *fight, bool first_round);

int od_fighter_life(const OdFighter *fighter);

/* Whether Might can change who survives: someone has some, and each can wound the other. */
bool od_fight_needs_solver(const OdFight *fight);
