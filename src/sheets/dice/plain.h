/* The formulas that keys such as a.count and event.number are the parts of: a sum of dice and whole
 * numbers, and a comparison of a, b, a+b, a-b and whole numbers. */
#pragma once

#include "frame/cells/plain-test.h"

enum {
    OD_DICE_MOST_TERMS = 8,
    OD_DICE_MOST_DICE = 1000, /* of a term */
    OD_DICE_LEAST_SIDES = 2,
    OD_DICE_MOST_SIDES = 1000,
    OD_DICE_MOST_NUMBER = 1000000, /* without its sign */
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

/* Whether `keep` applies, and whether `face` does. */
bool od_take_keeps(OdTake take);
bool od_take_counts(OdTake take);

/* It has no terms if the text is empty or any other formula. */
OdDiceRoll od_plain_roll(const char *text);

/* "4d6kh3+2". The caller frees it. */
char *od_plain_roll_text(const OdDiceRoll *roll);

typedef enum {
    OD_OPERAND_A,
    OD_OPERAND_B,
    OD_OPERAND_SUM,        /* a+b */
    OD_OPERAND_DIFFERENCE, /* a-b */
    OD_OPERAND_NUMBER,
} OdOperandKind;

typedef struct {
    OdOperandKind kind;
    int number; /* for OD_OPERAND_NUMBER; may be negative */
} OdOperand;

typedef struct {
    bool stated;
    OdOperand left;
    OdPlainRelation is; /* one that has two sides */
    OdOperand right;
} OdCondition;

/* False for any other formula. */
bool od_plain_operand(const char *text, OdOperand *operand);

/* It is not `stated` if the text is empty or any other formula. */
OdCondition od_plain_condition(const char *text);

/* "a+b>=7", or "" if it is not stated. The caller frees it. */
char *od_plain_condition_text(const OdCondition *condition);
