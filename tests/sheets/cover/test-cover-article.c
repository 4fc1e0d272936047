/* The partial-cover article's table and claims, and the verdict. */
#include "support/support.h"

static const char *const columns[] = {"open", "old", "new", "old_change", "new_change"};

/* As printed, to three significant figures or three decimals, for targets 2 to 12. */
static const double printed[][G_N_ELEMENTS(columns)] = {
    {1, 0.833, 0.972, -0.167, -0.028},      {0.972, 0.722, 0.917, -0.250, -0.056},
    {0.917, 0.583, 0.833, -0.333, -0.083},  {0.833, 0.417, 0.722, -0.417, -0.111},
    {0.722, 0.278, 0.583, -0.444, -0.139},  {0.583, 0.167, 0.417, -0.417, -0.167},
    {0.417, 0.0833, 0.278, -0.333, -0.139}, {0.278, 0.0278, 0.167, -0.250, -0.111},
    {0.167, 0, 0.0833, -0.167, -0.083},     {0.0833, 0, 0.0278, -0.083, -0.056},
    {0.0278, 0, 0, -0.028, -0.028},
};

static const OdReport *shot(int target) {
    return report_of(setup_of(od_printf(arena, "cover target=%d", target)));
}

START_TEST(table_of_chances) {
    const OdTable *table = table_of(shot(7), "to_hit");
    ck_assert_int_eq(od_table_height(table), G_N_ELEMENTS(printed));
    ck_assert_double_eq(cell_of(table, _i, "target")->number.value, _i + 2);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        ck_assert_double_eq_tol(cell_of(table, _i, columns[i])->number.value, printed[_i][i],
                                0.0005);
}
END_TEST

START_TEST(only_the_old_rule_raises_head_hits_and_only_up_to_8) {
    const OdReport *report = shot(_i);
    OdExact open = result_of(report, "open_head");
    ck_assert_int_eq(mpq_cmp(result_of(report, "old_head"), open) > 0, _i <= 8);
    ck_assert_int_le(mpq_cmp(result_of(report, "new_head"), open), 0);
}
END_TEST

START_TEST(head_hits_at_4) {
    const OdReport *report = shot(4);
    assert_exact(od_div(arena, result_of(report, "old_head"), result_of(report, "open_head")),
                 "42/11");
}
END_TEST

START_TEST(distribution_of_two_dice) {
    const OdTable *sums = table_of(shot(7), "sums");
    const int x = _i;
    assert_same(cell_of(sums, x - 2, "pmf")->number.exact,
                od_ratio(arena, x <= 7 ? x - 1 : 13 - x, 36));
    assert_same(cell_of(sums, x - 2, "cdf")->number.exact,
                od_ratio(arena, x <= 7 ? x * (x - 1) : 72 - (12 - x) * (13 - x), 72));
}
END_TEST

static const struct {
    const char *words, *key, *value;
} extremes[] = {
    {"cover target=1", "open_hit", "1"},
    {"cover target=1", "new_hit", "1"},
    {"cover target=1", "old_hit", "11/12"},
    {"cover target=-5", "old_hit", "1"},
    {"cover target=-5", "new_damage", "7/9"},
    {"cover target=-5 side=rear", "new_damage", "7/9"},
    {"cover target=-5 side=left", "new_damage", "3/4"},
    {"cover target=-5 side=right", "new_damage", "3/4"},
    {"cover target=13", "open_hit", "0"},
    {"cover target=20", "new_damage", "0"},
    {"cover target=20 weapon.1.rack=40", "open_mean_damage", "0"},
    {"cover target=13 weapon.1.damage=36 weapon.1.modifier=-1", "open_mean_damage", "1"},
};

START_TEST(targets_off_the_dice) {
    assert_exact(result_of(report_of(setup_of(extremes[_i].words)), extremes[_i].key),
                 extremes[_i].value);
}
END_TEST

static const struct {
    const char *words, *part;
} verdicts[] = {
    {"cover target=4", "the old rule protects more."},
    {"cover target=4", "3.82 times as likely as in the open under the old rule, and 0.91 times"},
    {"cover target=2", "the new rule protects more."},
    {"cover target=4 old_modifier=0", "the new rule protects more."},
    {"cover target=12", "both rules protect alike"},
    {"cover target=13", "No shot can hit at all."},
};

START_TEST(verdict) {
    assert_contains(note_of(report_of(setup_of(verdicts[_i].words)), "verdict"), verdicts[_i].part);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, table_of_chances, printed);
    tcase_add_loop_test(tests, only_the_old_rule_raises_head_hits_and_only_up_to_8, 2, 13);
    tcase_add_test(tests, head_hits_at_4);
    tcase_add_loop_test(tests, distribution_of_two_dice, 2, 13);
    add_rows(tests, targets_off_the_dice, extremes);
    add_rows(tests, verdict, verdicts);
}
