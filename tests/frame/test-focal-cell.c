/* Where a large table opens. */
#include "report/focal-cell.h"
#include "support/support.h"

static const OdTable *sweep_of(const char *words, const char *sweeps) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of(words));
    request->sweeps = g_strsplit(sweeps, " ", -1);
    OdReport *report = od_request_compute(request, NULL, NULL);
    return table_of(od_arena_keep(arena, report, (GDestroyNotify)od_report_unref), "sweep");
}

static void assert_opens_on(const OdTable *table, int heading, const char *column) {
    const OdFocalCell cell = od_focal_cell(table);
    ck_assert_double_eq(od_table_cell(table, cell.row, 0)->number.value, heading);
    ck_assert_str_eq(od_table_column(table, cell.column)->id, column);
}

START_TEST(a_distribution_opens_on_its_likeliest_value) {
    assert_opens_on(table_of(report_of(setup_of("dice a=20d20")), "a"), 210, "exactly");
}
END_TEST

START_TEST(a_sweep_opens_on_the_current_setup) {
    const char *words = "duel v.dice=31 h.dice=17";
    assert_opens_on(sweep_of(words, "v.dice=1..40 h.dice=1..20"), 31, "17");
    assert_opens_on(sweep_of(words, "v.dice=1..40"), 31, "v_wins");
    assert_opens_on(sweep_of(words, "v.dice=2..9 h.dice=1..20"), 2, "17");
}
END_TEST

/* One die against one wins 5/12 with the lower Fight, and 7/12 with the higher. */
START_TEST(a_sweep_whose_chances_add_up_to_one_is_no_distribution) {
    assert_opens_on(sweep_of("duel v.fight=2 h.fight=3", "v.fight=2,4"), 2, "v_wins");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_distribution_opens_on_its_likeliest_value);
    tcase_add_test(tests, a_sweep_opens_on_the_current_setup);
    tcase_add_test(tests, a_sweep_whose_chances_add_up_to_one_is_no_distribution);
}
