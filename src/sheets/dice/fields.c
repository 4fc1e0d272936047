#include "sheets/dice/fields.h"

#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/dice/condition-keys.h"
#include "sheets/dice/mistakes.h"
#include "sheets/dice/roll-keys.h"

static bool refuse(const OdDiceMistake *mistake, OdTextSpan *place, GError **error) {
    g_autofree char *cause = od_dice_mistake_text(mistake);
    *place = (OdTextSpan){.start = mistake->start, .end = mistake->end};
    return od_refuse(error, "%s", cause);
}

static bool check_roll(const char *text, OdTextSpan *place, GError **error) {
    OdDiceRoll roll;
    OdDiceMistake mistake;
    return od_dice_roll_read(text, &roll, &mistake) || refuse(&mistake, place, error);
}

static bool check_given(const char *text, OdTextSpan *place, GError **error) {
    OdCondition condition;
    OdDiceMistake mistake;
    return od_condition_read(text, &condition, &mistake) || refuse(&mistake, place, error);
}

static bool check_event(const char *text, OdTextSpan *place, GError **error) {
    if (!check_given(text, place, error))
        return false;
    return od_dice_input_condition(text).stated ||
           refuse(&(OdDiceMistake){.cause = OD_MISTAKE_NO_OPERAND}, place, error);
}

static const OdSyntax roll_syntax = {
    .allowed = N_("a roll such as 3d6+1, 4d6kh3, 2d20kl1 or 5d10>=8"),
    .placeholder = N_("such as 3d6+1"),
    .check = check_roll,
};

static const OdSyntax event_syntax = {
    .allowed = N_("a comparison of a, b, a+b, a-b or a whole number, such as a+b>=7"),
    .placeholder = N_("such as a+b>=7"),
    .check = check_event,
};

static const OdSyntax given_syntax = {
    .allowed = N_("a comparison like the event, or nothing"),
    .placeholder = N_("nothing is known"),
    .check = check_given,
};

static const OdField fields[] = {
    {.key = "a",
     .label = N_("Roll a"),
     .help = N_("The first roll: 3d6+1 adds up, 4d6kh3 keeps the highest three, 5d10>=8 counts"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, a),
     .initial = "d6",
     .syntax = &roll_syntax},
    {.key = "b",
     .label = N_("Roll b"),
     .help = N_("The second roll, which does not depend on the first"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, b),
     .initial = "d6",
     .syntax = &roll_syntax},
    {.key = "event",
     .label = N_("Event"),
     .help = N_("What you want the chance of, with >=, <=, >, <, = or !="),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, event),
     .initial = "a>b",
     .syntax = &event_syntax},
    {.key = "given",
     .label = N_("Given"),
     .help = N_("What is already known about the rolls"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, given),
     .syntax = &given_syntax},
    {0},
};

const OdGroup od_dice_groups[] = {{.prefix = "", .fields = fields}, {0}};

/* A derived group's prefix is the key of the text that it is a view of. */
static OdKey text_key(const OdSetup *setup, const OdGroup *group) {
    return od_key_find(setup->sheet, "", false, group->prefix);
}

static const char *text_of(const OdSetup *setup, const OdGroup *group) {
    return od_setup_get(setup, text_key(setup, group)).text;
}

static int count_terms(const OdSetup *setup, const OdGroup *group) {
    return od_term_keys_count(text_of(setup, group));
}

static OdValue get_part(const OdSetup *setup, OdKey key) {
    const char *text = text_of(setup, key.group);
    if (key.group->fields == od_term_fields)
        return (OdValue){.whole = od_term_key_get(text, key.record, key.field)};
    if (key.group->fields == od_plus_fields)
        return (OdValue){.whole = od_plus_key_get(text, key.record, key.field)};
    return (OdValue){.whole = od_condition_key_get(text, key.record, key.field)};
}

static char *rewritten(const char *text, OdKey key, int value, GError **error) {
    if (key.group->fields == od_term_fields)
        return od_term_key_put(text, key.record, key.field, value, error);
    if (key.group->fields == od_plus_fields)
        return od_plus_key_put(text, key.record, key.field, value, error);
    return od_condition_key_put(text, key.record, key.field, value, error);
}

static bool put_part(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    const OdKey whole = text_key(setup, key.group);
    g_autofree char *text = rewritten(text_of(setup, key.group), key, value.whole, error);
    OdTextSpan place;
    if (!text || !whole.field->syntax->check(text, &place, error))
        return false;
    od_setup_put(setup, whole, (OdValue){.text = text});
    return true;
}

static bool part_matters(const OdSetup *setup, OdKey key) {
    const char *text = text_of(setup, key.group);
    if (key.group->fields == od_term_fields)
        return od_term_key_matters(text, key.record, key.field);
    return key.group->fields == od_plus_fields ||
           od_condition_key_matters(text, key.record, key.field);
}

static const OdDerivation parts = {
    .count = count_terms, .get = get_part, .put = put_part, .matters = part_matters};

/* clang-format off */
#define ROLL_GROUPS(key, name)                                                              \
    {.prefix = (key), .label = (name), .fields = od_term_fields, .derivation = &parts,      \
     .record_size = sizeof(OdTermKeys), .min = 1, .max = OD_DICE_MOST_TERMS,                \
     .first_is_unnumbered = true},                                                          \
    {.prefix = (key), .label = (name), .fields = od_plus_fields, .derivation = &parts}

#define CONDITION_GROUP(key, name, its_fields)                                              \
    {.prefix = (key), .label = (name), .fields = (its_fields), .derivation = &parts}
/* clang-format on */

const OdGroup od_dice_derived[] = {
    ROLL_GROUPS("a", N_("Roll a")),
    ROLL_GROUPS("b", N_("Roll b")),
    CONDITION_GROUP("event", N_("Event"), od_event_fields),
    CONDITION_GROUP("given", N_("Given"), od_given_fields),
    {0},
};

OdCondition od_dice_input_condition(const char *text) {
    OdCondition condition = {0};
    od_condition_read(text, &condition, NULL);
    return condition;
}
