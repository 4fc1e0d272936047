/* Roll It's tallies, and a class's own. */
#include "support/command.h"

#include "files/document-file.h"
#include "frame/lesson/lesson.h"
#include "frame/run/tallies.h"
#include "report/cell-text.h"

static OdEntry *entry_of(const char *words) {
    OdEntry *entry = od_entry_new(setup_of(words));
    od_step_assign(&entry->step, &(OdStep){.card = OD_CLASS_TABLE_ID});
    return od_arena_keep(arena, entry, (GDestroyNotify)od_entry_unref);
}

static const OdTable *class_table(const OdEntry *entry) {
    return table_of(
        od_arena_keep(arena, od_step_report(entry, NULL, NULL), (GDestroyNotify)od_report_unref),
        OD_CLASS_TABLE_ID);
}

START_TEST(tallies_stand_beside_the_theory) {
    OdEntry *entry = entry_of("dice a=2d6 event=a=7");
    od_entry_set_tally(entry, "2", 12);
    od_entry_set_tally(entry, "7", 60);
    od_entry_set_tally(entry, "13", 5);
    const OdTable *table = class_table(entry);

    ck_assert_int_eq(od_table_height(table), 11);
    assert_exact(cell_of(table, 0, "rolled")->number.exact, "12/72");
    assert_exact(cell_of(table, 0, "exact")->number.exact, "1/36");
    assert_exact(cell_of(table, 0, "expected")->number.exact, "2");
    assert_exact(cell_of(table, 1, "count")->number.exact, "0");
    assert_contains(table->caption, "72 trials in all. Left out: 1 tally");
    assert_text(od_cell_working(cell_of(table, 5, "count"), NULL),
                "Frequency (83.3 % of the rolls; 12.0 expected) = 60");
}

START_TEST(a_duel_is_tallied_as_won_or_not) {
    OdEntry *entry = entry_of("duel v.fight=4");
    ck_assert(!od_cell_is_number(cell_of(class_table(entry), 0, "rolled")));
    od_entry_set_tally(entry, "yes", 20);
    od_entry_set_tally(entry, "no", 16);
    assert_exact(cell_of(class_table(entry), 1, "expected")->number.exact, "15");
}

START_TEST(yes_and_no_are_headed_by_the_name_of_their_result) {
    ck_assert_str_eq(od_table_column(class_table(entry_of("cover")), OD_TALLY_OUTCOME)->label,
                     "New rule: does damage");
}

START_TEST(tallies_are_saved_with_the_setup) {
    g_autoptr(OdDocument) document = od_document_new();
    OdEntry *entry = entry_of("dice event=a=6");
    od_entry_set_tally(entry, "6", 14);
    od_entry_set_tally(entry, "1", 6);
    od_entry_set_tally(entry, "2", 9);
    od_entry_set_tally(entry, "2", 0);
    od_document_put(document, entry, 0, NULL);
    ck_assert(od_document_save(document, "class.oddsheet", NULL));

    g_autoptr(OdDocument) opened = od_document_load("class.oddsheet", od_sheets, NULL, NULL);
    g_autoptr(OdEntry) other = od_entry_revise(entry);
    od_entry_set_tally(other, "1", 7);
    ck_assert(od_entry_equal(od_document_entry(opened, 0), entry));
    ck_assert(!od_entry_equal(other, entry));
    assert_contains(
        cli_output("open class.oddsheet --roll 1 --table class_tallies --notation decimal"),
        " 0.7 ");
}

START_TEST(a_run_does_not_call_a_rounded_chance_exact) {
    assert_contains(cli_output("dice event=a=6 --roll 60 --seed 1"),
                    "1/6 ≈ 16.7 %. Relative frequency in 60 rolls: ");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, tallies_stand_beside_the_theory);
    tcase_add_test(tests, a_duel_is_tallied_as_won_or_not);
    tcase_add_test(tests, yes_and_no_are_headed_by_the_name_of_their_result);
    tcase_add_test(tests, tallies_are_saved_with_the_setup);
    tcase_add_test(tests, a_run_does_not_call_a_rounded_chance_exact);
}
