/* Cells of the user's own, on sheets other than Dice. With Fight 4 against 3 and a die each, V wins
 * the duel in 21 of 36 throws. */
#include "frame/cells/names.h"
#include "frame/lesson/lesson.h"
#include "frame/sheet/setup-cells.h"
#include "report/cell-text.h"
#include "support/support.h"

/* The cells are NAME=FORMULA words. */
static OdSetup *with_cells(const char *words, const char *cells) {
    OdSetup *setup = setup_of(words);
    for (char **cell = split_words(cells); *cell; cell++) {
        g_auto(GStrv) part = g_strsplit(*cell, "=", 2);
        ck_assert_msg(od_setup_add_cell(setup, part[0], part[1], NULL), "%s", *cell);
    }
    return setup;
}

static const OdReport *computed(const OdRequest *request) {
    g_autoptr(GError) error = NULL;
    OdReport *report = od_request_compute(request, NULL, &error);
    ck_assert_msg(report, "%s", error->message);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

START_TEST(every_sheet_takes_cells) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        const char *cells = od_printf(arena, "twice=2*%s roll=2d6", (*sheet)->headline);
        const OdReport *report = report_of(with_cells((*sheet)->id, cells));
        ck_assert_double_eq_tol(
            od_report_result(report, "twice")->cell->number.value,
            2 * od_report_result(report, (*sheet)->headline)->cell->number.value, 1e-9);
        assert_exact(result_of(report, "roll_variance"), "35/6");
        assert_exact(cell_of(table_of(report, "roll"), 5, "exactly")->number.exact, "1/6");
        ck_assert_ptr_nonnull(od_report_chart(report, "roll_bars"));
    }
}
END_TEST

START_TEST(a_cell_has_its_working_and_its_precedents) {
    const OdReport *report = report_of(with_cells("duel v.fight=4", "x=v_wins^2 y=x*v.fight"));
    const OdCell *x = od_report_result(report, "x")->cell;

    assert_text(od_cell_working(x, NULL), "x = v_wins^2 = (7/12)^2 = 49/144 = 34.03 %");
    ck_assert_int_eq(report_of(with_cells("duel", "x=1−v_wins²"))->cells[0].value->unit,
                     OD_UNIT_CHANCE);
    ck_assert_ptr_eq(x->precedents->cell, od_report_result(report, "v_wins")->cell);
    assert_exact(result_of(report, "y"), "49/36");
    ck_assert(!od_cell_is_chance(od_report_result(report, "y")->cell));
    assert_contains(od_report_result(report, "y")->cell->inputs, "v.1.fight");
}
END_TEST

START_TEST(all_three_questions_can_be_named) {
    const OdReport *duel = report_of(with_cells("duel v.fight=4", "x=v_slays_any y=v_survives"));
    assert_same(result_of(duel, "x"),
                result_of(report_of(setup_of("combat v.fight=4")), "v_slays_any"));
    ck_assert_double_eq_tol(
        od_report_result(duel, "y")->cell->number.value,
        od_report_result(report_of(setup_of("fight v.fight=4")), "v_survives")->cell->number.value,
        1e-9);
    assert_exact(result_of(report_of(with_cells("fight v.attacks=2", "x=tie+v.dice")), "x"),
                 "13/6");
}
END_TEST

START_TEST(points_are_those_that_count) {
    const OdReport *report = report_of(with_cells("combat v.wounds=2 v.fate=1 h.points=7",
                                                  "x=v.points y=h.1.points z=swing/v.points"));
    assert_exact(result_of(report, "x"), "25");
    assert_exact(result_of(report, "y"), "7");
    assert_same(od_mul(arena, result_of(report, "z"), od_whole(arena, 25)),
                result_of(report, "swing"));
}
END_TEST

START_TEST(a_mistake_spoils_only_the_cells_that_use_it) {
    const OdReport *report =
        report_of(with_cells("duel v.fight=4", "x=1+nothing y=x+1 z=v_wins empty="));
    ck_assert_ptr_nonnull(report->cells[0].mistake);
    ck_assert_int_eq(report->cells[0].start, 2);
    ck_assert_int_eq(report->cells[0].end, 9);
    ck_assert_str_eq(report->cells[1].culprit, "x");
    ck_assert_ptr_null(od_report_result(report, "y"));
    ck_assert_ptr_null(report->cells[3].mistake);
    assert_exact(result_of(report, "z"), "7/12");
}
END_TEST

