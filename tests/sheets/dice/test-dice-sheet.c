/* The Dice sheet's cards, words, rolls and exports. Expected values are counted by hand. */
#include "frame/lesson/lesson.h"
#include "report/cell-text.h"
#include "support/command.h"

#include <math.h>

static const OdReport *dice(const char *words) {
    return report_of(setup_of(od_printf(arena, "dice %s", words)));
}

static const struct {
    const char *words, *cards;
} cards[] = {
    {"", "why grid"},
    {"event=a>=3", "why a_bars a"},
    {"event=b>=3", "why b_bars b"},
    {"event=3>2", "why a_bars a"},
    {"event=a=6 given=a-b>0", "why grid total_bars total"},
    {"event=a=6 given=a>6", "impossible a_bars a"},
    {"a=100d100 event=a>5000", "a_bars a_ranges"},
};

START_TEST(only_a_roll_that_is_mentioned_has_cards) {
    const OdReport *report = dice(cards[_i].words);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_report_block(report, i)->place == OD_PLACE_SHEET)
            g_string_append_printf(ids, "%s%s", ids->len ? " " : "",
                                   od_report_block(report, i)->id);
    ck_assert_str_eq(ids->str, cards[_i].cards);
}
END_TEST

START_TEST(a_table_counts_from_the_least_value) {
    const OdReport *report = dice("event=a-b>=3");
    const OdTable *total = table_of(report, "total");
    const OdChart *bars = od_report_chart(report, "total_bars");

    ck_assert_int_eq(od_table_height(total), 11);
    assert_exact(cell_of(total, 0, "value")->number.exact, "-5");
    assert_exact(cell_of(total, 8, "exactly")->number.exact, "1/12");
    assert_exact(cell_of(total, 8, "at_most")->number.exact, "11/12");
    assert_text(od_cell_working(cell_of(total, 8, "at_least"), NULL),
                "3/36 + 3/36 = 6/36 = 16.67 %");
    for (int row = 0; row < 11; row++)
        ck_assert_int_eq(cell_of(total, row, "exactly")->strong, row >= 8);
    assert_exact(bars->mean->number.exact, "0");
    ck_assert_double_eq_tol(bars->deviation->number.value, sqrt(35.0 / 6), 1e-12);
}
END_TEST

START_TEST(bars_show_only_what_speaks_of_their_roll_alone) {
    const OdReport *report = dice("event=a>b given=3<=b");
    for (int row = 0; row < 6; row++) {
        ck_assert(!cell_of(table_of(report, "a"), row, "exactly")->strong);
        ck_assert(!cell_of(table_of(report, "a"), row, "exactly")->ruled_out);
        ck_assert_int_eq(cell_of(table_of(report, "b"), row, "exactly")->ruled_out, row < 2);
    }
}
END_TEST

START_TEST(the_grid_shows_a_conditional_chance_as_a_share) {
    const OdReport *report = dice("event=a=6 given=a>b");
    for (int a = 1; a <= 6; a++) {
        for (int b = 1; b <= 6; b++) {
            const OdCell *cell = od_table_cell(table_of(report, "grid"), a - 1, b);
            const char *verdict = a == 6 ? "yes" : "no";
            assert_exact(cell->number.exact, "1/36");
            ck_assert_int_eq(cell->ruled_out, a <= b);
            ck_assert_int_eq(g_str_equal(cell->text, "✓"), a == 6 && b < 6);
            ck_assert_str_eq(od_table_cell(table_of(report, "event"), a - 1, b)->text,
                             a <= b ? "ruled_out" : verdict);
        }
    }
    assert_contains(od_keep(arena, od_cell_working(od_report_result(report, "chance")->cell, NULL)),
                    "(5/36) ÷ (15/36) = 5/15");
    assert_contains(note_of(report, "why"), "leaves 15 of the 36 equally likely throws. In 5 of");
}
END_TEST

START_TEST(what_ignores_the_given_says_so) {
    const OdReport *report = dice("event=a=6 given=a>b");
    ck_assert_int_eq(report->headline.segments, 2);
    assert_exact(report->headline.segment[0].cell->number.exact, "1/3");
    assert_exact(report->headline.segment[1].cell->number.exact, "2/3");
    ck_assert_str_eq(od_report_chart(report, "a_bars")->y_label, "Chance, ignoring what is given");
    assert_contains(od_report_chart(rolled("dice event=a=6 given=a>b", 9, 1), "tally_bars")->title,
                    "even those ruled out");
}
END_TEST

static const char *cards_at(const OdReport *report, OdPlace place) {
    const char *ids = "";
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_report_block(report, i)->place == place && !od_report_block(report, i)->note)
            ids = od_printf(arena, "%s%s ", ids, od_report_block(report, i)->id);
    return ids;
}

