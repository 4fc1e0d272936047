#include "ui/cells/plain.h"

#include "report/text.h"

/* d66 is tens and units, so a die of that many sides needs brackets. */
enum { TENS_AND_UNITS = 66 };

static const char *const marks[] = {[OD_PLAIN_SUM] = "",
                                    [OD_PLAIN_HIGHEST] = "kh",
                                    [OD_PLAIN_LOWEST] = "kl",
                                    [OD_PLAIN_AT_LEAST] = ">=",
                                    [OD_PLAIN_AT_MOST] = "<="};

static const char pattern[] = "^\\s*(?<counting>count\\()?(?<count>[1-9]\\d{0,5})?[dw]"
                              "(?|(?!66(?!\\d))(?<sides>[1-9]\\d{0,5})|\\((?<sides>66)\\))"
                              "(?:(?<mark>kh|kl|>=|<=)(?<limit>[1-9]\\d{0,5}))?(?(counting)\\))"
                              "\\s*(?:(?<sign>[-+])\\s*(?<plus>\\d{1,6}))?\\s*$";

static int number_in(const GMatchInfo *match, const char *name, int otherwise) {
    g_autofree char *digits = g_match_info_fetch_named(match, name);
    return digits && *digits ? (int)g_ascii_strtoll(digits, NULL, 10) : otherwise;
}

static bool has(const GMatchInfo *match, const char *name, const char *text) {
    g_autofree char *found = g_match_info_fetch_named(match, name);
    return g_ascii_strcasecmp(found ? found : "", text) == 0;
}

bool od_plain_dice_read(const char *formula, OdPlainDice *roll) {
    g_autoptr(GMatchInfo) match = od_plain_match(pattern, formula);

    if (!g_match_info_matches(match))
        return false;
    *roll = (OdPlainDice){.count = number_in(match, "count", 1),
                          .sides = number_in(match, "sides", 1),
                          .plus = number_in(match, "plus", 0) * (has(match, "sign", "-") ? -1 : 1),
                          .keep = 1};
    while (!has(match, "mark", marks[roll->use]))
        roll->use++;
    roll->face = roll->sides;
    if (roll->use >= OD_PLAIN_AT_LEAST) {
        roll->face = number_in(match, "limit", 1);
        /* Without count(), what follows the face is added to the face. */
        return roll->face <= roll->sides && !(has(match, "counting", "") && roll->plus);
    }
    roll->keep = number_in(match, "limit", 1);
    return has(match, "counting", "") && roll->keep <= roll->count;
}

const char *od_plain_dice_text(OdArena *arena, OdPlainDice roll) {
    GString *text = g_string_new(NULL);

    if (roll.count > 1)
        g_string_append_printf(text, "%d", roll.count);
    g_string_append_printf(text, roll.sides == TENS_AND_UNITS ? "d(%d)" : "d%d", roll.sides);
    g_string_append(text, marks[roll.use]);
    if (roll.use >= OD_PLAIN_AT_LEAST)
        g_string_append_printf(g_string_prepend(text, "count("), "%d)", MIN(roll.face, roll.sides));
    else if (roll.use != OD_PLAIN_SUM)
        g_string_append_printf(text, "%d", MIN(roll.keep, roll.count));
    if (roll.plus)
        g_string_append_printf(text, "%+d", roll.plus);
    return od_keep(arena, g_string_free(text, FALSE));
}