static const char *const taken[] = {"X",  "x_mean", "v_wins", "swing", "edition",
                                    "d6", "coin",   "sweep",  "",      "a b"};

START_TEST(a_name_that_is_taken_is_refused) {
    OdSetup *setup = with_cells("duel", "x=d6");
    ck_assert(!od_setup_add_cell(setup, taken[_i], "1", NULL));
    ck_assert_int_eq(od_setup_cell_count(setup), 1);

    ck_assert(od_setup_set(setup, "cell.2.name", taken[_i], NULL));
    ck_assert(od_setup_set(setup, "cell.2.formula", "1", NULL));
    ck_assert(report_of(setup)->cells[1].is_misnamed);
    assert_exact(result_of(report_of(setup), "x_mean"), "7/2");
}
END_TEST

START_TEST(there_are_at_most_100) {
    OdSetup *setup = with_cells("duel", "x=1");
    for (int i = 2; i <= 100; i++)
        ck_assert(od_setup_add_cell(setup, od_keep(arena, od_setup_free_cell_name(setup, "x")),
                                    od_printf(arena, "%s+1", od_setup_cell(setup, i - 2).name),
                                    NULL));
    ck_assert(!od_setup_add_cell(setup, "more", "1", NULL));
    assert_exact(result_of(report_of(setup), "x100"), "100");
}
END_TEST

START_TEST(renaming_rewrites_the_formulas) {
    OdSetup *setup = with_cells("dice event=x>a", "x=d6 y=X_mean+x+xx xx=1");
    ck_assert(od_setup_rename_cell(setup, od_setup_find_cell(setup, "x"), "harm", NULL));
    ck_assert_str_eq(od_setup_cell(setup, od_setup_find_cell(setup, "event")).formula, "harm>a");
    ck_assert_str_eq(od_setup_cell(setup, od_setup_find_cell(setup, "y")).formula,
                     "harm_mean+harm+xx");
}
END_TEST

START_TEST(a_plain_number_is_an_input) {
    OdSetup *setup = with_cells("duel v.fight=4", "n=2 p=50% all=p*v_wins^n");
    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    request->sweeps = g_strsplit("n=1..3 v.fight=3,4", " ", -1);
    request->result = g_strdup("all");
    const OdTable *sweep = table_of(computed(request), "sweep");

    assert_exact(cell_of(sweep, 2, "3")->number.exact, "1/16");
    assert_exact(cell_of(sweep, 1, "4")->number.exact, "49/288");
    ck_assert(cell_of(sweep, 1, "4")->marked);

    od_setup_apply(setup, od_keep(arena, od_table_edits(sweep, 2, 1)));
    od_setup_apply(setup, "P=0.25");
    ck_assert_str_eq(od_setup_cell(setup, 0).formula, "3");
    ck_assert_str_eq(od_setup_cell(setup, 1).formula, "25%");
    ck_assert(!od_setup_set(setup, "all", "1", NULL));
}
END_TEST

START_TEST(a_lesson_offers_a_cell_and_asks_for_another) {
    g_autoptr(OdEntry) entry = od_entry_new(with_cells("duel v.fight=4", "n=2 all=v_wins^n"));
    const OdStep step = {
        .card = "cells", .inputs = "n=1..5", .question = "All {n}?", .answer = "all"};
    ck_assert(od_entry_set_step(entry, &step, NULL));
    const OdReport *report = report_of(entry->setup);

    ck_assert(od_step_check(entry, report, NULL));
    assert_exact(od_step_answer(&step, report)->number.exact, "49/144");
    assert_text(od_step_fill(&step, step.question, entry->setup, report), "All 2?");
}
END_TEST

