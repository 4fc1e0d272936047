/* A roll of any dice: terms that are added or taken away, such as 4d6kh3+d8-1. */
#pragma once

#include <stdbool.h>

enum {
    OD_DICE_MOST_TERMS = 8,
    OD_DICE_MOST_DICE = 100, /* in all the terms of a roll */
    OD_DICE_LEAST_SIDES = 2,
    OD_DICE_MOST_SIDES = 100,
    OD_DICE_MOST_NUMBER =
        1000000, /* of a whole number in a roll or a condition, without its sign */
};

/* What is made of a term's dice. */
typedef enum {
    OD_TAKE_SUM,
    OD_TAKE_HIGHEST,  /* the sum of the `keep` highest */
    OD_TAKE_LOWEST,   /* the sum of the `keep` lowest */
    OD_TAKE_AT_LEAST, /* how many show `face` or more */
    OD_TAKE_AT_MOST,  /* how many show `face` or less */
} OdTake;

/* Dice, or a whole number if `count` is 0. A member that does not apply is ignored. */
typedef struct {
    bool negative; /* it is taken away */
    int number;    /* 0 or more */
    int count, sides;
    OdTake take;
    int keep; /* from 1 to `count` */
    int face; /* from 1 to `sides` */
} OdDiceTerm;

typedef struct {
    int term_count;
    OdDiceTerm term[OD_DICE_MOST_TERMS];
} OdDiceRoll;

/* The whole numbers from `least` to `most`, both included. */
typedef struct {
    int least, most;
} OdDiceRange;

/* Whether it sums the highest or the lowest dice, so that `keep` applies. */
bool od_take_keeps(OdTake take);

/* Whether it counts dice, so that `face` applies. */
bool od_take_counts(OdTake take);

/* Whether a die that shows `face` is one of those that a counting term counts. */
bool od_dice_term_counts_face(const OdDiceTerm *term, int face);

/* How many dice are thrown. */
int od_dice_roll_count(const OdDiceRoll *roll);

/* The values that it can have. Each of them has a chance above 0. */
OdDiceRange od_dice_roll_range(const OdDiceRoll *roll);
