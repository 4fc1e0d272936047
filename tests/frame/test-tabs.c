/* Formulas that name other tabs. With a die each, V wins 1/2 of duels, and 7/12 with more Fight. */
#include "files/document-file.h"
#include "frame/sheet/setup-cells.h"
#include "support/support.h"

static OdDocument *document_new(void) {
    return od_arena_keep(arena, od_document_new(), (GDestroyNotify)od_document_free);
}

static void add(OdDocument *document, const char *name, const char *words, const char *formula) {
    g_autoptr(OdEntry) entry = od_entry_new(setup_of(words));
    ck_assert(od_entry_set_name(entry, name, NULL));
    ck_assert(od_setup_add_cell(entry->setup, "x", formula, NULL));
    ck_assert(od_document_put(document, entry, 0, NULL));
}

static OdEntry *revised(const OdDocument *document, int index) {
    return od_arena_keep(arena, od_entry_revise(od_document_entry(document, index)),
                         (GDestroyNotify)od_entry_unref);
}

static const OdReport *report_at(const OdDocument *document, int index) {
    return report_of(od_document_entry(document, index)->setup);
}

static const char *formula_at(const OdDocument *document, int index) {
    return od_document_entry(document, index)->setup->cell[0].formula;
}

static OdDocument *sword_and_axe(void) {
    OdDocument *document = document_new();
    add(document, "Sword", "duel", "'Two-handed'!v_wins - v_wins");
    add(document, "Two-handed", "duel v.fight=4", "2 * 'sword'!x");
    return document;
}

START_TEST(two_tabs_use_each_other) {
    OdDocument *document = sword_and_axe();
    assert_exact(result_of(report_at(document, 0), "x"), "1/12");
    assert_exact(result_of(report_at(document, 1), "x"), "1/6");
    ck_assert_int_eq(report_at(document, 0)->cells[0].value->unit, OD_UNIT_CHANCE_GAIN);
}
END_TEST

START_TEST(a_cell_follows_an_edit_of_the_other_tab_past_the_cache) {
    OdDocument *document = sword_and_axe();
    OdSheetCache *cache = od_sheet_cache_new();
    const char *const edits[] = {"v.fight=4", "v.fight=2"}, *const gains[] = {"1/12", "-1/12"};

    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        OdEntry *other = revised(document, 1);
        od_setup_apply(other->setup, edits[i]);
        od_document_put(document, other, 0, NULL);
        g_autoptr(OdRequest) request = od_request_new_sheet(od_document_entry(document, 0)->setup);
        request->known = od_sheet_cache_ref(cache);
        g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);
        assert_exact(result_of(report, "x"), gains[i]);
    }
    od_sheet_cache_unref(cache);
}
END_TEST

START_TEST(a_sweep_moves_what_comes_back_through_another_tab) {
    g_autoptr(OdRequest) request =
        od_request_new_sheet(od_document_entry(sword_and_axe(), 1)->setup);
    request->sweeps = g_strsplit("v.fight=2..4", " ", -1);
    request->result = g_strdup("x");
    g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);
    assert_exact(cell_of(table_of(report, "sweep"), 0, "x")->number.exact, "-1/6");
}
END_TEST

START_TEST(renaming_a_tab_rewrites_formulas_and_leaves_the_copy_for_undo) {
    OdDocument *document = sword_and_axe();
    g_autoptr(OdDocument) before = od_document_copy(document);
    OdEntry *other = revised(document, 1);
    od_entry_set_name(other, "Gimli's axe", NULL);
    od_document_put(document, other, 0, NULL);

    ck_assert_str_eq(formula_at(document, 0), "'Gimli''s axe'!v_wins - v_wins");
    assert_exact(result_of(report_at(document, 0), "x"), "1/12");
    ck_assert_str_eq(formula_at(before, 0), "'Two-handed'!v_wins - v_wins");
}
END_TEST