START_TEST(compare_has_a_column_and_a_curve_for_a_cell) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(OdEntry) plain = od_entry_new(with_cells("duel", "x=v_wins^2 roll=d4"));
    g_autoptr(OdEntry) better = od_entry_new(with_cells("duel v.fight=4", "x=v_wins^2 roll=d6"));
    od_document_put(document, plain, 0, NULL);
    od_document_put(document, better, 0, NULL);
    g_autoptr(GPtrArray) entries = od_document_entries_of(document, plain->setup->sheet);
    g_autoptr(OdRequest) request =
        od_request_new_comparison(document, entries, plain->setup->sheet);
    const OdReport *report = computed(request);

    assert_exact(cell_of(table_of(report, "setups"), 0, "x")->number.exact, "1/4");
    assert_exact(cell_of(table_of(report, "compare"), 1, "x")->number.exact, "49/144");
    assert_contains(cell_of(table_of(report, "setups"), 1, "differences")->text, "d6");
    ck_assert_ptr_nonnull(od_report_chart(report, "roll_exactly"));
}
END_TEST

START_TEST(roll_it_rolls_the_formulas) {
    g_autoptr(OdRequest) request = od_request_new_sheet(
        with_cells("duel v.fight=4", "won=chance(v_wins) x=d6 even_sum=even(x+x)"));
    request->rolls = (OdRolls){.count = 20000, .seed = 1};
    const OdTable *table = table_of(computed(request), "cell_rolls");

    ck_assert_double_eq_tol(cell_of(table, 0, "rolled")->number.value, 7.0 / 12, 0.015);
    ck_assert_double_eq_tol(cell_of(table, 1, "rolled")->number.value, 3.5, 0.05);
    assert_exact(cell_of(table, 2, "rolled")->number.exact, "1");
}
END_TEST

START_TEST(a_misspelt_result_or_input_gets_the_nearest) {
    const OdReport *report = report_of(with_cells("duel", "x=v_wnis y=v.figth value=hullabaloo"));

    assert_contains(report->cells[0].mistake, "Did you mean “v_wins”?");
    assert_contains(report->cells[1].mistake, "Did you mean “v.fight”?");
    ck_assert_str_eq(report->cells[2].mistake, "Nothing is called “hullabaloo”.");
}
END_TEST

START_TEST(dice_that_are_only_picked_from_have_no_table_of_sums) {
    const OdReport *report =
        report_of(with_cells("duel", "picked=3d6 added=2d6 x=nth(picked,1)+nth(added,1)+added"));

    ck_assert_ptr_null(od_report_table(report, "picked"));
    ck_assert_ptr_nonnull(od_report_table(report, "added"));
}
END_TEST

START_TEST(every_offered_name_can_be_used) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        OdSetup *setup = setup_of((*sheet)->id);
        const GArray *names = od_setup_names(arena, setup, report_of(setup));
        for (guint i = 0; i < names->len && setup->cells < OD_MAX_CELLS; i++) {
            const OdOfferedName *name = &g_array_index(names, OdOfferedName, i);
            ck_assert(od_setup_add_cell(setup, od_printf(arena, "x%u", i), name->text, NULL));
        }
        const OdReport *report = report_of(setup);
        ck_assert_int_gt(setup->cells, 0);
        for (int i = 0; i < report->cell_count; i++)
            ck_assert_msg(!report->cells[i].mistake, "%s: %s: %s", (*sheet)->id,
                          report->cells[i].formula, report->cells[i].mistake);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_sheet_takes_cells);
    tcase_add_test(tests, a_cell_has_its_working_and_its_precedents);
    tcase_add_test(tests, all_three_questions_can_be_named);
    tcase_add_test(tests, points_are_those_that_count);
    tcase_add_test(tests, a_mistake_spoils_only_the_cells_that_use_it);
    add_rows(tests, a_name_that_is_taken_is_refused, taken);
    tcase_add_test(tests, there_are_at_most_100);
    tcase_add_test(tests, renaming_rewrites_the_formulas);
    tcase_add_test(tests, a_plain_number_is_an_input);
    tcase_add_test(tests, a_lesson_offers_a_cell_and_asks_for_another);
    tcase_add_test(tests, compare_has_a_column_and_a_curve_for_a_cell);
    tcase_add_test(tests, roll_it_rolls_the_formulas);
    tcase_add_test(tests, every_offered_name_can_be_used);
    tcase_add_test(tests, a_misspelt_result_or_input_gets_the_nearest);
    tcase_add_test(tests, dice_that_are_only_picked_from_have_no_table_of_sums);
}
