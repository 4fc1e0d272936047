/* What the window leaves off the Middle-earth sheets, and that scripts still get it. */
#include "support/support.h"

/* NULL if the window has no block with that id. */
static const OdBlock *shown(const OdReport *report, const char *id) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place != OD_PLACE_NONE && g_str_equal(block->id, id))
            return block;
    }
    return NULL;
}

static const struct {
    const char *id, *without, *with;
} cards[] = {
    {"ties", "duel v.fight=4", "duel v.strike=d3"},
    {"shooters", "shoot", "shoot shooter.2.count=3"},
};

START_TEST(a_card_shows_only_where_it_adds_something) {
    const OdReport *report = report_of(setup_of(cards[_i].without));
    ck_assert_ptr_null(shown(report, cards[_i].id));
    ck_assert_ptr_nonnull(od_report_table(report, cards[_i].id));
    ck_assert_ptr_nonnull(shown(report_of(setup_of(cards[_i].with)), cards[_i].id));
}

static const struct {
    const char *words, *table, *column;
    bool is_shown;
} columns[] = {
    {"combat", "duel", "ties", false},
    {"combat v.fight=4", "duel", "ties", false},
    {"combat v.elven=yes", "duel", "ties", true},
    {"combat v.heroic=strike h.fight=5", "duel", "ties", true},
    {"shoot", "turns", "mean_wounds", false},
    {"shoot target.fate=1", "turns", "mean_wounds", true},
    {"shoot target.wounds=2", "defences", "mean_wounds", true},
};

START_TEST(a_column_that_repeats_is_only_for_scripts) {
    const OdReport *report = report_of(setup_of(columns[_i].words));
    const OdTable *card = shown(report, columns[_i].table)->table;
    ck_assert_int_eq(od_table_find_column(card, columns[_i].column) >= 0, columns[_i].is_shown);
    ck_assert_int_ge(od_table_find_column(table_of(report, columns[_i].table), columns[_i].column),
                     0);
}

/* V takes the ties already, so Fight, an Elven-made weapon and the two Strikes gain nothing. */
START_TEST(what_gains_nothing_is_not_offered) {
    const OdReport *report = report_of(setup_of("duel v.fight=4"));
    ck_assert_int_eq(od_table_height(table_of(report, "v_helps")), 7);
    ck_assert_int_eq(od_table_height(shown(report, "v_helps")->table), 3);
}

START_TEST(sorting_a_card_sorts_its_whole_table) {
    g_autoptr(OdReport) report = od_report_variant((OdReport *)report_of(setup_of("combat")));
    od_report_reorder(report, shown(report, "duel")->table, (const int[]){1, 0});
    ck_assert_str_eq(od_table_row_label(shown(report, "duel")->table, 0), "H");
    ck_assert_str_eq(od_table_row_label(table_of(report, "duel"), 0), "H");
    assert_exact(cell_of(table_of(report, "duel"), 0, "ties")->number.exact, "1/2");
}

START_TEST(only_a_side_with_might_is_plotted) {
    const OdReport *report = report_of(setup_of("fight h.might=1"));
    const OdChart *chart = shown(report, "might_left")->chart;
    ck_assert_int_eq(chart->series_count, 1);
    ck_assert_str_eq(od_table_column(chart->table, chart->series[0])->id, "h");
    ck_assert_int_eq(od_table_height(table_of(report, "might_left_spread")), 2);
}

void add_tests(TCase *tests) {
    add_rows(tests, a_card_shows_only_where_it_adds_something, cards);
    add_rows(tests, a_column_that_repeats_is_only_for_scripts, columns);
    tcase_add_test(tests, what_gains_nothing_is_not_offered);
    tcase_add_test(tests, sorting_a_card_sorts_its_whole_table);
    tcase_add_test(tests, only_a_side_with_might_is_plotted);
}
