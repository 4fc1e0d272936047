/* A comparison that speaks of two rolls, a and b, such as a+b>=7. */
#pragma once

#include <stdbool.h>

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

typedef enum {
    OD_IS_AT_LEAST,
    OD_IS_AT_MOST,
    OD_IS_ABOVE,
    OD_IS_BELOW,
    OD_IS_EQUAL,
    OD_IS_UNEQUAL,
} OdRelation;

/* One that is not `stated`, such as a zeroed one, always holds and speaks of nothing. */
typedef struct {
    bool stated;
    OdOperand left;
    OdRelation is;
    OdOperand right;
} OdCondition;

/* Its value when the rolls come to `a` and `b`. */
int od_operand_value(OdOperand operand, int a, int b);

/* The left side less the right side. */
int od_condition_margin(const OdCondition *condition, int a, int b);

/* Whether it is true when the rolls come to `a` and `b`. */
bool od_condition_holds(const OdCondition *condition, int a, int b);

/* Whether one of its sides is of just this kind. */
bool od_condition_has(const OdCondition *condition, OdOperandKind kind);

/* Whether it speaks of that roll, alone or in a+b or a-b. */
bool od_condition_mentions_a(const OdCondition *condition);
bool od_condition_mentions_b(const OdCondition *condition);