START_TEST(the_window_has_no_card_that_the_picture_repeats) {
    const char *bag = "dice a=draw(bag) b=draw(bag) event=a=b "
                      "cell.1.name=bag cell.1.formula={red:4,blue:3}";
    ck_assert_str_eq(cards_at(dice("a=2d6 b=d6"), OD_PLACE_SHEET), "grid a_bars ");
    ck_assert_str_eq(cards_at(rolled(bag, 9, 1), OD_PLACE_SHEET), "tree ");
    ck_assert_ptr_null(strstr(cards_at(rolled(bag, 9, 1), OD_PLACE_ROLL), "tall"));
}
END_TEST

START_TEST(a_sweep_is_not_named_after_a_number_that_it_varies) {
    assert_contains(cli_output("dice a=3d6 event=a>11 --sweep event.number=7..9"),
                    "Chance of the event");
    assert_contains(cli_output("dice a=3d6 event=a>11 --sweep a.count=2..4"),
                    "Chance that a is more than 11");
}
END_TEST

START_TEST(a_roll_that_is_not_mentioned_is_not_counted) {
    assert_contains(note_of(dice("a=3d6 event=a>=11"), "why"), "In 108 of the 216 ");
}
END_TEST

static const char *const large[] = {"a=d100 b=d25", "a=100d100 b=100d20kh50", "a=100d100kh1 b=7",
                                    "a=d4-30d10 b=100d6>=6"};

static OdExact sum_of(const OdTable *table, int first_column, int end_column) {
    OdExact sum = fraction("0");
    for (int row = 0; row < od_table_height(table); row++)
        for (int column = first_column; column < end_column; column++)
            sum = od_add(arena, sum, od_table_cell(table, row, column)->number.exact);
    return sum;
}

START_TEST(ranges_lose_no_throw) {
    const OdReport *report = dice(large[_i]);
    const OdTable *grid = table_of(report, "grid"), *ranges = od_report_table(report, "a_ranges");

    ck_assert_int_le(od_table_height(grid), 24);
    ck_assert_int_le(od_table_width(grid), 25);
    assert_contains(grid->caption, "ranges");
    assert_exact(sum_of(grid, 1, od_table_width(grid)), "1");
    assert_exact(sum_of(ranges ? ranges : table_of(report, "a"), 1, 2), "1");
}
END_TEST

START_TEST(a_range_that_the_event_cuts_says_so) {
    const OdTable *event = table_of(dice("a=d100 event=a>=15 given=b>0"), "event");
    ck_assert_str_eq(od_table_row_label(event, 1), "11 to 20");
    ck_assert_str_eq(od_table_cell(event, 0, 1)->text, "no");
    ck_assert_str_eq(od_table_cell(event, 1, 1)->text, "partly");
    ck_assert_str_eq(od_table_cell(event, 2, 1)->text, "yes");
}
END_TEST

START_TEST(a_setup_says_itself) {
    const OdSetup *setup = setup_of("dice a=4d6kh3-1 b=5d10<=3 event=a+b>=9 given=b!=0");
    ck_assert_str_eq(setup->sheet->words.name(arena, setup), "4d6kh3−1, 5d10≤3: a+b≥9 given b≠0");
    ck_assert_str_eq(
        setup->sheet->words.describe(arena, setup),
        "Roll a is the sum of the highest 3 of 4 dice with 6 sides, minus 1. Roll b is "
        "how many of 5 dice with 10 sides show 3 or less. The event: a + b is at "
        "least 9, given that b is not 0");
}
END_TEST

START_TEST(a_run_counts_only_the_rolls_that_are_left) {
    const OdReport *report = rolled("dice event=a=6 given=a>b", 20000, 1);
    const OdTable *tallies = table_of(report, "tallies"), *run = table_of(report, "run");
    OdExact left = fraction("0"), sixes = fraction("0");

    for (int a = 1; a <= 6; a++) {
        for (int b = 1; b < a; b++) {
            OdExact count = od_table_cell(tallies, a - 1, b)->number.exact;
            left = od_add(arena, left, count);
            sixes = a == 6 ? od_add(arena, sixes, count) : sixes;
        }
    }
    assert_exact(sum_of(tallies, 1, 7), "20000");
    assert_same(cell_of(run, od_table_height(run) - 1, "rolls")->number.exact, left);
    assert_same(result_of(report, "rolled_chance"), od_div(arena, sixes, left));
    ck_assert_double_eq_tol(mpq_get_d(result_of(report, "rolled_chance")), 1.0 / 3, 0.02);
}
END_TEST

START_TEST(a_run_may_have_no_roll_left) {
    const char *setup = _i ? "dice given=a>6" : "dice a=20d6 given=a=120";
    const OdReport *report = rolled(setup, 10, 1);
    assert_exact(result_of(report, "rolled_given_chance"), "0");
    ck_assert_ptr_null(od_report_result(report, "rolled_chance"));
    assert_contains(note_of(report, "rolled"), "0 of 10");
}
END_TEST

