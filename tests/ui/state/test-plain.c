/* The formulas that plain controls read and write. */
#include "support/support.h"

#include "ui/cells/things.h"

/* What each kind of controls would write after reading the formula, or "" if it does not fit. */

static const char *as_roll(const char *formula) {
    OdPlainDice roll;
    return od_plain_dice_read(formula, &roll) ? od_plain_dice_text(arena, roll) : "";
}

static const char *as_list(const char *formula) {
    OdPlainList list;
    return od_plain_list_read(arena, formula, &list) ? od_plain_list_text(arena, &list) : "";
}

static const char *as_test(const char *formula) {
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    return od_plain_test_read(arena, formula, clauses) ? od_plain_test_text(arena, clauses) : "";
}

static const struct {
    const char *(*rewrite)(const char *formula);
    const char *read, *written;
} rewritings[] = {
    {as_roll, "1W6", "d6"},
    {as_roll, "4d6KH3 - 2", "4d6kh3-2"},
    {as_roll, "5d10>=8", "count(5d10>=8)"},
    {as_roll, "count(5d10<=3)+1", "count(5d10<=3)+1"},
    {as_roll, "2d(66)", "2d(66)"},
    {as_roll, "d660", "d660"},
    {as_roll, "d66", ""},
    {as_roll, "5d10>=8+1", ""},
    {as_roll, "2d6kh3", ""},
    {as_roll, "count(3d6)", ""},
    {as_roll, "d6+d8", ""},
    {as_list, "{ red : 3,\"dark, green\" }", "{red:3, \"dark, green\":1}"},
    {as_list, "spin({-1.5:2, grün:1})", "spin({-1.5:2, grün:1})"},
    {as_list, "{1..6}", ""},
    {as_list, "{hit:65%}", ""},
    {as_list, "{red:3,}", ""},
    {as_list, "{1}+{2}", ""},
    {as_test, "a + b >= 7 OR not even(a)", "a + b>=7 or not even(a)"},
    {as_test, "count(pool(a, b)=red)!=1 and order=\"x or y\"",
     "count(pool(a, b)=red)!=1 and order=\"x or y\""},
    {as_test, "(a=1 or b=1) and a<b", ""},
    {as_test, "1<a<4", ""},
    {as_test, "a in {1, 2}", ""},
    {as_test, "a=1 and", ""},
    {as_test, "or a=1", ""},
};

START_TEST(controls_fit_only_what_they_can_write_again) {
    ck_assert_str_eq(rewritings[_i].rewrite(rewritings[_i].read), rewritings[_i].written);
}
END_TEST

static const char *formula_of(const OdSetup *setup, const char *name) {
    ck_assert_int_ge(od_setup_find_cell(setup, name), 0);
    return od_setup_cell(setup, od_setup_find_cell(setup, name)).formula;
}

START_TEST(a_bag_leaves_dice_that_were_typed) {
    OdSetup *setup = setup_of("dice a=2d6");

    ck_assert(od_add_thing(setup, OD_THING_BAG, NULL));
    ck_assert_str_eq(formula_of(setup, "a"), "2d6");
    ck_assert_str_eq(formula_of(setup, "event"), "a>b");
    ck_assert_str_eq(formula_of(setup, "pick2"), "draw(bag)");

    ck_assert(od_set_picks(setup, od_setup_find_cell(setup, "bag"), 1, true, NULL));
    ck_assert_str_eq(formula_of(setup, "pick"), "spin(bag)");
    ck_assert_int_eq(od_setup_find_cell(setup, "pick2"), -1);
}
END_TEST

START_TEST(the_event_follows_a_roll_that_is_removed) {
    OdSetup *dice = setup_of("dice"), *bag = setup_of("dice");

    od_remove_cell(dice, od_setup_find_cell(dice, "b"));
    ck_assert_str_eq(formula_of(dice, "event"), "a=6");
    ck_assert(od_add_thing(bag, OD_THING_BAG, NULL));
    ck_assert(od_set_picks(bag, od_setup_find_cell(bag, "bag"), 1, false, NULL));
    ck_assert_str_eq(formula_of(bag, "event"), "a=red");
}
END_TEST

START_TEST(a_word_that_another_list_has_keeps_its_uses) {
    OdSetup *setup = setup_of(
        "dice a=spin({red:1,blue:1}) b=spin({red:1}) 'event=b=red or a=blue or a=blueish'");

    od_respell_thing(setup, 0, "red", "green");
    od_respell_thing(setup, 0, "blue", "white");
    ck_assert_str_eq(formula_of(setup, "event"), "b=red or a=white or a=blueish");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, controls_fit_only_what_they_can_write_again, rewritings);
    tcase_add_test(tests, a_bag_leaves_dice_that_were_typed);
    tcase_add_test(tests, the_event_follows_a_roll_that_is_removed);
    tcase_add_test(tests, a_word_that_another_list_has_keeps_its_uses);
}
