/* The mean and the deviation under each sheet's distributions. */
#include "support/support.h"

#include "report/spread.h"

#include <math.h>

static const struct {
    const char *words, *chart;
    int series;
    const char *mean, *variance;
} worked[] = {
    {"duel v.dice=2", "scores", 0, "161/36", "2555/1296"},
    {"duel v.dice=2", "scores", 1, "7/2", "35/12"},
    /* Half the duels are won, and a third of those wound. */
    {"fight", "first_round", 0, "1/6", "5/36"},
    /* Whoever survives has its one Wound. */
    {"fight", "left", 1, "1", "0"},
    /* 60 shots that each slay with a chance of 1/6; the chart leaves off both ends. */
    {"shoot shooter.count=60 shooter.shoot=4 shooter.strength=3 target.defence=5 target.count=60",
     "kills", 0, "10", "25/3"},
};

static const OdTable *spreads_of(const OdReport *report, const char *chart) {
    const OdTable *spreads = table_of(report, od_printf(arena, "%s_spread", chart));
    ck_assert_ptr_eq(od_chart_spreads(od_report_chart(report, chart)), spreads);
    return spreads;
}

START_TEST(spreads_match_worked_cases) {
    const OdTable *spreads = spreads_of(report_of(setup_of(worked[_i].words)), worked[_i].chart);
    assert_exact(cell_of(spreads, worked[_i].series, "mean")->number.exact, worked[_i].mean);
    ck_assert_double_eq_tol(cell_of(spreads, worked[_i].series, "deviation")->number.value,
                            sqrt(mpq_get_d(fraction(worked[_i].variance))), 1e-12);
}
END_TEST

/* Each of these results is worked out without the distribution. */
static const struct {
    const char *words, *chart;
    int series;
    const char *result;
} known[] = {
    {"cover weapon.damage=10 weapon.2.damage=5", "volley_damage", 2, "new_mean_damage"},
    {"combat v.attacks=3 h.count=3", "kills", 0, "v_mean_slain"},
    {"combat v.attacks=3 v.might=2 h.count=3", "kills", 0, "v_mean_slain"},
};

START_TEST(means_match_the_results) {
    const OdReport *report = report_of(setup_of(known[_i].words));
    const OdCell *mean = cell_of(spreads_of(report, known[_i].chart), known[_i].series, "mean");
    ck_assert_double_eq_tol(mean->number.value,
                            od_report_result(report, known[_i].result)->cell->number.value, 1e-9);
}
END_TEST

START_TEST(a_side_that_never_survives_has_no_mean) {
    const OdTable *spreads =
        spreads_of(report_of(setup_of("fight v.strength=1 h.defence=10")), "left");
    ck_assert(!od_cell_is_number(cell_of(spreads, 0, "mean")));
    assert_exact(cell_of(spreads, 1, "mean")->number.exact, "1");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, spreads_match_worked_cases, worked);
    add_rows(tests, means_match_the_results, known);
    tcase_add_test(tests, a_side_that_never_survives_has_no_mean);
}
