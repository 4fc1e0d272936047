/* Reading a pupil's guess, and saying how good it is. */
#include "frame/lesson/lesson.h"

#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* A guess is close within this share of the answer. */
#define CLOSE 0.1

/* A guess that is rounded more coarsely than to a whole percent, or to a tenth, is never right. */
enum { FEWEST_PLACES_OF_CHANCE = 2, FEWEST_PLACES_OF_AMOUNT = 1, PLACES_OF_PERCENT = 2 };

/* Nobody counts more cases than those of three dice. */
enum { MOST_COUNTED_CASES = 216 };

typedef struct {
    const char *text; /* with "1 in 6" as "1/6" */
    OdExact value;
    bool is_fraction, is_percent;
    int places; /* the decimals that it has as a plain number */
} Typed;

static const char *with_slash(OdArena *arena, const char *text) {
    /* Translators: the words between the two numbers of a guess such as "1 in 6". Keep the bars. */
    g_auto(GStrv) words = g_strsplit(_(" out of | in | of "), "|", -1);
    GString *typed = g_string_new(od_keep(arena, od_trimmed(text)));
    for (char **word = words; *word; word++)
        g_string_replace(typed, *word, "/", 1);
    return od_keep(arena, g_string_free(typed, FALSE));
}

/* No chance has thousands, so either mark in one is a decimal mark. */
static OdMark mark_of(const Typed *typed, bool is_chance) {
    if (is_chance && !typed->is_fraction)
        return strchr(typed->text, ',') ? OD_MARK_COMMA : OD_MARK_POINT;
    return od_decimal_mark() == ',' ? OD_MARK_COMMA : OD_MARK_POINT;
}

static bool read_typed(OdArena *arena, const char *text, bool is_chance, Typed *typed) {
    OdTypedNumber number;
    typed->text = with_slash(arena, text);
    typed->is_fraction = strchr(typed->text, '/') != NULL;
    if (!od_number_read(arena, typed->text, mark_of(typed, is_chance), &number, NULL))
        return false;

    const char *point = strpbrk(typed->text, ".,");
    typed->value = number.value;
    typed->is_percent = number.percent;
    typed->places = point ? (int)strspn(point + 1, "0123456789") : 0;
    return true;
}

static void take_percent(OdArena *arena, Typed *typed) {
    typed->value = od_div(arena, typed->value, od_whole(arena, 100));
    typed->places += PLACES_OF_PERCENT;
}

/* Whether a pupil may have counted the cases, and not yet divided. */
static bool may_be_count(const Typed *typed, const OdCell *answer) {
    return !typed->is_fraction && !typed->is_percent && typed->places == 0 && answer->over &&
           mpz_cmp_ui(answer->over, MOST_COUNTED_CASES) <= 0 &&
           mpq_cmp_si(typed->value, 1, 1) >= 0 && mpq_cmp_z(typed->value, answer->over) <= 0;
}

/* Any other bare number above 1 can only be a percentage. */
static bool take_as_chance(OdArena *arena, Typed *typed, GError **error) {
    const bool is_bare = !typed->is_fraction && !typed->is_percent;
    if (is_bare && od_is_one(typed->value))
        return od_refuse(error, _("Do you mean 1 %% or 100 %%? Add the percent sign."));
    if (typed->is_percent || (is_bare && mpq_cmp_si(typed->value, 1, 1) > 0)) {
        take_percent(arena, typed);
        typed->text = is_bare ? od_printf(arena, "%s %%", typed->text) : typed->text;
    }
    if (od_sign(typed->value) < 0 || mpq_cmp_si(typed->value, 1, 1) > 0)
        return od_refuse(error, _("A chance lies between 0 and 100 %%."));
    return true;
}

static bool is_rounded_from(const Typed *typed, OdExact answer, int fewest_places) {
    if (typed->is_fraction || typed->places < fewest_places)
        return false;
    g_autofree char *guessed = od_fixed_text(typed->value, typed->places, '.');
    g_autofree char *rounded = od_fixed_text(answer, typed->places, '.');
    return g_str_equal(guessed, rounded);
}

/* An answer that a teacher typed does not say whether it is one. */
static bool may_be_chance(const OdCell *answer) {
    return od_cell_is_chance(answer) || (answer->number.value > 0 && answer->number.value < 1);
}

static OdVerdict judge(OdArena *arena, const Typed *typed, const OdCell *answer) {
    mpq_ptr approximate = od_arena_rational(arena);
    mpq_set_d(approximate, answer->number.value);
    OdExact truth = answer->number.exact ? answer->number.exact : approximate;
    const double miss = od_nearest_double(od_sub(arena, typed->value, truth));
    const int fewest_places =
        may_be_chance(answer) ? FEWEST_PLACES_OF_CHANCE : FEWEST_PLACES_OF_AMOUNT;

    if (mpq_equal(typed->value, truth))
        return OD_GUESS_RIGHT;
    if (fabs(miss) > CLOSE * fabs(answer->number.value))
        return miss < 0 ? OD_GUESS_LOW : OD_GUESS_HIGH;
    return is_rounded_from(typed, truth, fewest_places) ? OD_GUESS_RIGHT : OD_GUESS_CLOSE;
}

static const char *verdict_words(OdArena *arena, OdVerdict verdict, const char *guess) {
    switch (verdict) {
    case OD_GUESS_RIGHT:
        return od_printf(arena, _("Your guess of %s is right."), guess);
    case OD_GUESS_CLOSE:
        return od_printf(arena, _("Your guess of %s is close."), guess);
    case OD_GUESS_LOW:
        return od_printf(arena, _("Your guess of %s is too low."), guess);
    case OD_GUESS_HIGH:
        return od_printf(arena, _("Your guess of %s is too high."), guess);
    }
    g_assert_not_reached();
}

bool od_guess_read(OdArena *arena, const char *text, const OdCell *answer, OdGuess *guess,
                   GError **error) {
    const bool is_chance = od_cell_is_chance(answer);
    Typed typed;

    if (!read_typed(arena, text, is_chance, &typed)) {
        if (is_chance)
            return od_refuse(error, _("Type a fraction, a decimal or a percentage, such as 1/4, "
                                      "0.25 or 25 %%."));
        return od_refuse(error, _("Type a number, such as 4, 2.5 or 5/2."));
    }
    if (!may_be_chance(answer) && typed.is_percent)
        return od_refuse(error, _("The answer is a number, and not a percentage."));
    if (answer->unit == OD_UNIT_CHANCE_GAIN && !typed.is_percent && !typed.is_fraction)
        return od_refuse(error, _("Add the percent sign, or type a fraction."));
    if (answer->unit != OD_UNIT_CHANCE && typed.is_percent)
        take_percent(arena, &typed);
    if (answer->unit == OD_UNIT_CHANCE && may_be_count(&typed, answer))
        return od_refuse(error, _("%s out of how many? Type a fraction, or add the percent sign."),
                         typed.text);
    if (answer->unit == OD_UNIT_CHANCE && !take_as_chance(arena, &typed, error))
        return false;

    guess->value = typed.value;
    guess->verdict = judge(arena, &typed, answer);
    guess->words = verdict_words(arena, guess->verdict, typed.text);
    return true;
}
