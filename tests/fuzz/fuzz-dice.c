/* A roll or a condition reads back the same once written, or is refused at a place in its text. */
#include "fuzz.h"

#include "games/dice/event-odds.h"
#include "report/text.h"
#include "sheets/dice/mistakes.h"

#include <string.h>

/* The odds of a roll with more values take too long to fuzz. */
enum { MOST_VALUES = 400 };

static void assert_mistake(const char *text, const OdDiceMistake *mistake) {
    g_autofree char *cause = od_dice_mistake_text(mistake);
    g_assert_true(*cause);
    g_assert_true(0 <= mistake->start && mistake->start <= mistake->end);
    g_assert_cmpuint(mistake->end, <=, strlen(text));
    g_assert_true(mistake->start < mistake->end || !text[mistake->start]);
    if (g_utf8_validate(text, -1, NULL))
        g_assert_true(g_utf8_validate(text + mistake->start, mistake->end - mistake->start, NULL));
}

static void check_roll(OdArena *arena, const OdDiceRoll *roll) {
    const char *written = od_keep(arena, od_dice_roll_text(roll));
    OdDiceRoll again;
    g_assert_true(od_dice_roll_read(written, &again, NULL));
    g_assert_cmpstr(od_keep(arena, od_dice_roll_text(&again)), ==, written);

    const OdDiceRange range = od_dice_roll_range(roll);
    if (range.most - range.least >= MOST_VALUES)
        return;
    const OdRollOdds *odds = od_roll_odds(arena, roll, NULL);
    g_assert_cmpint(odds->range.most, ==, range.most);
    g_assert_true(od_is_one(od_roll_within(arena, odds, range)));
    for (int i = 0; i < odds->ways.size; i++)
        g_assert_cmpint(mpz_sgn(&odds->ways.weight[i]), ==, 1);
}

static void check_condition(OdArena *arena, const OdCondition *condition) {
    const char *written = od_keep(arena, od_condition_text(condition));
    OdDiceQuestion question = {0};
    g_assert_true(od_condition_read(written, &question.event, NULL));
    g_assert_cmpstr(od_keep(arena, od_condition_text(&question.event)), ==, written);

    const OdDiceRoll die = {.term_count = 1, .term = {{.count = 1, .sides = 6}}};
    question.a = question.b = od_roll_odds(arena, &die, NULL);
    long ways = 0;
    for (int a = 1; a <= 6; a++)
        for (int b = 1; b <= 6; b++)
            ways += od_condition_holds(condition, a, b);
    g_assert_true(mpq_equal(od_event_odds(arena, &question).chance, od_ratio(arena, ways, 36)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *text = od_keep(arena, g_strndup((const char *)data, size));
    OdDiceRoll roll;
    OdCondition condition;
    OdDiceMistake mistake;

    if (od_dice_roll_read(text, &roll, &mistake))
        check_roll(arena, &roll);
    else
        assert_mistake(text, &mistake);
    if (od_condition_read(text, &condition, &mistake))
        check_condition(arena, &condition);
    else
        assert_mistake(text, &mistake);
    return 0;
}
