/* Reading and writing rolls and conditions, and where a mistake is said to be. */
#include "support/support.h"

#include "sheets/dice/mistakes.h"

typedef struct {
    const char *typed, *written;
} Spelling;

static const Spelling rolls[] = {
    {"d6", "d6"},
    {"1D6", "d6"},
    {"3W6", "3d6"},
    {" 4 d 6 K H 3 ", "4d6kh3"},
    {"2d20kl", "2d20kl1"},
    {"2d20kh+5", "2d20kh1+5"},
    {"4d6 > = 6", "4d6>=6"},
    {"5d10≤3 − 1", "5d10<=3-1"},
    {"d8\u00a0+\t2d4-1", "d8+2d4-1"},
    {"-d6+007", "-d6+7"},
    {"+0", "0"},
    {"1000000", "1000000"},
    {"99d100kh99+d2", "99d100kh99+d2"},
    {"1+2+3+4+5+6+7+8", "1+2+3+4+5+6+7+8"},
};

START_TEST(a_roll_is_written_back_plainly) {
    OdDiceRoll roll;
    ck_assert(od_dice_roll_read(rolls[_i].typed, &roll, NULL));
    assert_text(od_dice_roll_text(&roll), rolls[_i].written);
}
END_TEST

static const Spelling conditions[] = {
    {"", ""},           {"  ", ""},         {"A > B", "a>b"},         {"a + b>=7", "a+b>=7"},
    {"b+a=7", "a+b=7"}, {"3<a-b", "3<a-b"}, {"a-b <= -2", "a-b<=-2"}, {"a!=+1", "a!=1"},
    {"a≠b", "a!=b"},    {"a=>6", "a>=6"},   {"a =< 6", "a<=6"},       {"a==b", "a=b"},
    {"a<>b", "a!=b"},   {"b≥2", "b>=2"},    {"1=1", "1=1"},
};

START_TEST(a_condition_is_written_back_plainly) {
    OdCondition condition;
    ck_assert(od_condition_read(conditions[_i].typed, &condition, NULL));
    assert_text(od_condition_text(&condition), conditions[_i].written);
}
END_TEST

/* Brackets, which are not typed, stand around the place. */
typedef struct {
    const char *marked, *cause;
} Mistake;

static const Mistake bad_rolls[] = {
    {"[]", "dice such as"},
    {"d6+ []", "dice such as"},
    {"d6+[-]1", "dice such as"},
    {"[ü]", "dice such as"},
    {"[\xff]d6", "dice such as"},
    {"d6[\xe2]\x88", "only + or -"},
    {"3d[]", "number of sides"},
    {"d[%]", "number of sides"},
    {"4d6[k]3", "kh to keep"},
    {"4d6>=[]", "face to count"},
    {"4d6[>]5", "counted with"},
    {"4d6[=]5", "counted with"},
    {"d6 [2]", "only + or -"},
    {"2[*]d6", "only + or -"},
    {"4d6kh3[>=]5", "only + or -"},
    {"1+2+3+4+5+6+7+8+[2d6]", "at most 8 terms"},
    {"[0d]6", "at least one die"},
    {"[101d]6", "at most 100 dice"},
    {"[99999999999999999999d]6", "at most 100 dice"},
    {"60d6-[41d]6", "at most 100 dice"},
    {"100d6+[d]6", "at most 100 dice"},
    {"d[1]", "2 to 100 sides"},
    {"d[101]", "2 to 100 sides"},
    {"4d6kh[5]", "than the 4 rolled"},
    {"4d6kl[0]", "than the 4 rolled"},
    {"4d6>=[7]", "show 1 to 6"},
    {"4d8<=[0]", "show 1 to 8"},
    {"d6+[1000001]", "at most 1000000"},
};

static const Mistake bad_conditions[] = {
    {"a[]", "one of >="},
    {"a[!]b", "one of >="},
    {"a[b]>1", "one of >="},
    {"[c]>1", "a, b, a+b"},
    {"a>[]", "a, b, a+b"},
    {"a>=[=]b", "a, b, a+b"},
    {"a>-[b]", "a, b, a+b"},
    {"[a+1]>b", "a, b, a+b"},
    {"0<[b - a]", "a, b, a+b"},
    {"a>[3+4]", "a, b, a+b"},
    {"1<a[<]5", "nothing can follow"},
    {"a>3[.]5", "nothing can follow"},
    {"a>-[4294967297]", "at most 1000000"},
};

static const char *unmarked(const Mistake *wanted) {
    g_auto(GStrv) parts = g_strsplit_set(wanted->marked, "[]", -1);
    return od_keep(arena, g_strjoinv("", parts));
}

static void assert_mistake(const OdDiceMistake *got, const Mistake *wanted) {
    GString *marked = g_string_new(unmarked(wanted));
    g_string_insert_c(marked, got->end, ']');
    g_string_insert_c(marked, got->start, '[');
    assert_text(g_string_free(marked, FALSE), wanted->marked);
    assert_contains(od_keep(arena, od_dice_mistake_text(got)), wanted->cause);
}

START_TEST(a_bad_roll_is_refused_at_its_place) {
    OdDiceRoll roll = {.term_count = 1, .term = {{.number = 42}}};
    OdDiceMistake mistake;
    ck_assert(!od_dice_roll_read(unmarked(&bad_rolls[_i]), &roll, &mistake));
    assert_mistake(&mistake, &bad_rolls[_i]);
    assert_text(od_dice_roll_text(&roll), "42");
}
END_TEST

START_TEST(a_bad_condition_is_refused_at_its_place) {
    OdCondition condition = {0};
    OdDiceMistake mistake;
    ck_assert(!od_condition_read(unmarked(&bad_conditions[_i]), &condition, &mistake));
    assert_mistake(&mistake, &bad_conditions[_i]);
    ck_assert(!condition.stated);
}
END_TEST

static const struct {
    const char *text;
    bool a, b;
} mentions[] = {
    {"", false, false},   {"1<2", false, false}, {"3<a", true, false},  {"b=6", false, true},
    {"a!=b", true, true}, {"a+b=7", true, true}, {"0<a-b", true, true},
};

START_TEST(a_condition_knows_which_rolls_it_speaks_of) {
    OdCondition condition;
    ck_assert(od_condition_read(mentions[_i].text, &condition, NULL));
    ck_assert(od_condition_mentions_a(&condition) == mentions[_i].a);
    ck_assert(od_condition_mentions_b(&condition) == mentions[_i].b);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_roll_is_written_back_plainly, rolls);
    add_rows(tests, a_condition_is_written_back_plainly, conditions);
    add_rows(tests, a_bad_roll_is_refused_at_its_place, bad_rolls);
    add_rows(tests, a_bad_condition_is_refused_at_its_place, bad_conditions);
    add_rows(tests, a_condition_knows_which_rolls_it_speaks_of, mentions);
}
