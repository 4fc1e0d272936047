#include "sheets/dice/fields.h"

#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/dice/condition-keys.h"
#include "sheets/dice/roll-keys.h"

static const OdSyntax roll_syntax = {
    .use = OD_USE_ROLL,
    .allowed = N_("a formula such as 3d6+1, 4d6kh3, 2d6!, coin or draw(bag), or nothing"),
    .placeholder = N_("such as 3d6+1"),
};

static const OdSyntax event_syntax = {
    .use = OD_USE_TEST,
    .allowed = N_("a formula that is yes or no, such as a+b>=7 or even(a), or nothing"),
    .placeholder = N_("such as a+b>=7"),
};

static const OdSyntax given_syntax = {
    .use = OD_USE_TEST,
    .allowed = N_("a formula like the event, or nothing"),
    .placeholder = N_("nothing is known"),
};

const OdChoice od_dice_pictures[] = {
    {"auto", N_("The usual one"), OD_PICTURE_AUTO},
    {"grid", N_("Grid"), OD_PICTURE_GRID},
    {"tree", N_("Tree"), OD_PICTURE_TREE},
    {"venn", N_("Venn Diagram"), OD_PICTURE_VENN},
    {"two_way", N_("Two-Way Table"), OD_PICTURE_TWO_WAY},
    {0},
};

static const OdField fields[] = {
    {.key = "a",
     .label = N_("Roll a"),
     .help = N_("The first roll: 3d6+1 adds up, 4d6kh3 keeps the highest three, 5d10>=8 counts"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, a),
     .initial = "d6",
     .max = OD_FORMULA_MOST_CHARACTERS,
     .syntax = &roll_syntax},
    {.key = "b",
     .label = N_("Roll b"),
     .help = N_("The second roll"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, b),
     .initial = "d6",
     .max = OD_FORMULA_MOST_CHARACTERS,
     .syntax = &roll_syntax},
    {.key = "event",
     .label = N_("Event"),
     .help = N_("What you want the chance of"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, event),
     .initial = "a>b",
     .max = OD_FORMULA_MOST_CHARACTERS,
     .syntax = &event_syntax},
    {.key = "given",
     .label = N_("Given"),
     .help = N_("What is already known about the rolls"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDiceInputs, given),
     .max = OD_FORMULA_MOST_CHARACTERS,
     .syntax = &given_syntax},
    {.key = "picture",
     .label = N_("Picture"),
     .help = N_("The picture that the sheet leads with, if it fits the question"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdDiceInputs, picture),
     .initial = "auto",
     .choices = od_dice_pictures,
     .is_view = true},
    {.key = "turned",
     .label = N_("Turn the tree round"),
     .help = N_("Start the tree with its last stage, which is Bayes’ rule"),
     .kind = OD_FIELD_FLAG,
     .offset = offsetof(OdDiceInputs, turned),
     .initial = "no",
     .is_view = true},
    {.key = "out_of",
     .label = N_("Counts out of"),
     .help = N_("A tree, a Venn diagram or a two-way table shows what to expect in so many trials; "
                "0 for chances"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdDiceInputs, out_of),
     .initial = "0",
     .max = 1000000,
     .is_view = true},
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

static bool has_parts(const char *text, const OdGroup *group) {
    const bool is_roll = group->fields == od_term_fields || group->fields == od_plus_fields;
    return !*text ||
           (is_roll ? od_plain_roll(text).term_count > 0 : od_plain_condition(text).stated);
}

static bool is_target(const OdSetup *setup, OdKey key) {
    return (key.group->fields == od_event_fields || key.group->fields == od_given_fields) &&
           od_condition_key_is_target(text_of(setup, key.group), key.field);
}

static bool put_part(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    const OdKey whole = text_key(setup, key.group);
    if (!has_parts(text_of(setup, key.group), key.group) && !is_target(setup, key))
        return od_refuse(error, _("%s is not plain enough to have parts; change its formula"),
                         key.group->prefix);
    g_autofree char *text = rewritten(text_of(setup, key.group), key, value.whole, error);
    if (!text)
        return false;
    od_setup_put(setup, whole, (OdValue){.text = text});
    return true;
}

static bool part_matters(const OdSetup *setup, OdKey key) {
    const char *text = text_of(setup, key.group);
    /* An empty `given` can be started, but only about the rolls. */
    const bool can_start =
        key.group->fields == od_given_fields && *((const OdDiceInputs *)setup->inputs)->a;

    if (is_target(setup, key))
        return true;
    if (!has_parts(text, key.group) || (!*text && !can_start))
        return false;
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
