/* The Dice sheet beyond two plain rolls, and the rolls that releases saved. */
#include "files/document-file.h"
#include "support/command.h"

/* data/format-2/dice.tsv has what the release that wrote the document made of it. */
START_TEST(saved_rolls_keep_their_figures) {
    g_autoptr(OdDocument) document =
        od_document_load(data_path("format-2/dice.oddsheet"), od_sheets, NULL, NULL);
    g_auto(GStrv) labels = od_document_labels(document);
    g_auto(GStrv) lines = g_strsplit(read_file(data_path("format-2/dice.tsv")), "\n", -1);
    int checked = 0;

    for (int i = 0; labels[i]; i++) {
        const OdSetup *setup = od_document_entry(document, i)->setup;
        OdSetup *edited = od_arena_keep(arena, od_setup_copy(setup), (GDestroyNotify)od_setup_free);
        const OdKey plus = od_key(setup->sheet, "a.plus");
        ck_assert_msg(od_setup_key_matters(setup, plus), "%s", labels[i]);
        od_setup_put(edited, plus, od_setup_get(setup, plus));

        for (char **line = lines; *line; line++) {
            g_auto(GStrv) field = g_strsplit(*line, "\t", -1);
            if (g_strcmp0(field[0], labels[i]) != 0)
                continue;
            assert_exact(result_of(report_of(setup), field[1]), field[2]);
            assert_exact(result_of(report_of(edited), field[1]), field[2]);
            checked++;
        }
    }
    ck_assert_int_eq(checked, 48);
}
END_TEST

static const struct {
    const char *title, *key, *value;
} examples[] = {
    /* The better of two dice is k in 2k - 1 of 36 throws, and beats k - 1 of 6: from k = 3. */
    {"Casting against resisting", "chance", "122/216"},
    {"A Courage test", "chance", "21/36"},
    {"Winning three combats running", "chance", "27/125"},
    /* A 20 deals 12 on average, and ten other faces 7.5. */
    {"An attack with criticals", "harm_mean", "87/20"},
    {"Risk: three dice against two", "chance", "2890/7776"},
    /* 13 × 4 × 12 × 6 hands. */
    {"A poker hand: a full house", "chance", "3744/2598960"},
};

START_TEST(the_target_of_any_one_comparison_is_a_key) {
    /* Three or four sixes among four dice: 4 × 5 + 1 throws. */
    assert_exact(
        result_of(report_of(setup_of("dice a= b= event=4d6dl1>=15 event.number=18")), "chance"),
        "21/1296");
}
END_TEST

START_TEST(an_example_has_its_known_answer) {
    const OdSheet *dice = od_sheet_find(od_sheets, "dice", NULL);
    const OdExample *example = dice->examples;
    while (!g_str_equal(example->title, examples[_i].title))
        example++;
    g_autoptr(OdSetup) setup = od_setup_new_example(dice, example);
    assert_exact(result_of(report_of(setup), examples[_i].key), examples[_i].value);
    ck_assert_str_eq(dice->words.name(arena, setup), examples[_i].title);
    od_setup_apply(setup, "given=d2=1");
    ck_assert_str_ne(dice->words.name(arena, setup), examples[_i].title);
}
END_TEST

START_TEST(the_grid_takes_words) {
    const OdReport *report =
        report_of(setup_of("dice a=coin 'b={red:1, blue:3}' 'event=a=heads and b=blue'"));
    const OdTable *grid = table_of(report, "grid");

    ck_assert_str_eq(od_table_cell(grid, 0, 0)->text, "heads");
    assert_exact(cell_of(grid, 0, "blue")->number.exact, "3/8");
    ck_assert_str_eq(cell_of(table_of(report, "event"), 0, "blue")->text, "yes");
    ck_assert_str_eq(cell_of(table_of(report, "event"), 1, "blue")->text, "no");
    assert_exact(cell_of(table_of(report, "b"), 0, "exactly")->number.exact, "1/4");
    ck_assert_ptr_null(od_report_result(report, "a_mean"));
}
END_TEST

