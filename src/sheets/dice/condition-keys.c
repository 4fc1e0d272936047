#include "sheets/dice/condition-keys.h"

#include "report/text.h"

#include <string.h>

typedef struct {
    int left, is, right;
    int number; /* the right side's, unless only the left side is a number */
} ConditionKeys;

/* The left side of a condition that is not stated. */
enum { NOTHING = -1 };

/* clang-format off */
#define OPERANDS                                    \
    {"a", "a", OD_OPERAND_A},                       \
    {"b", "b", OD_OPERAND_B},                       \
    {"a+b", "a + b", OD_OPERAND_SUM},               \
    {"a-b", "a − b", OD_OPERAND_DIFFERENCE},        \
    {"number", N_("a number"), OD_OPERAND_NUMBER}
/* clang-format on */

static const OdChoice operands[] = {OPERANDS, {0}};
static const OdChoice operands_or_nothing[] = {{"none", N_("Nothing"), NOTHING}, OPERANDS, {0}};

static const OdChoice relations[] = {
    {">", N_("is more than"), OD_IS_MORE},
    {">=", N_("is at least"), OD_IS_AT_LEAST},
    {"=", N_("equals"), OD_IS_EQUAL},
    {"<=", N_("is at most"), OD_IS_AT_MOST},
    {"<", N_("is less than"), OD_IS_LESS},
    {"!=", N_("is not"), OD_IS_UNEQUAL},
    {0},
};

/* clang-format off */
#define CONDITION_FIELDS(left_choices, first_left, first_is, first_right) \
    {.key = "left",                                                     \
     .label = N_("What"),                                               \
     .help = N_("The left side of the comparison"),                     \
     .kind = OD_FIELD_CHOICE,                                           \
     .offset = offsetof(ConditionKeys, left),                           \
     .initial = (first_left),                                           \
     .choices = (left_choices)},                                        \
    {.key = "is",                                                       \
     .label = N_("Comparison"),                                         \
     .help = N_("How the left side compares with the right side"),      \
     .kind = OD_FIELD_CHOICE,                                           \
     .offset = offsetof(ConditionKeys, is),                             \
     .initial = (first_is),                                             \
     .choices = relations},                                             \
    {.key = "right",                                                    \
     .label = N_("With"),                                               \
     .help = N_("The right side of the comparison"),                    \
     .kind = OD_FIELD_CHOICE,                                           \
     .offset = offsetof(ConditionKeys, right),                          \
     .initial = (first_right),                                          \
     .choices = operands},                                              \
    {.key = "number",                                                   \
     .label = N_("Number"),                                             \
     .help = N_("The whole number in the comparison"),                  \
     .kind = OD_FIELD_WHOLE,                                            \
     .offset = offsetof(ConditionKeys, number),                         \
     .initial = "4",                                                    \
     .min = -OD_DICE_MOST_NUMBER,                                       \
     .max = OD_DICE_MOST_NUMBER}
/* clang-format on */

const OdField od_event_fields[] = {CONDITION_FIELDS(operands, "a", ">", "b"), {0}};
const OdField od_given_fields[] = {CONDITION_FIELDS(operands_or_nothing, "none", ">=", "number"),
                                   {0}};

/* Where a number starts from: most rolls can come to it, and can miss it. */
enum { FIRST_NUMBER = 4 };

/* One that is not stated has the sides that it starts from once it is. */
static OdCondition condition_of(const char *text) {
    const OdCondition condition = od_plain_condition(text);
    if (condition.stated)
        return condition;
    return (OdCondition){.left = {.kind = OD_OPERAND_A},
                         .is = OD_IS_AT_LEAST,
                         .right = {.kind = OD_OPERAND_NUMBER, .number = FIRST_NUMBER}};
}

/* The side that the key `number` stands for. */
static OdOperand *number_side(OdCondition *condition) {
    const bool only_left =
        condition->left.kind == OD_OPERAND_NUMBER && condition->right.kind != OD_OPERAND_NUMBER;
    return only_left ? &condition->left : &condition->right;
}

static void change_kind(OdOperand *operand, OdOperandKind kind) {
    if (operand->kind != kind)
        *operand = (OdOperand){.kind = kind, .number = FIRST_NUMBER};
}

/* Where the 15 of "4d6dl1>=15" starts, in a formula that is one comparison; or else NULL. */
static const char *target_in(const char *text) {
    if (od_plain_condition(text).stated ||
        !g_regex_match_simple("^(?!.*\\b(and|or|not)\\b)[^<>=]+(<=?|>=?|=) *-?\\d{1,6}$", text,
                              G_REGEX_CASELESS, 0))
        return NULL;
    const char *sign = strpbrk(text, "<>=");
    return sign + strspn(sign, "<>= ");
}

bool od_condition_key_is_target(const char *text, const OdField *field) {
    return field->offset == offsetof(ConditionKeys, number) && target_in(text);
}

int od_condition_key_get(const char *text, int record, const OdField *field) {
    if (od_condition_key_is_target(text, field))
        return (int)g_ascii_strtoll(target_in(text), NULL, 10);
    OdCondition condition = condition_of(text);
    const OdOperand *side = number_side(&condition);
    const bool has_left = condition.stated || field->choices == operands;
    const ConditionKeys keys = {.left = has_left ? (int)condition.left.kind : NOTHING,
                                .is = condition.is,
                                .right = condition.right.kind,
                                .number =
                                    side->kind == OD_OPERAND_NUMBER ? side->number : FIRST_NUMBER};
    return od_field_load(field, (const char *)&keys).whole;
}

char *od_condition_key_put(const char *text, int record, const OdField *field, int value,
                           GError **error) {
    if (od_condition_key_is_target(text, field))
        return g_strdup_printf("%.*s%d", (int)(target_in(text) - text), text, value);
    OdCondition condition = condition_of(text);
    condition.stated = true;

    if (field->offset == offsetof(ConditionKeys, number))
        *number_side(&condition) = (OdOperand){.kind = OD_OPERAND_NUMBER, .number = value};
    else if (field->offset == offsetof(ConditionKeys, is))
        condition.is = value;
    else if (field->offset == offsetof(ConditionKeys, right))
        change_kind(&condition.right, value);
    else if (value == NOTHING)
        condition.stated = false;
    else
        change_kind(&condition.left, value);
    return od_plain_condition_text(&condition);
}

bool od_condition_key_matters(const char *text, int record, const OdField *field) {
    const OdCondition condition = condition_of(text);
    if (!condition.stated)
        return field->offset == offsetof(ConditionKeys, left);
    return field->offset != offsetof(ConditionKeys, number) ||
           condition.left.kind == OD_OPERAND_NUMBER || condition.right.kind == OD_OPERAND_NUMBER;
}
