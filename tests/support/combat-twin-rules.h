/* The rules of a combat that need no dice, stated a second time for its twin. */
#pragma once

#include "combat-twin-outcome.h"

/* The models of a side that take part, one by one, in the order listed. */
typedef struct {
    const OdModel *model[TWIN_MODELS];
    int record[TWIN_MODELS];
    int models;
} TwinSide;

/* What each model brings from the duel. */
typedef struct {
    gint8 might[OD_SIDES][TWIN_MODELS];
    gint8 strength_roll[OD_SIDES][TWIN_MODELS]; /* the D3 of a Heroic Strength, or 0 */
} TwinStores;

/* What is left of each model of the side that has lost the duel. */
typedef struct {
    gint8 wounds[TWIN_MODELS], fate[TWIN_MODELS], mount[TWIN_MODELS];
} TwinLeft;

typedef struct TwinCombat TwinCombat;

struct TwinCombat {
    const OdCombat *combat;
    TwinSide side[OD_SIDES];
    TwinGoal goal;
    /* In a whole fight: what comes of the rest, once this turn has ended so. */
    TwinOutcome (*fight_on)(const TwinCombat *twin, int loser, TwinLeft left, TwinStores stores);
    const struct TwinTurn *turn;
};

/* How a model strikes one target. */
typedef struct {
    int need[2]; /* at each stage; 0 where there is no such stage */
    int dice_an_attack, bonus;
    OdWoundReroll reroll;
    OdDamage damage;
    bool might_counts;
} TwinTerms;

/* Sets out the models. */
TwinCombat twin_line_up(const OdCombat *combat);

/* A model's Attacks, with any for charging. */
int twin_attacks(const TwinCombat *twin, int side, int model);

/* What a model's duel die scores before Might. */
int twin_duel_score(const TwinCombat *twin, int side, int model, int face);

/* A plain roll on the To Wound chart. */
TwinTerms twin_plain_terms(int strength, int defence);

TwinTerms twin_terms(const TwinCombat *twin, const TwinStores *stores, int side, int model, int foe,
                     bool at_mount);

bool twin_is_mounted(const OdModel *model);

/* Whether the winner has a Monstrous Charge that is stronger than this foe. */
bool twin_bowls_over(const TwinCombat *twin, const TwinStores *stores, int winner, int foe);

/* The points lost on a model that has so much left. */
double twin_loss(const OdModel *model, int wounds, int fate, int mount_wounds);
