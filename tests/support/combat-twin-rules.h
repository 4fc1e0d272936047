/* The rules of a combat that need no dice, stated a second time for its twin. */
#pragma once

#include "combat-twin-outcome.h"

/* The models of a side that take part, one by one, in the order listed. */
typedef struct {
    const OdModel *model[TWIN_MODELS];
    int record[TWIN_MODELS];
    int models;
} TwinSide;

typedef struct {
    const OdCombat *combat;
    TwinSide side[OD_SIDES];
} TwinCombat;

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

/* `d3` is the model's roll for Heroic Strength, or 0. */
TwinTerms twin_terms(const TwinCombat *twin, int side, int model, int d3, int foe, bool at_mount);

/* The points lost on a model that has so much left. */
double twin_loss(const OdModel *model, int wounds, int fate, int mount_wounds);
