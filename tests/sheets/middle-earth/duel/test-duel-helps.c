/* "What helps most": each row must keep its promise when it is clicked. */
#include "report/cell-text.h"
#include "support/duel-twin.h"
#include "support/random-duel.h"

enum { SEEDS = 10 };

static OdExact twin_chance(const OdSetup *setup, int side) {
    OdExact v_wins = twin_v_wins(duel_of(setup));
    return side == OD_V ? v_wins : od_complement(arena, v_wins);
}

START_TEST(rows_are_ranked_and_true) {
    const OdSetup *setup = setup_of(random_duel(seeded(_i), 3));
    const int side = _i % OD_SIDES;
    const OdTable *helps = table_of(report_of(setup), side == OD_V ? "v_helps" : "h_helps");
    OdExact now = twin_chance(setup, side), above = fraction("1");

    ck_assert_int_ge(od_table_height(helps), 2);
    for (int row = 0; row < od_table_height(helps); row++) {
        g_autoptr(OdSetup) edited = od_setup_copy(setup);
        od_setup_apply(edited, od_keep(arena, od_table_edits(helps, row, 1)));
        ck_assert(!od_setup_equal(edited, setup));

        OdExact then = twin_chance(edited, side);
        assert_same(cell_of(helps, row, "chance")->number.exact, then);
        assert_same(cell_of(helps, row, "gain")->number.exact, od_sub(arena, then, now));
        ck_assert_int_le(mpq_cmp(then, above), 0);
        above = then;
    }
}
END_TEST

/* The row that edits a field of this name, or -1. */
static int row_for(const OdTable *helps, const char *field) {
    for (int row = 0; row < od_table_height(helps); row++)
        if (strstr(od_keep(arena, od_table_edits(helps, row, 1)), field))
            return row;
    return -1;
}

START_TEST(a_third_die_for_the_guard) {
    const OdTable *helps =
        table_of(report_of(setup_of("duel v.dice=2 v.fight=4 h.dice=2")), "v_helps");
    ck_assert_int_ge(row_for(helps, "dice"), 0);
    assert_exact(cell_of(helps, row_for(helps, "dice"), "chance")->number.exact, "5593/7776");
}
END_TEST

START_TEST(nothing_past_a_limit_is_offered) {
    const OdTable *helps = table_of(
        report_of(setup_of("duel v.dice=100 v.fight=10 v.might=6 v.banner=yes")), "v_helps");
    ck_assert_int_eq(row_for(helps, "dice"), -1);
    ck_assert_int_eq(row_for(helps, "fight"), -1);
    ck_assert_int_eq(row_for(helps, "might"), -1);
    ck_assert_int_eq(row_for(helps, "banner"), -1);
}
END_TEST

START_TEST(a_weaker_strike_is_not_offered) {
    const OdTable *helps = table_of(report_of(setup_of("duel v.strike=d6 h.fight=6")), "v_helps");
    ck_assert_int_eq(row_for(helps, "strike"), -1);
}
END_TEST

START_TEST(might_goes_to_the_model_that_rerolls) {
    const OdTable *helps = table_of(report_of(setup_of("duel v.2.reroll=yes h.dice=2")), "v_helps");
    ck_assert_int_ge(row_for(helps, "might"), 0);
    assert_same(cell_of(helps, row_for(helps, "might"), "chance")->number.exact,
                twin_chance(setup_of("duel v.2.reroll=yes h.dice=2 v.2.might=1"), OD_V));
}
END_TEST

static char *shown_change(const OdReport *report, const char *edit) {
    const OdTable *helps = table_of(report, "v_helps");
    return od_cell_show(cell_of(helps, row_for(helps, edit), "change"), OD_NOTATION_PERCENT);
}

START_TEST(only_a_model_with_might_is_advised_to_strike) {
    const OdReport *report = report_of(setup_of("duel h.fight=4"));
    ck_assert_str_eq(note_of(report, "v_strike"), "");
    assert_text(shown_change(report, "d3"), "+1 Might: D3 Strike");

    report = report_of(setup_of("duel v.fight=5 v.2.name=Captain v.2.might=1"));
    assert_contains(note_of(report, "v_strike"), "one more point of Might, should Captain");
}
END_TEST

START_TEST(might_with_a_strike_is_told_from_might_instead_of_it) {
    const OdReport *report = report_of(setup_of("duel v.strike=d6"));
    assert_text(shown_change(report, "might"), "Strike and +1 Might");
    assert_contains(note_of(report, "v_strike"), "a boost instead of the Strike");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_a_model_with_might_is_advised_to_strike);
    tcase_add_test(tests, might_with_a_strike_is_told_from_might_instead_of_it);
    tcase_add_loop_test(tests, rows_are_ranked_and_true, 0, SEEDS);
    tcase_add_test(tests, a_third_die_for_the_guard);
    tcase_add_test(tests, nothing_past_a_limit_is_offered);
    tcase_add_test(tests, a_weaker_strike_is_not_offered);
    tcase_add_test(tests, might_goes_to_the_model_that_rerolls);
}