/* Twenty sixes do not come up in ten rolls, and b has nothing to do with them. */
START_TEST(a_run_with_no_roll_left_still_charts_the_question) {
    const OdReport *report = rolled("dice a=20d6 event=b>=5 given=a=120", 10, 1);
    const OdTable *run = od_report_chart(report, "run")->table;

    assert_exact(cell_of(run, 0, "exact")->number.exact, "1/3");
    ck_assert(!od_cell_is_number(cell_of(run, 0, "rolled")));
    assert_text(od_run_words(report, 10, OD_NOTATION_PERCENT), "No roll fits yet. Ruled out: 10");
}
END_TEST

START_TEST(a_runs_count_tells_of_the_rolls_ruled_out) {
    const OdReport *report = rolled("dice event=a>=1 given=a>=4", 100, 1);
    const OdTable *tallies = od_report_table(report, "tallies");
    int low = 0;
    for (int row = 0; row < 3; row++)
        low += (int)cell_of(tallies, row, "count")->number.value;

    assert_text(od_run_words(report, 100, OD_NOTATION_PERCENT),
                od_printf(arena, "%d of %d rolls that fit: 100.0 %%. Ruled out: %d", 100 - low,
                          100 - low, low));
}
END_TEST

START_TEST(bars_put_a_roll_that_keeps_or_counts_in_words) {
    ck_assert_str_eq(od_report_chart(dice("a=10d6kh1"), "a_bars")->title,
                     "Roll a: the highest of 10 dice with 6 sides (10d6kh1)");
    ck_assert_str_eq(od_report_chart(dice("a=4d6>=6"), "a_bars")->title,
                     "Roll a: how many of 4 dice with 6 sides show 6 or more (4d6≥6)");
    ck_assert_str_eq(od_report_chart(dice("a=2d6+1"), "a_bars")->title, "Roll a: 2d6+1");
}
END_TEST

START_TEST(a_comparison_takes_a_setup_without_a_chance) {
    cli_output("dice given=a>6 --add-to two.oddsheet --name Never");
    cli_output("dice a=d12 event=a>3 --add-to two.oddsheet --name Twelve");
    const char *text = cli_output("compare two.oddsheet --format markdown --as-shown");
    assert_contains(text, "Never");
    assert_contains(text, "without Given");
    assert_contains(text, "75.0 %");
}
END_TEST

START_TEST(a_card_is_not_written_twice) {
    const char *text = cli_output("dice a=3d6 event=a>=11 --format markdown --as-shown");
    assert_contains(text, "## Roll a: 3d6, as a table\n");
    ck_assert_ptr_null(strstr(text, "## Roll a: 3d6\n"));
}
END_TEST

static const char *const drawn[] = {"a=100d100 b=d20-3 event=a-b>5000 given=b<9", "a=3 b=4",
                                    "given=a>6"};

START_TEST(every_format_takes_odd_rolls) {
    static const char *const formats[] = {"svg", "pdf", "html", "xlsx"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        cli_output(od_printf(arena, "dice %s --roll 9 --seed 1 -o out.%s", drawn[_i], formats[i]));
        ck_assert_int_gt(strlen(read_file(od_printf(arena, "out.%s", formats[i]))), 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, only_a_roll_that_is_mentioned_has_cards, cards);
    tcase_add_test(tests, a_table_counts_from_the_least_value);
    tcase_add_test(tests, bars_show_only_what_speaks_of_their_roll_alone);
    tcase_add_test(tests, the_grid_shows_a_conditional_chance_as_a_share);
    tcase_add_test(tests, a_roll_that_is_not_mentioned_is_not_counted);
    tcase_add_test(tests, what_ignores_the_given_says_so);
    tcase_add_test(tests, the_window_has_no_card_that_the_picture_repeats);
    tcase_add_test(tests, a_sweep_is_not_named_after_a_number_that_it_varies);
    add_rows(tests, ranges_lose_no_throw, large);
    tcase_add_test(tests, a_range_that_the_event_cuts_says_so);
    tcase_add_test(tests, a_setup_says_itself);
    tcase_add_test(tests, a_run_counts_only_the_rolls_that_are_left);
    tcase_add_loop_test(tests, a_run_may_have_no_roll_left, 0, 2);
    tcase_add_test(tests, a_run_with_no_roll_left_still_charts_the_question);
    tcase_add_test(tests, a_runs_count_tells_of_the_rolls_ruled_out);
    tcase_add_test(tests, bars_put_a_roll_that_keeps_or_counts_in_words);
    tcase_add_test(tests, a_comparison_takes_a_setup_without_a_chance);
    tcase_add_test(tests, a_card_is_not_written_twice);
    add_rows(tests, every_format_takes_odd_rolls, drawn);
}
