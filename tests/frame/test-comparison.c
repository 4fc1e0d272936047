/* A document's setups side by side. The chances are those of data/cases.tsv, or counted by hand. */
#include "frame/compare/comparison.h"
#include "report/cell-text.h"
#include "support/support.h"

static OdDocument *new_document(void) {
    return od_arena_keep(arena, od_document_new(), (GDestroyNotify)od_document_free);
}

static OdEntry *add_setup(OdDocument *document, const char *name, const char *words) {
    g_autoptr(OdEntry) entry = od_entry_new(setup_of(words));
    ck_assert(od_entry_set_name(entry, name, NULL));
    ck_assert(od_document_put(document, entry, 0, NULL));
    return entry;
}

static const OdReport *compare(const OdDocument *document, const char *sheet) {
    const OdSheet *asked = od_sheet_find(od_sheets, sheet, NULL);
    g_autoptr(GPtrArray) entries = od_document_entries_of(document, asked);
    g_autoptr(OdRequest) request = od_request_new_comparison(document, entries, asked);
    OdReport *report = od_request_compute(request, NULL, NULL);
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static OdDocument *three_duels(void) {
    OdDocument *document = new_document();
    add_setup(document, "Plain", "duel");
    add_setup(document, "Elsewhere", "dps");
    add_setup(document, "Skilled", "duel v.fight=4");
    add_setup(document, "Heavy", "duel v.penalty=-1");
    return document;
}

START_TEST(the_data_has_name_then_differing_inputs_then_results) {
    const OdTable *data = table_of(compare(three_duels(), "duel"), "compare");
    const char *const ids[] = {"name", "v.1.fight", "v.1.penalty", "v_wins"};
    for (int i = 0; i < (int)G_N_ELEMENTS(ids); i++)
        ck_assert_str_eq(od_table_column(data, i)->id, ids[i]);
    ck_assert_int_eq(od_table_height(data), 3);
    ck_assert_str_eq(cell_of(data, 1, "name")->text, "Skilled");
    assert_exact(cell_of(data, 1, "v.1.fight")->number.exact, "4");
    ck_assert_str_eq(cell_of(data, 2, "v.1.penalty")->text, "-1");
    assert_exact(cell_of(data, 1, "v_wins")->number.exact, "7/12");
    assert_exact(cell_of(data, 2, "v_wins")->number.exact, "13/36");
    assert_exact(cell_of(data, 2, "change")->number.exact, "-5/36");
}

START_TEST(the_card_follows_the_chosen_baseline_and_opens_setups) {
    OdDocument *document = three_duels();
    OdEntry *baseline = add_setup(document, "Elven", "duel v.elven=yes");
    baseline->is_baseline = true;
    document->showing = od_document_entry(document, 2)->id;
    const OdTable *card = table_of(compare(document, "duel"), OD_COMPARISON_CARD_ID);

    ck_assert_str_eq(cell_of(card, 3, "differences")->text, "The baseline");
    ck_assert_uint_eq(card->row_entries[3], baseline->id);
    for (int row = 0; row < 4; row++)
        ck_assert_int_eq(cell_of(card, row, "name")->marked, row == 1);
    assert_exact(cell_of(card, 1, "change")->number.exact, "1/18");
    assert_contains(od_keep(arena, od_cell_working(cell_of(card, 1, "change"), NULL)),
                    "7/12 − 19/36");
}

START_TEST(the_bars_follow_the_order_of_the_card) {
    OdDocument *document = three_duels();
    const OdSheet *duel = setup_of("duel")->sheet;
    g_autoptr(GPtrArray) entries = od_document_entries_of(document, duel);
    g_autoptr(OdReport) report = od_comparison_report(document, entries, duel, NULL, NULL);
    od_report_reorder(report, table_of(report, OD_COMPARISON_CARD_ID), (const int[]){2, 0, 1});
    const OdChart *bars = od_report_chart(report, OD_COMPARISON_ID);

    ck_assert_str_eq(cell_of(table_of(report, OD_COMPARISON_CARD_ID), 0, "name")->text, "Heavy");
    ck_assert_str_eq(cell_of(bars->table, 0, "name")->text, "Heavy");
    ck_assert_uint_eq(bars->table->row_entries[0], od_document_entry(document, 3)->id);
    ck_assert_int_eq(bars->row_series[0], 2);
    ck_assert_int_eq(bars->reference_row, 1);
}

static const struct {
    const char *baseline, *other, *words;
} differences[] = {
    {"duel", "duel", "The same as the baseline"},
    {"duel v.name=Guard", "duel v.name=Guard v.dice=2 v.banner=yes h.fight=4",
     "Guard: Dice 2, Banner; H: Fight 4"},
    {"duel h.banner=yes", "duel", "H: without Banner"},
    {"duel", "duel v.2.name=Spear v.2.fight=4", "Spear: added, Fight 4"},
    {"duel v.2.name=Spear", "duel", "Spear: removed"},
    {"duel", "duel v.dice=2 cell.1.name=twice cell.1.formula=v_wins^2",
     "V: Dice 2; twice = v_wins^2"},
    {"duel cell.1.name=twice cell.1.formula=v_wins^2", "duel v.dice=2", "V: Dice 2"},
    {"duel cell.1.name=twice cell.1.formula=v_wins^2", "duel", "twice: removed"},
    {"duel", "duel v.name=Guard", "V: Name “Guard”"},
    {"fight", "fight v.charge=knockdown", "V: Charge bonus “Knockdown”"},
    {"cover", "cover target=8", "Target number 8"},
    {"cover weapon.name=Laser weapon.count=4", "cover weapon.name=PPC weapon.damage=10",
     "PPC: added; 4 × Laser: removed"},
    {"cover weapon.name=Laser", "cover weapon.name=Laser weapon.count=2", "Laser: Count 2"},
    {"dps item.1.name=Axe item.1.ap=9 item.2.name=Cap", "dps item.1.name=Cap", "Axe: removed"},
    {"dps", "dps crit=20", "Crit 20 %"},
};

START_TEST(differences_are_in_a_players_words) {
    OdDocument *document = new_document();
    const OdEntry *first = add_setup(document, "A", differences[_i].baseline);
    add_setup(document, "B", differences[_i].other);
    const OdTable *card =
        table_of(compare(document, first->setup->sheet->id), OD_COMPARISON_CARD_ID);
    ck_assert_str_eq(cell_of(card, 1, "differences")->text, differences[_i].words);
}

START_TEST(a_heading_names_a_model_only_if_it_is_in_every_row) {
    OdDocument *document = new_document();
    add_setup(document, "A", "duel v.name=Guard h.name=Orc");
    add_setup(document, "B", "duel v.name=Guard h.name=Troll");
    const OdTable *card = table_of(compare(document, "duel"), OD_COMPARISON_CARD_ID);
    assert_contains(od_table_column(card, od_table_find_column(card, "v_wins"))->label, "Guard");
    ck_assert_str_eq(od_table_column(card, od_table_find_column(card, "h_wins"))->label, "H wins");
}

START_TEST(what_a_setup_lacks_is_empty) {
    OdDocument *document = new_document();
    add_setup(document, "Bare", "dps damage=238 crit=20 speed=1");
    add_setup(document, "Geared", "dps damage=238 crit=20 speed=1 item.1.ap=42 item.1.crit=1");
    const OdTable *data = table_of(compare(document, "dps"), "compare");
    ck_assert_str_eq(cell_of(data, 0, "item.1.ap")->text, "");
    ck_assert_str_eq(cell_of(data, 0, "item_1_gain")->text, "");
    assert_exact(cell_of(data, 1, "item_1_gain")->number.exact, "601/100");
}

START_TEST(a_refused_setup_leaves_the_others) {
    OdDocument *document = new_document();
    OdEntry *horde = add_setup(document, "Horde", "duel");
    od_setup_apply(horde->setup, "v.1.dice=100 v.2.dice=100");
    add_setup(document, "Skilled", "duel v.fight=4");
    const OdReport *report = compare(document, "duel");
    const OdTable *data = table_of(report, "compare");

    assert_contains(note_of(report, "refused_1"), "“Horde” has no results");
    ck_assert_str_eq(cell_of(data, 0, "v_wins")->text, "");
    assert_exact(cell_of(data, 1, "v_wins")->number.exact, "7/12");
    ck_assert_str_eq(cell_of(data, 1, "change")->text, "");
}

START_TEST(too_few_setups_get_a_note) {
    assert_contains(note_of(compare(three_duels(), "dps"), "too_few"), "Ctrl+D");
    ck_assert_int_eq(od_table_height(table_of(compare(three_duels(), "cover"), "compare")), 0);
    ck_assert_str_eq(note_of(compare(three_duels(), "duel"), "too_few"), "");
}

START_TEST(the_curves_keep_the_setup_that_is_showing) {
    OdDocument *document = new_document();
    for (int dice = 1; dice <= 10; dice++)
        document->showing = add_setup(document, od_printf(arena, "d%d", dice),
                                      od_printf(arena, "duel v.dice=%d", dice))
                                ->id;
    const OdReport *report = compare(document, "duel");
    const OdChart *chart = od_report_chart(report, "scores_v");

    ck_assert_int_eq(chart->series_count, OD_MAX_SERIES);
    assert_exact(cell_of(chart->table, 5, "d2")->number.exact, "11/36");
    assert_exact(cell_of(chart->table, 0, "d10")->number.exact, "1/60466176");
    assert_contains(note_of(report, "curves_shown"), "8 of the 10");
}

/* A report borrows its results' numbers from the solved setup, so one number means one solving. */
START_TEST(an_edit_solves_only_its_own_setup_again) {
    OdSheetCache *cache =
        od_arena_keep(arena, od_sheet_cache_new(), (GDestroyNotify)od_sheet_cache_unref);
    OdDocument *document = three_duels();
    od_document_remove(document, od_document_entry(document, 1)->id);
    g_autoptr(OdEntry) edited = od_entry_revise(od_document_entry(document, 0));
    g_autoptr(OdReport) before =
        od_comparison_report(document, document->entries, edited->setup->sheet, cache, NULL);
    od_setup_apply(edited->setup, "v.elven=yes");
    od_document_put(document, edited, 0, NULL);
    g_autoptr(OdReport) after =
        od_comparison_report(document, document->entries, edited->setup->sheet, cache, NULL);

    assert_exact(cell_of(table_of(after, "compare"), 0, "v_wins")->number.exact, "19/36");
    ck_assert_ptr_eq(cell_of(table_of(after, "compare"), 1, "v_wins")->number.exact,
                     cell_of(table_of(before, "compare"), 1, "v_wins")->number.exact);
}

START_TEST(progress_ends_at_one_and_cancelling_gives_no_report) {
    const OdDocument *document = three_duels();
    const OdSheet *duel = setup_of("duel")->sheet;
    g_autoptr(GPtrArray) entries = od_document_entries_of(document, duel);
    g_autoptr(OdRequest) request = od_request_new_comparison(document, entries, duel);
    OdJob job = {0};
    od_report_unref(od_request_compute(request, &job, NULL));
    ck_assert_double_eq(od_job_progress(&job), 1);
    od_job_cancel(&job);
    ck_assert_ptr_null(od_request_compute(request, &job, NULL));
}

START_TEST(every_sheet_has_what_it_names_for_comparing) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        const OdCompared *compared = &(*sheet)->compared;
        OdDocument *document = new_document();
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, example);
            g_autoptr(OdEntry) entry = od_entry_new(setup);
            od_document_put(document, entry, 0, NULL);
        }
        const OdTable *data = table_of(compare(document, (*sheet)->id), "compare");
        ck_assert_str_eq(compared->results[0].key, (*sheet)->headline);
        for (int i = 0; i < OD_MAX_COMPARED && compared->results[i].key; i++)
            ck_assert_int_gt(od_table_find_column(data, compared->results[i].key), 0);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_data_has_name_then_differing_inputs_then_results);
    tcase_add_test(tests, the_card_follows_the_chosen_baseline_and_opens_setups);
    tcase_add_test(tests, the_bars_follow_the_order_of_the_card);
    add_rows(tests, differences_are_in_a_players_words, differences);
    tcase_add_test(tests, a_heading_names_a_model_only_if_it_is_in_every_row);
    tcase_add_test(tests, what_a_setup_lacks_is_empty);
    tcase_add_test(tests, a_refused_setup_leaves_the_others);
    tcase_add_test(tests, too_few_setups_get_a_note);
    tcase_add_test(tests, the_curves_keep_the_setup_that_is_showing);
    tcase_add_test(tests, an_edit_solves_only_its_own_setup_again);
    tcase_add_test(tests, progress_ends_at_one_and_cancelling_gives_no_report);
    tcase_add_test(tests, every_sheet_has_what_it_names_for_comparing);
}
