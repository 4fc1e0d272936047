/* The figures and formulas of the article "Math: Am I Gonna Win This Duel?". */
#include "report/cell-text.h"
#include "support/support.h"

#define GUARD "duel v.name='Iron Guard' v.dice=2 v.fight=4 h.name=Orcs h.dice=2"

START_TEST(warrior_against_orc) {
    const OdReport *report = report_of(setup_of("duel"));
    assert_exact(result_of(report, "v_outright"), "15/36");
    assert_exact(result_of(report, "h_outright"), "15/36");
    assert_exact(result_of(report, "tie"), "6/36");
    assert_exact(result_of(report, "v_wins"), "18/36");
}
END_TEST

START_TEST(guard_wins_61_percent) {
    const OdCell *wins = od_report_result(report_of(setup_of(GUARD)), "v_wins")->cell;
    assert_text(od_cell_show(wins, OD_NOTATION_PERCENT), "61.0 %");
    assert_text(od_cell_show(wins, OD_NOTATION_FRACTION), "791/1296");
}
END_TEST

/* The best of two dice is 1 to 6 in 1, 3, 5, 7, 9 and 11 rolls of 36. */
START_TEST(guard_grid_is_edge_times_edge) {
    const OdReport *report = report_of(setup_of(GUARD));
    for (int v = 1; v <= 6; v++) {
        assert_same(cell_of(table_of(report, "scores"), v - 1, "v")->number.exact,
                    od_ratio(arena, 2 * v - 1, 36));
        for (int h = 1; h <= 6; h++) {
            const char *letter = v > h ? "V" : v < h ? "H" : "T";
            ck_assert_str_eq(od_table_cell(table_of(report, "grid"), v - 1, h)->text, letter);
            assert_same(od_table_cell(table_of(report, "chances"), v - 1, h)->number.exact,
                        od_ratio(arena, (2 * v - 1) * (2 * h - 1), 1296));
        }
    }
}
END_TEST

START_TEST(guard_sums_by_column) {
    const OdTable *summary = table_of(report_of(setup_of(GUARD)), "summary");
    for (int h = 1; h <= 6; h++) {
        const int edge = 2 * h - 1, rolls[] = {36 - h * h, (h - 1) * (h - 1), edge};
        for (int row = 0; row < 3; row++)
            assert_same(od_table_cell(summary, row, h)->number.exact,
                        od_ratio(arena, rolls[row] * edge, 1296));
    }
}
END_TEST

START_TEST(a_cell_shows_its_working) {
    const OdCell *cell = cell_of(table_of(report_of(setup_of(GUARD)), "chances"), 4, "3");
    assert_text(od_cell_working(cell, NULL),
                "Iron Guard 5-high × Orcs 3-high = 9/36 × 5/36 = 45/1296 = 3.47 %");
}
END_TEST

/* Each row is the chance of reaching that face, less the rows above it. */
START_TEST(lookup_follows_the_formula) {
    static const int counts[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 37};
    const OdTable *lookup = table_of(report_of(setup_of("duel v.dice=37")), "lookup");

    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        const char *column = od_printf(arena, "%d", counts[i]);
        OdExact higher = fraction("0");
        for (int face = 6; face >= 1; face--) {
            OdExact reached =
                od_complement(arena, od_pow(arena, od_ratio(arena, face - 1, 6), counts[i]));
            assert_same(cell_of(lookup, face - 1, column)->number.exact,
                        od_sub(arena, reached, higher));
            higher = reached;
        }
        assert_exact(cell_of(lookup, 6, column)->number.exact, "1");
    }
}
END_TEST

static const struct {
    const char *words, *v_share;
} ties[] = {
    {"duel v.fight=4", "1"},
    {"duel h.fight=4 v.elven=yes", "0"},
    {"duel", "1/2"},
    {"duel v.elven=yes", "2/3"},
    {"duel h.elven=yes", "1/3"},
    {"duel v.elven=yes h.elven=yes", "1/2"},
};

START_TEST(ties_go_by_fight_then_weapon) {
    assert_exact(result_of(report_of(setup_of(ties[_i].words)), "v_tie_share"), ties[_i].v_share);
}
END_TEST

static const struct {
    const char *words;
    int of_36[6];
} modifiers[] = {
    {"duel v.dice=2 v.penalty=-1", {1 + 3, 5, 7, 9, 11, 0}},
    {"duel v.dice=2 v.penalty=-2", {1 + 3 + 5, 7, 9, 11, 0, 0}},
    {"duel v.dice=2 v.penalty=keep6", {1 + 3, 5, 7, 9, 0, 11}},
    {"duel v.dice=2 v.might=1", {0, 1, 3, 5, 7, 9 + 11}},
};

START_TEST(modifiers_shift_the_edge) {
    const OdTable *scores = table_of(report_of(setup_of(modifiers[_i].words)), "scores");
    for (int row = 0; row < 6; row++)
        assert_same(cell_of(scores, row, "v")->number.exact,
                    od_ratio(arena, modifiers[_i].of_36[row], 36));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, warrior_against_orc);
    tcase_add_test(tests, guard_wins_61_percent);
    tcase_add_test(tests, guard_grid_is_edge_times_edge);
    tcase_add_test(tests, guard_sums_by_column);
    tcase_add_test(tests, a_cell_shows_its_working);
    tcase_add_test(tests, lookup_follows_the_formula);
    add_rows(tests, ties_go_by_fight_then_weapon, ties);
    add_rows(tests, modifiers_shift_the_edge, modifiers);
}
