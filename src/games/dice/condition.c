#include "games/dice/condition.h"

int od_operand_value(OdOperand operand, int a, int b) {
    switch (operand.kind) {
    case OD_OPERAND_A:
        return a;
    case OD_OPERAND_B:
        return b;
    case OD_OPERAND_SUM:
        return a + b;
    case OD_OPERAND_DIFFERENCE:
        return a - b;
    case OD_OPERAND_NUMBER:
        break;
    }
    return operand.number;
}

int od_condition_margin(const OdCondition *condition, int a, int b) {
    return od_operand_value(condition->left, a, b) - od_operand_value(condition->right, a, b);
}

bool od_condition_holds(const OdCondition *condition, int a, int b) {
    if (!condition->stated)
        return true;

    const int margin = od_condition_margin(condition, a, b);
    switch (condition->is) {
    case OD_IS_AT_LEAST:
        return margin >= 0;
    case OD_IS_AT_MOST:
        return margin <= 0;
    case OD_IS_ABOVE:
        return margin > 0;
    case OD_IS_BELOW:
        return margin < 0;
    case OD_IS_EQUAL:
        return margin == 0;
    case OD_IS_UNEQUAL:
        break;
    }
    return margin != 0;
}

bool od_condition_has(const OdCondition *condition, OdOperandKind kind) {
    return condition->stated && (condition->left.kind == kind || condition->right.kind == kind);
}

static bool mentions_both_at_once(const OdCondition *condition) {
    return od_condition_has(condition, OD_OPERAND_SUM) ||
           od_condition_has(condition, OD_OPERAND_DIFFERENCE);
}

bool od_condition_mentions_a(const OdCondition *condition) {
    return od_condition_has(condition, OD_OPERAND_A) || mentions_both_at_once(condition);
}

bool od_condition_mentions_b(const OdCondition *condition) {
    return od_condition_has(condition, OD_OPERAND_B) || mentions_both_at_once(condition);
}