START_TEST(a_tab_is_followed_when_another_takes_its_name) {
    OdDocument *document = sword_and_axe();
    OdEntry *first = revised(document, 0);
    od_entry_set_name(first, "Two-handed", NULL);
    od_document_put(document, first, 0, NULL);
    assert_exact(result_of(report_at(document, 0), "x"), "1/12");
    assert_exact(result_of(report_at(document, 1), "x"), "1/6");
}
END_TEST

START_TEST(renaming_a_cell_rewrites_other_tabs_and_what_is_kept_beside_it) {
    OdDocument *document = sword_and_axe();
    OdEntry *first = revised(document, 0);
    od_entry_set_what_if(first, &(OdWhatIf){.result = (char *)"x"});
    od_entry_set_step(first, &(OdStep){.question = "Is x {x/}?", .answer = "x"}, NULL);
    ck_assert(od_setup_rename_cell(first->setup, 0, "gain", NULL));
    od_document_put(document, first, 0, NULL);

    ck_assert_str_eq(formula_at(document, 1), "2 * 'sword'!gain");
    ck_assert_str_eq(od_document_entry(document, 0)->what_if.result, "gain");
    ck_assert_str_eq(od_document_entry(document, 0)->step.question, "Is x {gain/}?");
    ck_assert_str_eq(od_document_entry(document, 0)->step.answer, "gain");
}
END_TEST

START_TEST(a_missing_tab_spoils_only_its_cells) {
    OdDocument *document = sword_and_axe();
    od_document_remove(document, od_document_entry(document, 1)->id);
    assert_contains(report_at(document, 0)->cells[0].mistake, "Two-handed");
    assert_exact(result_of(report_at(document, 0), "v_wins"), "1/2");
}
END_TEST

START_TEST(a_circle_through_tabs_is_a_mistake) {
    OdDocument *document = document_new();
    add(document, "One", "duel", "'Two'!x");
    add(document, "Two", "duel", "'One'!x + 1");
    assert_contains(report_at(document, 0)->cells[0].mistake, "'Two'!x → 'One'!x → 'Two'!x");
}
END_TEST

START_TEST(another_sheet_lends_its_results_but_not_its_dice) {
    OdDocument *document = document_new();
    add(document, "Dice", "dice a=2d6 event=a=7", "d4");
    add(document, "Results", "duel",
        "'Dice'!chance + 'Dice'!a_mean + 'Dice'!x_mean + 'Dice'!a.count");
    add(document, "Random", "duel", "'Dice'!x");
    assert_exact(result_of(report_at(document, 1), "x"), "35/3");
    assert_contains(report_at(document, 2)->cells[0].mistake, "random");
}
END_TEST

START_TEST(a_tab_that_is_named_keeps_its_label_and_all_is_saved) {
    OdDocument *document = document_new();
    add(document, "", "dice", "1");
    add(document, "", "duel", "'d6, d6: a>b'!chance");
    OdEntry *dice = revised(document, 0);
    od_setup_apply(dice->setup, "event=a=b");
    od_document_put(document, dice, 0, NULL);

    g_autoptr(GBytes) saved = od_document_encode(document, NULL);
    g_autoptr(OdDocument) opened = od_document_decode(saved, od_sheets, NULL, NULL);
    ck_assert(od_document_same_work(document, opened));
    assert_exact(result_of(report_at(opened, 1), "x"), "1/6");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, two_tabs_use_each_other);
    tcase_add_test(tests, a_cell_follows_an_edit_of_the_other_tab_past_the_cache);
    tcase_add_test(tests, a_sweep_moves_what_comes_back_through_another_tab);
    tcase_add_test(tests, renaming_a_tab_rewrites_formulas_and_leaves_the_copy_for_undo);
    tcase_add_test(tests, a_tab_is_followed_when_another_takes_its_name);
    tcase_add_test(tests, renaming_a_cell_rewrites_other_tabs_and_what_is_kept_beside_it);
    tcase_add_test(tests, a_missing_tab_spoils_only_its_cells);
    tcase_add_test(tests, a_circle_through_tabs_is_a_mistake);
    tcase_add_test(tests, another_sheet_lends_its_results_but_not_its_dice);
    tcase_add_test(tests, a_tab_that_is_named_keeps_its_label_and_all_is_saved);
}
