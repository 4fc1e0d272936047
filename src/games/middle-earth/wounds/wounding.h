/* Wounding in Middle-earth: the To Wound chart, bonuses, re-rolls, split rolls and Fate. */
#pragma once

#include "core/die.h"
#include "core/exact.h"

enum {
    OD_MAX_STAT = 10,  /* of Strength and Defence */
    OD_MAX_BLOWS = 22, /* dice that are rolled together */
    OD_MAX_WOUND_STAGES = 2,
    OD_MIN_WOUND_BONUS = -1,
    OD_MAX_WOUND_BONUS = 3,
    OD_MAX_WOUNDS = 20,
    OD_MAX_FATE = 4,
    /* Fate is spent before any Wound is lost, so the two make one track: a model's "life". */
    OD_MAX_LIFE = OD_MAX_WOUNDS + OD_MAX_FATE,
    OD_FATE_SAVES = 4, /* on this face or more */
};

typedef enum { OD_REROLL_NONE, OD_REROLL_ONES, OD_REROLL_FAILED, OD_REROLL_ONE } OdWoundReroll;

/* The score needed at each stage, before any bonus. No stages: it cannot wound. */
typedef struct {
    int stages;
    int need[OD_MAX_WOUND_STAGES];
} OdToWound;

/* Dice that are rolled together to wound one target. */
typedef struct {
    int dice;
    OdToWound to_wound;
    int bonus;
    OdWoundReroll reroll;
} OdBlows;

/* The chance that one die is short by 0 to 5 pips. Those that pass are short by 0. */
typedef struct {
    double of[OD_FACES];
} OdShortfalls;

/* The chance of each number of dice, or of wounds. */
typedef struct {
    OdExact of[OD_MAX_BLOWS + 1];
} OdWoundCounts;

/* What one roll of Fate, or the lack of any, leaves of a model and of the wounds it has to take. */
typedef struct {
    int life, pending;
    int save_cost; /* the Might that would take 1 off `pending`; 0 if there is no such choice */
} OdWoundStep;

/* The chart. */
OdToWound od_to_wound(int strength, int defence);

/* The pips that a face is short by, with `paid` added. A die scores at least 1 and needs at most 6,
 * so this is from 0 to 5. */
int od_blows_shortfall(OdBlows blows, int stage, int paid, int face);

/* Whether that die is rolled again, the single re-roll aside. */
bool od_blows_reroll(OdBlows blows, int stage, int paid, int face);

/* The lowest face that passes each stage without Might. It is 7 where no face does. */
OdToWound od_blows_faces_needed(OdBlows blows);

/* The Might that a wound costs on the best of rolls. The blows must have a stage. */
int od_blows_least_might(OdBlows blows);

/* Whether they can wound without Might. */
bool od_blows_wound_freely(OdBlows blows);

/* Whether the worst failed die is rolled again, once, at the first stage that has any. */
bool od_blows_have_single_reroll(OdBlows blows);

/* One die at a stage, which has had `paid` pips already, after any re-roll but the single one. */
OdShortfalls od_blows_shortfalls(OdBlows blows, int stage, int paid);

/* The wounds that the blows deal without Might, before Fate. The result is in the arena. */
OdWoundCounts od_blows_wounds(OdArena *arena, OdBlows blows);

/* The next step in taking `pending` wounds, for a model that has Fate while its life is above
 * `wounds`. Fills in equally likely steps, for a Fate roll one a face, and returns how many. */
int od_wound_steps(int life, int wounds, int pending, OdWoundStep steps[OD_FACES]);