START_TEST(the_grid_is_of_any_two_independent_cells) {
    const char *cells = "cell.1.name=x cell.1.formula=d4 cell.2.name=y";
    const OdReport *apart =
        report_of(setup_of(od_printf(arena, "dice %s cell.2.formula=d3 event=x*y>=6", cells)));
    ck_assert_str_eq(cell_of(table_of(apart, "grid"), 3, "2")->text, "8 ✓");
    ck_assert_ptr_null(od_report_table(apart, "a"));
    assert_contains(note_of(apart, "why"), "5 of the 12");

    const OdReport *linked =
        report_of(setup_of(od_printf(arena, "dice %s cell.2.formula=x+d3 event=x*y>=6", cells)));
    ck_assert_ptr_null(od_report_table(linked, "grid"));
}
END_TEST

START_TEST(dice_in_the_event_are_not_counted_as_throws_of_a) {
    const OdReport *report = report_of(setup_of("dice 'event=a>0 and even(d2)'"));
    assert_exact(result_of(report, "chance"), "1/2");
    ck_assert_str_eq(note_of(report, "why"), "");
}
END_TEST

START_TEST(bars_are_coloured_by_any_test_of_their_value) {
    const OdTable *a = table_of(report_of(setup_of("dice 'event=even(a) or a=1' given=a<6")), "a");
    const bool strong[] = {true, true, false, true, false, false};
    for (int row = 0; row < 6; row++) {
        ck_assert_int_eq(cell_of(a, row, "exactly")->strong, strong[row]);
        ck_assert_int_eq(cell_of(a, row, "exactly")->ruled_out, row == 5);
    }
}
END_TEST

/* Five sixes running are 1 in 7,776, and take a die past 30. */
START_TEST(the_card_of_an_exploding_die_ends_where_it_gets_unlikely) {
    const OdTable *card = table_of(report_of(setup_of("dice a=d6! event=a>6")), "a_ranges");
    ck_assert_str_eq(od_table_row_label(card, 0), "1");
    ck_assert_str_eq(od_table_row_label(card, od_table_height(card) - 1), "32 or more");
    ck_assert_double_eq_tol(cell_of(card, od_table_height(card) - 1, "exactly")->number.value,
                            5.0 / 6 / 7776, 1e-9);
}
END_TEST

START_TEST(without_an_event_the_cells_lead) {
    const OdReport *report = rolled("dice a= b= event= cell.1.name=x cell.1.formula=2d6", 50, 1);
    ck_assert_str_eq(report->headline.figure[0].key, "x_mean");
    ck_assert_ptr_null(od_report_result(report, "chance"));
    ck_assert_int_eq(od_table_height(table_of(report, "tallies")), 11);
}
END_TEST

START_TEST(a_spoilt_event_leaves_the_rolls) {
    const OdReport *report = report_of(setup_of("dice a=2d6 event=a>"));
    ck_assert_ptr_null(od_report_result(report, "chance"));
    ck_assert_ptr_nonnull(report->cells[2].mistake);
    assert_exact(result_of(report, "a_mean"), "7");
}
END_TEST

START_TEST(every_example_can_be_rolled_and_comes_close) {
    const OdSheet *dice = od_sheet_find(od_sheets, "dice", NULL);
    for (const OdExample *example = dice->examples; example->title; example++) {
        const OdReport *report = rolled(od_printf(arena, "dice %s", example->edits), 4000, 1);
        ck_assert_double_eq_tol(od_report_result(report, "rolled_chance")->cell->number.value,
                                od_report_result(report, "chance")->cell->number.value, 0.1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, saved_rolls_keep_their_figures);
    tcase_add_test(tests, the_target_of_any_one_comparison_is_a_key);
    add_rows(tests, an_example_has_its_known_answer, examples);
    tcase_add_test(tests, the_grid_takes_words);
    tcase_add_test(tests, the_grid_is_of_any_two_independent_cells);
    tcase_add_test(tests, dice_in_the_event_are_not_counted_as_throws_of_a);
    tcase_add_test(tests, bars_are_coloured_by_any_test_of_their_value);
    tcase_add_test(tests, the_card_of_an_exploding_die_ends_where_it_gets_unlikely);
    tcase_add_test(tests, without_an_event_the_cells_lead);
    tcase_add_test(tests, a_spoilt_event_leaves_the_rolls);
    tcase_add_test(tests, every_example_can_be_rolled_and_comes_close);
}
