#include "sheets/dice/roll-keys.h"

#include "report/error.h"
#include "report/text.h"

#include <stdlib.h>

static const OdChoice takes[] = {
    {"sum", N_("Add them up"), OD_TAKE_SUM},
    {"highest", N_("Keep the highest"), OD_TAKE_HIGHEST},
    {"lowest", N_("Keep the lowest"), OD_TAKE_LOWEST},
    {"at_least", N_("Count high dice"), OD_TAKE_AT_LEAST},
    {"at_most", N_("Count low dice"), OD_TAKE_AT_MOST},
    {0},
};

const OdField od_term_fields[] = {
    {.key = "count",
     .label = N_("Dice"),
     .help = N_("How many dice are rolled"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdTermKeys, count),
     .initial = "1",
     .min = 1,
     .max = OD_DICE_MOST_DICE},
    {.key = "sides",
     .label = N_("Sides"),
     .help = N_("How many sides each die has"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdTermKeys, sides),
     .initial = "6",
     .min = OD_DICE_LEAST_SIDES,
     .max = OD_DICE_MOST_SIDES},
    {.key = "take",
     .label = N_("What to do"),
     .help = N_("Add up all the dice or only the highest or lowest, or count those that show at "
                "least or at most a certain face"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdTermKeys, take),
     .initial = "sum",
     .choices = takes},
    {.key = "keep",
     .label = N_("Dice kept"),
     .help = N_("How many of the highest or lowest dice are added up"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdTermKeys, keep),
     .initial = "1",
     .min = 1,
     .max = OD_DICE_MOST_DICE},
    {.key = "face",
     .label = N_("Face"),
     .help = N_("The face at which a die starts to be counted"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdTermKeys, face),
     .initial = "6",
     .min = 1,
     .max = OD_DICE_MOST_SIDES},
    {0},
};

const OdField od_plus_fields[] = {
    {.key = "plus",
     .label = N_("Plus"),
     .help = N_("A whole number that is added to the roll"),
     .kind = OD_FIELD_WHOLE,
     .initial = "0",
     .min = -OD_DICE_MOST_NUMBER,
     .max = OD_DICE_MOST_NUMBER},
    {0},
};

static const OdDiceTerm plain_die = {.count = 1, .sides = 6, .take = OD_TAKE_SUM};

/* The place in the roll of its term of dice with this index, or -1. */
static int place_of(const OdDiceRoll *roll, int record) {
    for (int place = 0, met = 0; place < roll->term_count; place++)
        if (roll->term[place].count > 0 && met++ == record)
            return place;
    return -1;
}

/* What plays no part has the value that it starts from once it does. */
static OdTermKeys keys_of(const OdDiceTerm *term) {
    return (OdTermKeys){.count = term->count,
                        .sides = term->sides,
                        .take = term->take,
                        .keep = od_take_keeps(term->take) ? term->keep : 1,
                        .face = od_take_counts(term->take) ? term->face : term->sides};
}

static OdTermKeys keys_in(const char *text, int record) {
    const OdDiceRoll roll = od_plain_roll(text);
    const int place = place_of(&roll, record);
    return keys_of(place < 0 ? &plain_die : &roll.term[place]);
}

static bool is_keep(const OdField *field) {
    return field->offset == offsetof(OdTermKeys, keep);
}

static bool is_face(const OdField *field) {
    return field->offset == offsetof(OdTermKeys, face);
}

int od_term_keys_count(const char *text) {
    const OdDiceRoll roll = od_plain_roll(text);
    int count = 0;
    while (place_of(&roll, count) >= 0)
        count++;
    return count;
}

int od_term_key_get(const char *text, int record, const OdField *field) {
    const OdTermKeys keys = keys_in(text, record);
    return od_field_load(field, (const char *)&keys).whole;
}

bool od_term_key_matters(const char *text, int record, const OdField *field) {
    const OdTake take = keys_in(text, record).take;
    if (is_keep(field))
        return od_take_keeps(take);
    return !is_face(field) || od_take_counts(take);
}

/* The other values give way to the one that is set, as far as they must. */
static bool change_term(OdDiceTerm *term, const OdField *field, int value, GError **error) {
    OdTermKeys keys = keys_of(term);
    od_field_store(field, (char *)&keys, (OdValue){.whole = value});

    if (is_keep(field) && value > keys.count)
        return od_refuse(error, _("more dice cannot be kept than are rolled, which is %d"),
                         keys.count);
    if (is_face(field) && value > keys.sides)
        return od_refuse(error, _("the highest face of these dice is %d"), keys.sides);
    if (is_keep(field) && !od_take_keeps(keys.take))
        keys.take = OD_TAKE_HIGHEST;
    if (is_face(field) && !od_take_counts(keys.take))
        keys.take = OD_TAKE_AT_LEAST;
    if (keys.take == OD_TAKE_AT_MOST && !od_take_counts(term->take))
        keys.face = 1;

    *term = (OdDiceTerm){.negative = term->negative,
                         .count = keys.count,
                         .sides = keys.sides,
                         .take = keys.take,
                         .keep = MIN(keys.keep, keys.count),
                         .face = MIN(keys.face, keys.sides)};
    return true;
}

static bool append_term(OdDiceRoll *roll, OdDiceTerm term, GError **error) {
    if (roll->term_count == OD_DICE_MOST_TERMS)
        return od_refuse(error, _("the roll already has the limit of %d parts"),
                         OD_DICE_MOST_TERMS);
    roll->term[roll->term_count++] = term;
    return true;
}

char *od_term_key_put(const char *text, int record, const OdField *field, int value,
                      GError **error) {
    OdDiceRoll roll = od_plain_roll(text);
    const int count = od_term_keys_count(text);

    if (record > count) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the roll has no part %d of dice yet"),
                    count + 1);
        return NULL;
    }
    if (record == count && !append_term(&roll, plain_die, error))
        return NULL;
    if (!change_term(&roll.term[place_of(&roll, record)], field, value, error))
        return NULL;
    return od_plain_roll_text(&roll);
}

int od_plus_key_get(const char *text, int record, const OdField *field) {
    const OdDiceRoll roll = od_plain_roll(text);
    int sum = 0;
    for (const OdDiceTerm *term = roll.term; term < &roll.term[roll.term_count]; term++)
        if (term->count == 0)
            sum += term->negative ? -term->number : term->number;
    return sum;
}

char *od_plus_key_put(const char *text, int record, const OdField *field, int value,
                      GError **error) {
    const OdDiceRoll before = od_plain_roll(text);
    const OdDiceTerm number = {.negative = value < 0, .number = abs(value)};
    OdDiceRoll roll = {0};
    bool placed = false;

    /* It stands where the first whole number stood, so that 7-d6 becomes 8-d6. */
    for (const OdDiceTerm *term = before.term; term < &before.term[before.term_count]; term++) {
        if (term->count > 0) {
            roll.term[roll.term_count++] = *term;
        } else if (!placed && value != 0) {
            roll.term[roll.term_count++] = number;
            placed = true;
        }
    }
    if (!placed && (value != 0 || roll.term_count == 0) && !append_term(&roll, number, error))
        return NULL;
    return od_plain_roll_text(&roll);
}
